// What waits for an agent's next event that accepts context. These are files and not rows, so
// that a hook with no mail finds that out without loading SQLite.
import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { ensurePrivateFolder } from "@x/store/files";
import { dataPath } from "./folder.ts";

/** A brief is written when it is delivered, so that it is current. */
export type Mail = { kind: "brief" } | { kind: "text"; text: string };

const MAIL_LIFE_MS = 24 * 60 * 60 * 1000;

function boxOf(agent: string): string {
  return dataPath("mail", Buffer.from(agent).toString("base64url").slice(-200));
}

export function post(agent: string, mail: Mail): void {
  ensurePrivateFolder(dataPath("mail"));
  for (const name of readdirSync(dataPath("mail"))) {
    const written = statSync(dataPath("mail", name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - written > MAIL_LIFE_MS) rmSync(dataPath("mail", name), { force: true });
  }
  appendFileSync(boxOf(agent), `${JSON.stringify(mail)}\n`, { mode: 0o600 });
}

export function hasMail(agent: string): boolean {
  return existsSync(boxOf(agent));
}

/** Empties the box. Of two hooks that run at once, the one whose rename succeeds gets the mail. */
export function collect(agent: string): Mail[] {
  const claimed = `${boxOf(agent)}.${process.pid}`;
  try {
    renameSync(boxOf(agent), claimed);
  } catch {
    return [];
  }
  const lines = readFileSync(claimed, "utf8").split("\n").slice(0, -1);
  rmSync(claimed);
  return [...new Set(lines)].map((line) => JSON.parse(line));
}
