// What a commit is about to change, or what a branch has changed, as whole files.

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@x/store/errors";
import { mergeBase } from "./default-branch.ts";
import { runGit } from "./git.ts";
import { type EditedFile, headOf, rawDiff, readTexts } from "./history.ts";
import { isAbsent } from "./status.ts";

export interface PendingFile {
  path: string;
  previousPath?: string | undefined;
  /** Empty for a new file. */
  before: string;
  /** Undefined when either side is over the size limit, or missing from a partial clone. */
  after: string | undefined;
}

export interface PendingOptions {
  include(path: string): boolean;
  maxBytes: number;
  /** Also deleted files, whose `after` is empty. */
  withDeleted?: boolean;
}

const KINDS = "--diff-filter=AMR";
const BATCH = 100;

/** What is staged. Inside a pre-commit hook, that is what the commit will really hold. */
export async function* stagedFiles(
  root: string,
  options: PendingOptions,
  /** The id of a commit to compare with, in place of `HEAD`. */
  since?: string,
): AsyncGenerator<PendingFile> {
  const args = ["diff", "--cached", "--no-relative", KINDS, ...(since ? [since, "--"] : [])];
  const diff = await rawDiff(root, args, {
    inheritIndex: true,
  });
  yield* withTexts(root, diff.get("")!, options);
}

/** From a revision to the working tree, new files included; or over a range, `A..B` or `A...B`. */
export async function* filesChangedSince(
  root: string,
  revision: string,
  options: PendingOptions,
): AsyncGenerator<PendingFile> {
  const kinds = options.withDeleted ? `${KINDS}D` : KINDS;
  const [from, dots, to] = revision.split(/(\.{2,3})/);
  const [base, tip] = await Promise.all([
    headOf(root, from || "HEAD"),
    dots && headOf(root, to || "HEAD"),
  ]);
  if (base && tip) {
    const diff = await rawDiff(root, [
      "diff",
      "--no-relative",
      kinds,
      `${base}${dots}${tip}`,
      "--",
    ]);
    yield* withTexts(root, diff.get("")!, options);
    return;
  }
  // Unlike `diff`, `diff-index` never rewrites the index.
  const [diff, untracked] = await Promise.all([
    base ? rawDiff(root, ["diff-index", kinds, base, "--"]) : undefined,
    runGit(root, [
      "ls-files",
      "-z",
      "--others",
      "--exclude-standard",
      ...(base ? [] : ["--cached"]),
    ]),
  ]);
  const added = untracked
    .split("\0")
    .filter(Boolean)
    .map((path) => ({ path, before: "0", after: "0" }));
  yield* withTexts(root, [...(diff?.get("") ?? []), ...added], options);
}

/** The commit that `filesChangedSince` compares with; undefined before the first commit. */
export async function baseOf(root: string, revision: string): Promise<string | undefined> {
  const [from, dots, to] = revision.split(/(\.{2,3})/);
  const base = await headOf(root, from || "HEAD");
  const tip = dots === "..." && (await headOf(root, to || "HEAD"));
  if (!base || !tip) return base;
  const common = await mergeBase(root, base, tip);
  if (common) return common;
  throw new InputError(
    "unknown_revision",
    `The two sides of ${revision} have no commit in common.`,
  );
}

async function* withTexts(
  root: string,
  edits: EditedFile[],
  { include, maxBytes }: PendingOptions,
): AsyncGenerator<PendingFile> {
  const wanted = edits.filter(({ path }) => include(path));
  for (let from = 0; from < wanted.length; from += BATCH) {
    const batch = wanted.slice(from, from + BATCH);
    const blobs = batch
      .flatMap(({ before, after }) => [before, after])
      .filter((blob) => !isAbsent(blob));
    const texts = await readTexts(root, blobs, maxBytes);
    for (const { path, previousPath, ...ids } of batch) {
      const before = isAbsent(ids.before) ? "" : texts.get(ids.before);
      const after = isAbsent(ids.after)
        ? textOnDisk(join(root, path), maxBytes)
        : texts.get(ids.after);
      yield before === undefined
        ? { path, before: "", after: undefined }
        : { path, previousPath, before, after };
    }
  }
}

function textOnDisk(path: string, maxBytes: number): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return "";
  return stats.size > maxBytes ? undefined : new TextDecoder().decode(readFileSync(path));
}
