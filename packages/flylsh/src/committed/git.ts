// What git knows of the committed file, and of the code that would go into it.
import { errorCode } from "@x/store/errors";
import { runGit } from "@x/workspace";
import { headOf, readTexts } from "@x/workspace/history";
import { LIMITS } from "../limits.ts";
import { SHARED_FILE, type SharedSource, TOO_LARGE } from "./file.ts";

/** The file as a commit has it. */
export async function sourceAt(root: string, commit: string): Promise<SharedSource | undefined> {
  const entry = await runGit(root, ["ls-tree", "--full-tree", commit, "--", SHARED_FILE]);
  const blob = /^100\d+ blob (\w+)/.exec(entry)?.[1];
  if (!blob) return undefined;
  const text = (await readTexts(root, [blob], LIMITS.sharedBytes)).get(blob);
  const problem = text === undefined ? `${TOO_LARGE}, or this partial clone lacks it` : undefined;
  return { version: blob, problem, text: () => text ?? "" };
}

/** Every line, trimmed, that these files have had in the commits that lead to `HEAD`. */
export async function committedLines(root: string, paths: readonly string[]): Promise<Set<string>> {
  const lines = new Set<string>();
  if (!(await headOf(root))) return lines;
  const log = ["log", "--format=", "-p", "-U0", "--root", "--text", "--no-color", "--no-renames"];
  const asStored = ["--no-ext-diff", "--no-textconv", "--no-show-signature", "--full-history"];
  // One at a time, so that memory follows one file's history.
  for (const path of new Set(paths)) {
    const patches = await runGit(root, [
      ...log,
      ...asStored,
      "HEAD",
      "--",
      `:(top,literal)${path}`,
    ]).catch((error) => {
      // What a partial clone cannot show counts as never committed.
      if (errorCode(error) !== "not_fetched") throw error;
      return "";
    });
    for (const [, line] of patches.matchAll(/^\+(.*)/gm)) lines.add(line!.trim());
  }
  return lines;
}

export async function isIgnored(root: string): Promise<boolean> {
  return (await runGit(root, ["check-ignore", "--", SHARED_FILE], { okCodes: [1] })) !== "";
}
