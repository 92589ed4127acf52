// A plain file, because the database may be the very thing that is broken.
import { appendFileSync, existsSync, readFileSync, renameSync, statSync } from "node:fs";
import { redact } from "@x/secrets/redact";
import { ensurePrivateFolder } from "@x/store/files";
import { clip, oneLine } from "@x/text";
import { dataPath } from "./folder.ts";

export interface LoggedError {
  at: string;
  problem: string;
}

const MAX_LOG_BYTES = 256 * 1024;

export function errorLogPath(): string {
  return dataPath("errors.log");
}

export function logError(problem: string): void {
  try {
    const path = errorLogPath();
    ensurePrivateFolder(dataPath());
    if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MAX_LOG_BYTES) {
      renameSync(path, `${path}.old`);
    }
    const line = `${new Date().toISOString()} ${clip(oneLine(redact(problem)), 600)}\n`;
    appendFileSync(path, line, { mode: 0o600 });
  } catch {
    // There is nowhere left to say it: a client would take stderr for our reply.
  }
}

/** Oldest first. */
export function readErrors(): LoggedError[] {
  if (!existsSync(errorLogPath())) return [];
  return [...readFileSync(errorLogPath(), "utf8").matchAll(/^(\S+) (.*)$/gm)].map(
    ([, at, problem]) => ({ at: at!, problem: problem! }),
  );
}
