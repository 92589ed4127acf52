// The commits that are small enough for their subject to say what each of their lines is for.
import { redact } from "@x/secrets/redact";
import { clip, oneLine } from "@x/text";
import { runGit } from "@x/workspace/git";
import { isCodePath, isSourcePath } from "../code/source-files.ts";
import { parseDiff } from "../code/unified-diff.ts";
import { type TestName, testAddedBy, testsIn } from "../history/added-test.ts";
import { type CodeLine, codeLines, compareLines, surplusOf } from "../history/code-lines.ts";
import { type Claim, claimOf } from "../history/messages.ts";
import {
  literal,
  type PastCommit,
  type Repository,
  readCommits,
  textsOf,
  unlessNotFetched,
} from "../history/repository.ts";

/** A line that a commit added, with its marks: the tokens that the commit brought to that place. */
export interface WrittenLine extends CodeLine {
  marks: Set<number>;
}

export interface SmallChange extends PastCommit {
  claim: Claim;
  hasTest: boolean;
  /** Lines of code, in all source files. */
  added: number;
  removed: number;
  /** By path and line, as in `src/a.js:12`. */
  written: Map<string, WrittenLine>;
}

const MAX_SOURCE_FILES = 10;
const MAX_CODE_LINES = 40;
/** Comments and context included. Measuring a patch spares lexing it. */
const MAX_PATCH_LINES = 500;
const MAX_TEST_FILES = 10;
const MAX_SUBJECT = 200;

/** Source, also in a folder named `doc`, which may as well be a package that writes documents. */
export const isOwnSource = (path: string): boolean => isSourcePath(path.replace(/^doc\//, ""));

/** Those of the commits that change a little code on purpose: no merge, chore, feature or sweep. */
export async function smallChangesAmong(
  repository: Repository,
  ids: readonly string[],
): Promise<Map<string, SmallChange>> {
  const sourcesOf = ({ files }: PastCommit) => files.map(({ path }) => path).filter(isOwnSource);
  const commits = (await readCommits(repository, ids)).filter((commit) => {
    const { length } = sourcesOf(commit);
    const claim = claimOf(commit.subject, commit.body);
    return length > 0 && length <= MAX_SOURCE_FILES && claim !== "chore" && claim !== "feature";
  });
  const patches = await patchesOf(repository, commits, commits.flatMap(sourcesOf));
  const changes = commits
    .flatMap((commit) => readChange(commit, patches.get(commit.id) ?? "") ?? [])
    .filter(({ added, removed }) => added + removed <= MAX_CODE_LINES);
  return new Map(changes.map((change) => [change.id, change]));
}

async function patchesOf(
  { root, signal }: Repository,
  commits: readonly PastCommit[],
  paths: readonly string[],
): Promise<Map<string, string>> {
  if (commits.length === 0) return new Map();
  const options = ["--stdin", "-p", "-M", "--format=%x00%H", "--"];
  const output = await runGit(
    root,
    ["diff-tree", ...options, ...[...new Set(paths)].map(literal)],
    {
      input: commits.map(({ id }) => `${id}\n`).join(""),
      signal,
    },
  ).catch(unlessNotFetched);
  const records = output.split("\0").map((record) => /^(\w*)\s*(.*)/s.exec(record)!);
  return new Map(records.map(([, id, patch]) => [id!, patch!]));
}

function readChange(commit: PastCommit, patch: string): SmallChange | undefined {
  if (patch.split("\n", MAX_PATCH_LINES + 1).length > MAX_PATCH_LINES) return undefined;
  const claim = claimOf(commit.subject, commit.body);
  const hasTest = commit.files.some(({ path }) => isCodePath(path) && !isOwnSource(path));
  const change: SmallChange = {
    ...commit,
    claim,
    hasTest,
    added: 0,
    removed: 0,
    written: new Map(),
  };
  for (const { path = "", before, after, line } of parseDiff(patch) ?? []) {
    const { removed, added } = compareLines(codeLines(before, path), codeLines(after, path, line));
    const brought = surplusOf(added, removed);
    change.added += added.length;
    change.removed += removed.length;
    for (const one of added) {
      const marks = new Set(one.tokens.map(({ hash }) => hash).filter((hash) => brought.has(hash)));
      change.written.set(`${path}:${one.number}`, { ...one, marks });
    }
  }
  return change;
}

/** A commit, as it is shown. Its subject and its test's name are anyone's text. */
export interface Described {
  commit: string;
  subject: string;
  /** The test that it created or extended, if that still exists. */
  test?: Required<TestName>;
}

export async function describe(repository: Repository, commit: PastCommit): Promise<Described> {
  const test = await testOf(repository, commit);
  const named = test && { test: { name: redact(test.name), path: test.path } };
  return { commit: commit.id, subject: subjectOf(commit), ...named };
}

export function subjectOf({ subject }: PastCommit): string {
  return clip(oneLine(redact(subject)), MAX_SUBJECT);
}

async function testOf(
  repository: Repository,
  { files }: PastCommit,
): Promise<Required<TestName> | undefined> {
  const { root, base, signal } = repository;
  // Rust keeps tests in its source files.
  const holders = files
    .filter(({ path }) => isCodePath(path) && (!isSourcePath(path) || path.endsWith(".rs")))
    .slice(0, MAX_TEST_FILES);
  const texts = await textsOf(
    repository,
    holders.flatMap(({ path, before, after }) => [before, after, `${base}:${path}`]),
  );
  const versions = holders.map(({ path }, at) => {
    const [before, after, today] = texts.slice(3 * at) as [string, string, string];
    return { path, before, after, today };
  });
  const test = testAddedBy(versions);
  if (!test) return undefined;
  const hasIt = (text: string) => testsIn(text).some(({ name }) => name === test.name);
  if (hasIt(versions.find(({ path }) => path === test.path)!.today)) return test;

  // Its file may have moved.
  const sameName = `:(top,glob)**/${test.path.replace(/.*\//, "").replace(/[*?[\\]/g, "\\$&")}`;
  const args = ["grep", "-lzF", "--no-color", "-e", test.name, base, "--", sameName];
  const listing = await runGit(root, args, { okCodes: [1], signal }).catch(unlessNotFetched);
  const found = listing.split("\0").slice(0, -1);
  if (found.length !== 1 || !hasIt((await textsOf(repository, found))[0]!)) return undefined;
  return { name: test.name, path: found[0]!.slice(base.length + 1) };
}
