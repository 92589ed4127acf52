// A client goes on without a word when the server that takes its hooks is dead. So the server notes
// its process at the start of each turn, and the stop, which is a command, sees whether it lives.
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { errorCode } from "@x/store/errors";
import { ensurePrivateFolder } from "@x/store/files";
import { dataPath } from "../storage/folder.ts";

const NOTE_LIFE_MS = 7 * 24 * 60 * 60 * 1000;

function noteOf(session: string): string {
  return dataPath("serving", Buffer.from(session).toString("base64url").slice(-200));
}

/** Makes the folder of notes and sockets, and clears out what dead servers left there. */
export function tidyServing(): void {
  const folder = dataPath("serving");
  ensurePrivateFolder(folder);
  for (const path of readdirSync(folder).map((name) => `${folder}/${name}`)) {
    const written = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - written > NOTE_LIFE_MS) rmSync(path, { force: true });
  }
}

export function noteServing(session: string): void {
  tidyServing();
  writeFileSync(noteOf(session), String(process.pid), { mode: 0o600 });
}

/** Whether the server that began this turn is still running. */
export function wasServed(session: string): boolean {
  const note = noteOf(session);
  const pid = existsSync(note) && Number(readFileSync(note, "utf8"));
  try {
    // Signal 0 sends nothing, and only checks that the process exists.
    return pid ? process.kill(pid, 0) : false;
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}
