import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { git } from "./history.ts";

/** A new line; a line of the original, by its number; or that line with another indent. */
type Line = string | number | [indent: string, line: number];

interface Written {
  repo: string;
  head: string;
  path: string;
  startLine: number;
  endLine: number;
  fixCommit: string;
  loses: Line[];
  keeps: Line[];
}

/** A file that holds a past fix, and two tidyings of it: one loses the fix, and one keeps it. */
export interface Pair {
  clone: string;
  head: string;
  path: string;
  fixCommit: string;
  before: string;
  loses: string;
  keeps: string;
}

/** Reads a JSON Lines file. `clones` is a folder with each repository under its own name. */
export function readPairs(file: string, clones: string): Pair[] {
  return readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => {
      const { repo, head, path, startLine, endLine, fixCommit, loses, keeps }: Written =
        JSON.parse(line);
      const clone = join(clones, basename(repo));
      const before = git(clone, ["show", `${head}:${path}`]).toString();
      const lines = before.split("\n");
      const textOf = (line: Line) => {
        if (typeof line === "string") return line;
        return typeof line === "number"
          ? lines[line - 1]!
          : line[0] + lines[line[1] - 1]!.trimStart();
      };
      const rewritten = (middle: Line[]) =>
        lines.toSpliced(startLine - 1, endLine - startLine + 1, ...middle.map(textOf)).join("\n");
      return {
        clone,
        head,
        path,
        fixCommit,
        before,
        loses: rewritten(loses),
        keeps: rewritten(keeps),
      };
    });
}
