// Git does the diffing, in one process and under the repository's settings, on copies of kept texts.
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { runGit, withScratchFolder } from "./git.ts";
import { textIdOf } from "./texts.ts";

/** Undefined where no file exists. */
export interface TextPair {
  path: string;
  before: string | undefined;
  after: string | undefined;
}

export interface Patch {
  /** Unified hunks, from the first `@@` on. */
  hunks: string;
  /** For a renamed file: the place, among the pairs, of the deleted one that it was. */
  origin?: number;
}

/** The copies are as git would commit them already. */
const NO_CONVERSION = "* -text -ident -filter !working-tree-encoding\n";
const DIFF = "--no-index --text --no-color --no-ext-diff --no-textconv --no-prefix --unified=3";

/** One for each pair, in order. */
export async function patchesOf(
  root: string,
  pairs: readonly TextPair[],
  findsRenames: boolean,
  signal?: AbortSignal,
): Promise<Patch[]> {
  const mayRename =
    findsRenames &&
    (["before", "after"] as const).every((side) => pairs.some((pair) => pair[side] === undefined));
  const isModified = ({ before, after }: TextPair): boolean =>
    before !== undefined && after !== undefined;
  const patches = pairs.map((pair): Patch => ({ hunks: isModified(pair) ? "" : wholeFile(pair) }));
  const forGit = [...pairs.entries()].filter(([, pair]) =>
    isModified(pair) ? pair.before !== pair.after : mayRename,
  );
  if (forGit.length === 0) return patches;

  const output = await withScratchFolder(async (scratch) => {
    for (const side of ["before", "after"] as const) {
      mkdirSync(join(scratch, side));
      for (const [at, pair] of forGit) {
        if (pair[side] === undefined) continue;
        // Numbers suit every file system. Git prefers a rename that keeps the file's own name.
        const name = isModified(pair) ? "" : textIdOf(basename(pair.path));
        const copy = join(scratch, side, String(at).padStart(8, "0"), name);
        if (name) mkdirSync(dirname(copy));
        writeFileSync(copy, pair[side]);
      }
    }
    writeFileSync(join(scratch, ".gitattributes"), NO_CONVERSION);
    return runGit(scratch, ["diff", ...DIFF.split(" "), "before", "after"], {
      env: { GIT_DIR: join(root, ".git"), GIT_WORK_TREE: scratch },
      config: ["diff.suppressBlankEmpty=false", "diff.orderFile=/dev/null"],
      okCodes: [1],
      signal,
    });
  });
  for (const section of `\n${output.slice(0, -1)}`.split("\ndiff --git ").slice(1)) {
    const [, from, to] = /^\w+\/(\d+)\S* \w+\/(\d+)/.exec(section)!;
    const start = section.indexOf("\n@@ ");
    const header = start < 0 ? section : section.slice(0, start);
    // Where git is set to find copies, a copy is still a new file to us.
    if (header.includes("\ncopy from ")) continue;
    const hunks = start < 0 ? "" : withPlainHeaders(section.slice(start)).slice(1);
    patches[Number(to)] = from === to ? { hunks } : { hunks, origin: Number(from) };
  }
  return patches;
}

export function countLines(hunks: string, sign: "+" | "-"): number {
  return hunks.split(`\n${sign}`).length - 1;
}

/** Every range gets its length, and git's guess at the enclosing function goes. */
function withPlainHeaders(hunks: string): string {
  return hunks.replace(
    /\n@@ -(\d+)(,\d+)? \+(\d+)(,\d+)? @@[^\n]*/g,
    (_, oldStart, oldLength = ",1", newStart, newLength = ",1") =>
      `\n@@ -${oldStart}${oldLength} +${newStart}${newLength} @@`,
  );
}

/** A file that only comes or only goes needs no comparing. */
function wholeFile({ before, after }: TextPair): string {
  const text = before ?? after;
  if (!text) return "";
  const lines = text.replace(/\n$/, "").split("\n");
  const [sign, range] = after ? ["+", `-0,0 +1,${lines.length}`] : ["-", `-1,${lines.length} +0,0`];
  const ending = text.endsWith("\n") ? "" : "\n\\ No newline at end of file";
  return `@@ ${range} @@\n${sign}${lines.join(`\n${sign}`)}${ending}`;
}
