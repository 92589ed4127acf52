// What cautions and likely tests ask of git. None of it writes, or fetches.
import { errorCode } from "@x/store/errors";
import { runGit, runGitForBytes, streamGit } from "@x/workspace/git";
import { LIMITS } from "../limits.ts";

/** One file's part in a change. Paths are from the repository's top, and `""` is no file. */
export interface FileEdit {
  path: string;
  /** Where it was, if the change moves it. */
  previousPath?: string | undefined;
  before: string;
  after: string;
}

export interface BaseOptions {
  /** The last commit before the change. Default: `HEAD`. */
  base?: string | undefined;
  signal?: AbortSignal | undefined;
}

export interface Repository {
  root: string;
  base: string;
  signal: AbortSignal | undefined;
}

/** The commit that last wrote a line, and where the line was in that commit. */
export interface Origin {
  commit: string;
  path: string;
  line: number;
}

export const literal = (path: string): string => `:(top,literal)${path}`;

/** Files as text, by names such as `HEAD:a.js` or blob ids. A missing or huge one is `""`. */
export async function textsOf(
  { root, signal }: Repository,
  names: readonly string[],
): Promise<string[]> {
  if (names.length === 0) return [];
  const input = names.map((name) => `${/[\r\n]/.test(name) ? "" : name}\n`).join("");
  const output = await runGitForBytes(root, ["cat-file", "--batch"], { input, signal }).catch(
    (error) => Buffer.from(unlessNotFetched(error)),
  );
  const decoder = new TextDecoder();
  let at = 0;
  return names.map(() => {
    const start = output.indexOf("\n", at) + 1;
    const [, type, size] = /^\w+ (\w+) (\d+)\n/.exec(output.toString("utf8", at, start)) ?? [];
    at = size ? start + Number(size) + 1 : start;
    const isText = type === "blob" && Number(size) <= LIMITS.file;
    return isText ? decoder.decode(output.subarray(start, at - 1)) : "";
  });
}

export interface BlameOptions {
  /** Commits to see through: to the lines that theirs resemble, or that they moved. */
  ignore?: readonly string[];
  /** Where to stop, as an option such as `--since=DATE`. Older lines get no origin. */
  horizon?: readonly string[];
  /** Ends the walk, and keeps what it has found. */
  until?: AbortSignal | undefined;
}

/** Within a file and between files, for any line with this many letters and digits. */
const FOLLOW_MOVES = ["-M12", "-C12"];

/** Where these lines of a file at the base come from. A shallow clone's oldest commit wrote none. */
export async function blame(
  { root, base, signal }: Repository,
  path: string,
  lines: readonly number[],
  { ignore = [], horizon = [], until }: BlameOptions = {},
): Promise<Map<number, Origin>> {
  const origins = new Map<number, Origin>();
  if (lines.length === 0) return origins;
  const args = [
    ...["blame", "-w", "--incremental", "--no-textconv", "--no-ignore-revs-file"],
    ...(ignore.length > 0 ? FOLLOW_MOVES : []),
    ...ignore.map((commit) => `--ignore-rev=${commit}`),
    ...rangesOf(lines).map(([from, to]) => `-L${from},${to}`),
    ...[...horizon, base, "--", path],
  ];
  const config = ["blame.showRoot=false", "core.quotePath=false"];
  const chunks: Buffer[] = [];
  const either = AbortSignal.any([signal ?? [], until ?? []].flat());
  await streamGit(root, args, (chunk) => chunks.push(chunk), { config, signal: either }).catch(
    (error) => (until?.aborted ? undefined : unlessNotFetched(error)),
  );
  const output = Buffer.concat(chunks).toString();
  const boundaries = new Set<string>();
  const groups = /^(\w{40,64}) (\d+) (\d+) (\d+)\n((?:[^\n]*\n)*?)filename ([^\n]*)\n/gm;
  for (const [, commit, then, now, count, about, file] of output.matchAll(groups)) {
    if (about!.includes("\nboundary\n")) boundaries.add(commit!);
    if (boundaries.has(commit!)) continue;
    for (let at = 0; at < Number(count); at++)
      origins.set(Number(now) + at, { commit: commit!, path: file!, line: Number(then) + at });
  }
  return origins;
}

/** A partial clone lacks old texts, and then the history has nothing to say. */
export function unlessNotFetched(error: unknown): "" {
  if (errorCode(error) === "not_fetched") return "";
  throw error;
}

/** A command line has only so much room. */
const MAX_RANGES = 200;

function rangesOf(lines: readonly number[]): [from: number, to: number][] {
  const ranges: [number, number][] = [];
  for (const line of [...new Set(lines)].sort((a, b) => a - b)) {
    const last = ranges.at(-1);
    if (last && (last[1] + 1 === line || ranges.length === MAX_RANGES)) last[1] = line;
    else ranges.push([line, line]);
  }
  return ranges;
}

export interface PastCommit {
  id: string;
  /** When it was committed, in milliseconds. */
  at: number;
  subject: string;
  body: string;
  /** With their blob ids. A merge has none. */
  files: { path: string; before: string; after: string }[];
}

/** The options of `git log` whose output `parseLog` reads, whatever the user's settings are. */
export const LOG_WITH_FILES = [
  ...["--format=%x00%H %ct %B", "--encoding=UTF-8", "--no-show-signature", "--no-color"],
  ...["--raw", "-z", "--no-abbrev", "--no-renames", "--no-relative", "--ignore-submodules"],
];

export function parseLog(output: string): PastCommit[] {
  const commits: PastCommit[] = [];
  const fields = output.split("\0");
  for (let at = 0; at < fields.length; at++) {
    const file = /^\n?:\d+ \d+ (\w+) (\w+) /.exec(fields[at]!);
    const head = !file && /^(\w{40,64}) (-?\d*) ([^\n]*)(.*)/s.exec(fields[at]!);
    if (file)
      commits.at(-1)!.files.push({ path: fields[++at]!, before: file[1]!, after: file[2]! });
    if (head) {
      const [, id, seconds, subject, body] = head;
      commits.push({
        id: id!,
        at: Number(seconds) * 1000,
        subject: subject!,
        body: body!,
        files: [],
      });
    }
  }
  return commits;
}

export async function readCommits(
  { root, signal }: Repository,
  ids: readonly string[],
): Promise<PastCommit[]> {
  if (ids.length === 0) return [];
  const args = ["log", "--no-walk", "--stdin", ...LOG_WITH_FILES];
  const input = `${ids.join("\n")}\n`;
  return parseLog(await runGit(root, args, { input, signal }).catch(unlessNotFetched));
}
