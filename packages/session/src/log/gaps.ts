// An event that the log could not take leaves a mark in a plain file, because the database may be
// the very thing that is broken. The next event that gets through moves the mark into the log.
import { appendFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ensurePrivateFolder } from "@x/store/files";

function markOf(folder: string, session: string): string {
  return join(folder, "gaps", Buffer.from(session).toString("base64url").slice(-200));
}

export function markGap(folder: string, session: string): void {
  ensurePrivateFolder(join(folder, "gaps"));
  appendFileSync(markOf(folder, session), ".", { mode: 0o600 });
}

/** How many of a session's events were lost since this was last asked. */
export function takeGap(folder: string, session: string): number {
  const mark = markOf(folder, session);
  if (!existsSync(mark)) return 0;
  const lost = readFileSync(mark).length;
  rmSync(mark, { force: true });
  return lost;
}
