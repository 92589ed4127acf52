// What can be told of a repository from a few of its files, whatever the length of its history.
import { closeSync, existsSync, openSync, readSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { digest } from "@x/text/digest";

/** Far more than a line of a reflog. */
const END_BYTES = 8192;
/** A copy is soon worked in, so the line that it shares with its original is near the end. */
const RECENT_BYTES = 2 ** 18;

/** A line of HEAD's reflog. Another repository has the same one only if it is a copy. */
export interface Move {
  commit: string;
  /** A digest of the whole line, which holds a name, a time and a commit's subject. */
  line: string;
  /** What moved HEAD: `commit`, `clone`, `checkout` and so on. */
  action: string | undefined;
}

function stat(...path: string[]): Stats | undefined {
  return statSync(join(...path), { throwIfNoEntry: false });
}

/**
 * Survives a rename, and differs for a clone, a copy or a new repository at the same path. Git
 * writes `description` once. Its times count as well, since a file system reuses inodes.
 */
export function stampOf(commonDir: string): { stamp: string; madeAt: number } | undefined {
  try {
    const file = stat(commonDir, "description");
    const { ino, birthtimeMs } = file ?? statSync(commonDir);
    const madeAt = file?.mtimeMs ?? birthtimeMs;
    return { stamp: digest(`${ino} ${birthtimeMs} ${madeAt}`), madeAt };
  } catch {
    return undefined;
  }
}

/** Stays while the folder does, whatever becomes of the repository in it. */
export function folderStampOf(root: string): string {
  const { ino, birthtimeMs } = statSync(root);
  return digest(`${ino} ${birthtimeMs}`);
}

/** Changes when the file does. */
export function versionOf(commonDir: string, file: "config" | "logs/HEAD"): string {
  const stats = stat(commonDir, file);
  return stats ? `${stats.size} ${stats.mtimeMs}` : "";
}

/** A linked worktree's name, and when it was added: git gives a name out again. */
export function worktreeMark(gitDir: string): string | undefined {
  const stats = stat(gitDir, "commondir");
  return stats && digest(`${gitDir.split(/[\\/]/).at(-1)} ${Math.floor(stats.mtimeMs)}`);
}

export function isShallow(commonDir: string): boolean {
  return existsSync(join(commonDir, "shallow"));
}

export function firstMove(commonDir: string): Move | undefined {
  return readMoves(commonDir, END_BYTES, "start")[0];
}

export function lastMove(commonDir: string): Move | undefined {
  return readMoves(commonDir, END_BYTES, "end").at(-1);
}

export function recentMoves(commonDir: string): Move[] {
  return readMoves(commonDir, RECENT_BYTES, "end");
}

function readMoves(commonDir: string, maxBytes: number, from: "start" | "end"): Move[] {
  const size = stat(commonDir, "logs/HEAD")?.size;
  if (!size) return [];
  const bytes = Buffer.alloc(Math.min(size, maxBytes));
  const file = openSync(join(commonDir, "logs/HEAD"), "r");
  try {
    readSync(file, bytes, 0, bytes.length, from === "start" ? 0 : size - bytes.length);
  } finally {
    closeSync(file);
  }
  const lines = bytes.toString().matchAll(/^\w{40,64} (?!0+ )(\w{40,64}) .*\n/gm);
  return Array.from(lines, ([line, commit]) => ({
    commit: commit!,
    line: digest(line),
    action: /\t(\w+)/.exec(line)?.[1],
  }));
}
