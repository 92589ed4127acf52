// A repository's edits, read with plain git, so that the benchmark shares no logic with the product.
import { execFileSync } from "node:child_process";

/** Lines `from` to `to` of the old file became `newFrom` to `newTo`. Counted from 0, ends excluded. */
export interface Hunk {
  from: number;
  to: number;
  newFrom: number;
  newTo: number;
}

export interface Edit {
  subject: string;
  isFix: boolean;
  path: string;
  before: string;
  after: string;
  hunks: Hunk[];
}

const SOURCE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|rb|[ch])$/;
const NOT_SOURCE =
  /(?:^|[/._-])(?:tests?|spec|examples?|docs?|bench\w*|vendor|dist)[/._-]|Test\.java$/;
const MAX_FIX_LINES = 20;
const MAX_FIX_FILES = 2;
const MAX_FILE = 1_000_000;
const ORDINARY_COMMITS = 1000;

export function git(repo: string, args: string[], input?: string): Buffer {
  return execFileSync("git", args, { cwd: repo, input, maxBuffer: 2 ** 31 });
}

export const isSource = (path: string): boolean => SOURCE.test(path) && !NOT_SOURCE.test(path);

/** Every small fix, and an even sample of the commits that are not fixes, oldest first. */
export function editsOf(repo: string): Edit[] {
  const commits = git(repo, ["log", "--no-merges", "--reverse", "--format=%H %s"])
    .toString()
    .trim()
    .split("\n")
    .map((line) => ({ id: line.slice(0, 40), subject: line.slice(41) }));
  const saysFix = (subject: string) => /\b(?:fix|bug)/i.test(subject);
  const step = Math.ceil(commits.length / ORDINARY_COMMITS);
  const chosen = commits.filter(({ subject }, at) =>
    /revert/i.test(subject)
      ? false
      : saysFix(subject)
        ? !/typo|lint|doc|test/i.test(subject)
        : at % step === 0,
  );
  const options = [
    "--no-walk=unsorted",
    "--stdin",
    "-U0",
    "--full-index",
    "--diff-filter=M",
    "--no-renames",
  ];
  const patches = git(
    repo,
    ["log", ...options, "--format=%x00%s"],
    chosen.map(({ id }) => id).join("\n"),
  );

  const edits = patches
    .toString()
    .split("\0")
    .slice(1)
    .flatMap((patch) => {
      const [head, ...sections] = patch.split(/^diff --git /m);
      const subject = head!.split("\n")[0]!;
      const files = sections
        .map((section) => parseFile(section))
        .filter((file) => isSource(file.path) && file.hunks.length > 0);
      const lines = files
        .flatMap((file) => file.hunks)
        .reduce((sum, hunk) => sum + hunk.to - hunk.from + hunk.newTo - hunk.newFrom, 0);
      const isFix = saysFix(subject);
      if (isFix && (lines > MAX_FIX_LINES || files.length > MAX_FIX_FILES)) return [];
      return files.map((file) => ({ ...file, subject, isFix }));
    });
  const texts = readObjects(
    repo,
    edits.flatMap(({ before, after }) => [before, after]),
  );
  return edits.map((edit) => ({
    ...edit,
    before: texts.get(edit.before)!,
    after: texts.get(edit.after)!,
  }));
}

/** The last `count` commits of the main line, oldest first, each with the source files that it wrote. */
export function editsAlong(repo: string, count: number) {
  const options = ["--first-parent", "--min-parents=1", "--reverse", "--raw", "--no-abbrev"];
  const log = git(repo, ["log", ...options, `-${count}`, "--format=%x00%H %s"]).toString();
  const commits = log
    .split("\0")
    .slice(1)
    .map((record) => ({
      id: record.slice(0, 40),
      subject: record.slice(41).split("\n")[0]!,
      files: [...record.matchAll(/^:\d+ 100\d+ (\w+) (\w+) [AMR].*\t(.*)$/gm)]
        .map(([, before, after, path]) => ({ before: before!, after: after!, path: path! }))
        .filter(({ path, before, after }) => isSource(path) && before !== after),
    }));
  const blobs = commits.flatMap(({ files }) =>
    files.flatMap(({ before, after }) => [before, after]),
  );
  const texts = readObjects(
    repo,
    blobs.filter((blob) => !/^0+$/.test(blob)),
  );
  const read = (blob: string) => texts.get(blob) ?? "";
  return commits.map((commit) => ({
    ...commit,
    files: commit.files
      .map(({ path, before, after }) => ({ path, before: read(before), after: read(after) }))
      .filter(({ before, after }) => Math.max(before.length, after.length) <= MAX_FILE),
  }));
}

/** One file's part of a patch. Hunks with up to `maxGap` lines between them are joined. */
export function parseFile(section: string, maxGap = 2) {
  const [, before = "", after = ""] = /^index (\w+)\.\.(\w+)/m.exec(section) ?? [];
  const range = (start: string, count = "1") => {
    const from = Number(start) - (count === "0" ? 0 : 1);
    return [from, from + Number(count)] as const;
  };
  const hunks: Hunk[] = [];
  for (const found of section.matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))?/gm)) {
    const [from, to] = range(found[1]!, found[2]);
    const [newFrom, newTo] = range(found[3]!, found[4]);
    const last = hunks.at(-1);
    if (last && from - last.to <= maxGap) Object.assign(last, { to, newTo });
    else hunks.push({ from, to, newFrom, newTo });
  }
  return { path: /^\+\+\+ b\/(.*)/m.exec(section)?.[1] ?? "", before, after, hunks };
}

export function readObjects(repo: string, names: string[]): Map<string, string> {
  const unique = [...new Set(names)];
  const output = git(repo, ["cat-file", "--batch"], unique.join("\n"));
  let at = 0;
  return new Map(
    unique.map((name) => {
      const start = output.indexOf("\n", at) + 1;
      const size = Number(output.toString("utf8", at, start).split(" ")[2]);
      at = start + size + 1;
      return [name, output.toString("utf8", start, start + size)];
    }),
  );
}
