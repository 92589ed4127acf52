// A checkout, pull, merge or rebase changes files without being the task's work. HEAD's reflog says
// when that happened.
import { closeSync, existsSync, fstatSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import type { Snapshot } from "@x/workspace";
import type { Workspace } from "./workspace.ts";

export interface HeadMove {
  from: string;
  to: string;
  /** Git's own words, such as "checkout: moving from main to fix". */
  reason: string;
  /** The files that it changed. */
  paths: Set<string>;
  /** Where its last line in the reflog ends, in bytes. */
  end: number;
}

type ReflogLine = Omit<HeadMove, "paths">;

const FOREIGN = /^(?:checkout|pull|merge|rebase|commit \(merge\))/;

/** The reflog from byte `start` on, and where it ends. */
export function readReflog(gitDir: string, start = Infinity): { lines: ReflogLine[]; end: number } {
  const path = join(gitDir, "logs", "HEAD");
  if (!existsSync(path)) return { lines: [], end: 0 };
  const file = openSync(path, "r");
  try {
    const { size } = fstatSync(file);
    const bytes = Buffer.alloc(Math.max(0, size - start));
    if (bytes.length > 0) readSync(file, bytes, 0, bytes.length, start);
    // Read as Latin-1 so that offsets in the text are offsets in the file.
    const matches = bytes
      .toString("latin1")
      .matchAll(/^([0-9a-f]{40,}) ([0-9a-f]{40,}) [^\t\n]*\t?(.*)\n/gm);
    const lines = Array.from(matches, (match) => ({
      from: match[1]!,
      to: match[2]!,
      reason: Buffer.from(match[3]!, "latin1").toString(),
      end: start + match.index + match[0].length,
    }));
    return { lines, end: size };
  } finally {
    closeSync(file);
  }
}

/** The moves between `base` and `now` that brought in other work. A run of them counts as one. */
export async function foreignMoves(
  workspace: Workspace,
  lines: ReflogLine[],
  base: Snapshot,
  now: Snapshot,
): Promise<HeadMove[]> {
  // If git has pruned the reflog since, our offset into it means nothing.
  if (!now.head || (base.head && lines[0]?.from !== base.head)) return [];
  const known = new Set([base.head]);
  const runs: ReflogLine[] = [];
  // A line written after the snapshot was taken is for the next look.
  for (const line of lines.slice(0, lines.findLastIndex(({ to }) => to === now.head) + 1)) {
    const isForeign = line.reason.startsWith("reset")
      ? !known.has(line.to) && (await replacedFiles(workspace, line, now))
      : FOREIGN.test(line.reason) && !/^0+$/.test(line.from);
    const last = runs.at(-1);
    if (!isForeign) known.add(line.to);
    else if (last?.to === line.from) runs[runs.length - 1] = { ...line, from: last.from };
    else runs.push(line);
  }
  const moves = runs.filter(({ from, to }) => from !== to);
  return Promise.all(
    moves.map(async (move) => ({
      ...move,
      paths: await workspace.pathsBetween(move.from, move.to),
    })),
  );
}

/** The reflog does not say whether a reset was `--hard`. It was if a file is now as its target has it. */
async function replacedFiles(
  workspace: Workspace,
  reset: ReflogLine,
  now: Snapshot,
): Promise<boolean> {
  const [moved, changedSince] = await Promise.all([
    workspace.pathsBetween(reset.from, reset.to),
    workspace.pathsBetween(reset.to, now.head!),
  ]);
  for (const [path] of now.dirty) changedSince.add(path);
  return [...moved].some((path) => !changedSince.has(path));
}
