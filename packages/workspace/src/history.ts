import { errorCode, InputError } from "@x/store/errors";
import { readBlobs } from "./blobs.ts";
import { type GitOptions, runGit } from "./git.ts";

export interface Commit {
  id: string;
  /** When it was committed, in milliseconds. */
  at: number;
  subject: string;
  body: string;
}

/** An ordinary file that a change edited, perhaps moving it too. */
export interface EditedFile {
  path: string;
  previousPath?: string;
  /** Blob ids. One of zeros means no file before, or after it the file in the working tree. */
  before: string;
  after: string;
}

/** The options whose output `parseRawDiff` reads. */
const RAW_DIFF = ["--raw", "-z", "--no-abbrev", "--ignore-submodules"];
const MAX_BATCH_BYTES = 256 * 2 ** 20;

/** The commit that a revision names; undefined for `HEAD` before the first commit. */
export async function headOf(root: string, revision = "HEAD"): Promise<string | undefined> {
  const args = ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`];
  const id = (await runGit(root, args, { okCodes: [1] })).trim();
  if (id || revision === "HEAD") return id || undefined;
  throw new InputError("unknown_revision", `git knows no commit "${revision}" in ${root}.`);
}

/**
 * The commits that lead to `head` but to none of `known`, merges aside, parents first.
 * With `paths`, only those that changed one of these files.
 */
export async function commitsSince(
  root: string,
  head: string,
  known: readonly string[],
  paths: readonly string[] = [],
): Promise<Commit[]> {
  const log = await runGit(root, [
    "rev-list",
    "--no-merges",
    "--reverse",
    "--date-order",
    "--ignore-missing",
    "--encoding=UTF-8",
    "--format=%x00%H %ct %B",
    head,
    ...known.map((id) => `^${id}`),
    "--",
    ...pathspecs(paths),
  ]);
  return log
    .split("\0")
    .slice(1)
    .map((record) => {
      const [header, id, seconds, subject] = /^(\w+) (-?\d*) (.*)/.exec(record)!;
      return {
        id: id!,
        at: Number(seconds) * 1000,
        subject: subject!,
        body: record.slice(header.length),
      };
    });
}

/** The files that each commit edited or added, among `paths` if given. Deleted files are left out. */
export async function editsIn(
  root: string,
  commits: readonly string[],
  paths: readonly string[] = [],
): Promise<Map<string, EditedFile[]>> {
  if (commits.length === 0) return new Map();
  const args = ["diff-tree", "--stdin", "-r", "--diff-filter=AMR", "--", ...pathspecs(paths)];
  return rawDiff(root, args, { input: `${commits.join("\n")}\n` });
}

/** Runs one of git's diff commands. By commit id; under "" when the diff names no commit. */
export async function rawDiff(
  root: string,
  [command, ...args]: readonly string[],
  options?: GitOptions,
): Promise<Map<string, EditedFile[]>> {
  const run = (renames: string): Promise<string> =>
    runGit(root, [command!, ...RAW_DIFF, renames, ...args], options);
  const output = await run("--find-renames").catch((error) => {
    if (errorCode(error) !== "not_fetched" && !/unable to read/.test(String(error))) throw error;
    // A partial or pruned clone lacks the texts by which git knows a file that was moved and edited.
    return run("--find-renames=100%");
  });
  return parseRawDiff(output);
}

function pathspecs(paths: readonly string[]): string[] {
  return paths.map((path) => `:(top,literal)${path}`);
}

function parseRawDiff(output: string): Map<string, EditedFile[]> {
  let files: EditedFile[] = [];
  const byCommit = new Map([["", files]]);
  const fields = output.split("\0");
  for (let at = 0; at < fields.length - 1; at++) {
    if (!fields[at]!.startsWith(":")) {
      files = [];
      byCommit.set(fields[at]!, files);
      continue;
    }
    const [oldMode, newMode, before, after, status] = fields[at]!.slice(1).split(" ");
    const mode = status === "D" ? oldMode : newMode;
    const moved = /^[RC]/.test(status!) ? { previousPath: fields[++at]! } : {};
    const path = fields[++at]!;
    if (mode!.startsWith("100")) files.push({ path, ...moved, before: before!, after: after! });
  }
  return byCommit;
}

/** The ordinary files of a commit; `isNew` unless `since` had them too, if git still has that. */
export async function filesAt(
  root: string,
  commit: string,
  since?: string,
): Promise<{ path: string; blob: string; isNew: boolean }[]> {
  const listing = async (id: string) =>
    (
      await runGit(root, ["ls-tree", "-r", "-z", "--full-tree", id], {
        okCodes: id === since ? [128] : [],
      })
    ).split("\0");
  const [entries, earlier] = await Promise.all([listing(commit), since ? listing(since) : []]);
  const unchanged = new Set(earlier);
  return entries.flatMap((entry) => {
    const found = /^100\d+ blob (\w+)\t(.*)$/s.exec(entry);
    return found ? [{ path: found[2]!, blob: found[1]!, isNew: !unchanged.has(entry) }] : [];
  });
}

/** Blobs as text, by id. Those that are missing or over `maxBytes` are left out. */
export async function readTexts(
  root: string,
  blobs: readonly string[],
  maxBytes: number,
): Promise<Map<string, string>> {
  const limits = { maxFileBytes: maxBytes, maxTotalBytes: MAX_BATCH_BYTES };
  const decoder = new TextDecoder();
  const texts = new Map<string, string>();
  for (const blob of (await readBlobs(root, blobs, limits)).values()) {
    if (blob.bytes) texts.set(blob.id, decoder.decode(blob.bytes));
  }
  return texts;
}
