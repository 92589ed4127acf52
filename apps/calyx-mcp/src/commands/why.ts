import { existsSync } from "node:fs";
import { relative } from "node:path";
import { fixesIn, type StandingFix } from "@x/flylsh/history";
import { LIMITS } from "@x/flylsh/node";
import { colors, print, withProgress } from "@x/server-kit/cli";
import { readTextFile } from "@x/store";
import { InputError } from "@x/store/errors";
import { plural } from "@x/text";
import { findWorkTree, realPath } from "@x/workspace/project";
import type { Flags } from "../settings.ts";
import { brief, describeTest } from "./display.ts";

export async function why(place: string, flags: Flags): Promise<void> {
  const { file, from, to } = parsePlace(place);
  const text = readTextFile(file, LIMITS.file);
  const root = findWorkTree(realPath(file))?.root;
  if (!root) throw new InputError("not_a_repository", `${file} is not in a git repository.`);
  const length = text.trimEnd().split("\n").length;
  if (from !== undefined && from > length)
    throw new InputError("usage", `${file} has only ${plural(length, "line")}.`);
  const path = relative(root, realPath(file)).replaceAll("\\", "/");
  const fixes = await withProgress("Reading the history", () =>
    fixesIn(root, { path, text }, { from, to }),
  );
  print(flags, { path, fixes }, () =>
    fixes.length > 0
      ? fixes.map((fix) => describe(file, fix)).join("\n\n")
      : `No small fix lives in ${brief(place, 1000)}.`,
  );
}

function parsePlace(place: string): { file: string; from?: number; to?: number } {
  const found = existsSync(place) ? null : /^(.+):([\d,-]+)$/.exec(place);
  if (!found) return { file: place };
  const [, first, last = first] = /^(\d+)(?:[,-](\d+))?$/.exec(found[2]!) ?? [];
  const [from, to] = [Number(first), Number(last)];
  if (from >= 1 && to >= from) return { file: found[1]!, from, to };
  throw new InputError("usage", `"${found[2]}" names no lines. Write them as 12 or 12-40.`);
}

function describe(file: string, { lines, commit, subject, date, test }: StandingFix): string {
  const [first, last] = [Math.min(...lines), Math.max(...lines)];
  const place = `${brief(file, 1000)}:${first}${last > first ? `-${last}` : ""}`;
  return [
    `${colors.bold(place)}: ${brief(subject)}`,
    test && `  Its test: ${brief(describeTest(test), 400)}`,
    `  ${colors.dim(`commit ${commit.slice(0, 8)}, ${date.slice(0, 10)}`)}`,
  ]
    .filter(Boolean)
    .join("\n");
}
