// What the history says: which test files changed along with this code?
import { runGit } from "@x/workspace/git";
import {
  blame,
  LOG_WITH_FILES,
  literal,
  type PastCommit,
  parseLog,
  type Repository,
  readCommits,
  unlessNotFetched,
} from "../history/repository.ts";
import type { ChangedFile } from "./changed-files.ts";
import { isTestFile } from "./test-files.ts";

/** By test file. */
export type Scores = Map<string, number>;

/** Only so many of the latest commits are read, so that a long history takes no longer. */
const HORIZON_COMMITS = 3000;
const COMMITS_PER_FILE = 50;
const MAX_BLAMED_FILES = 3;
/** A commit that touches more files is a sweep. */
const MAX_FILES = 30;

/**
 * For each file: the votes of its latest commits, and of those that wrote the lines near the change.
 * Empty if all of the files are new.
 */
export async function votesFor(
  repository: Repository,
  files: readonly ChangedFile[],
  tests: readonly string[],
): Promise<{ coChange: Scores; blame: Scores }[]> {
  const { root, base, signal } = repository;
  const paths = files.flatMap(({ oldPath }) => oldPath ?? []);
  if (paths.length === 0) return [];
  const oldest = ["rev-list", "--timestamp", `--skip=${HORIZON_COMMITS}`, "-1", base, "--"];
  const since = /^\d+/.exec(await runGit(root, oldest, { signal }))?.[0];
  const horizon = since ? [`--max-age=${since}`] : [];
  const log = [
    ...["log", ...LOG_WITH_FILES, ...horizon, "--no-merges", "--full-diff"],
    ...[`-${COMMITS_PER_FILE * paths.length}`, base, "--"],
    ...paths.map(literal),
  ];
  const [latest, ...origins] = await Promise.all([
    runGit(root, log, { config: ["log.follow=false"], signal })
      .catch(unlessNotFetched)
      .then(parseLog),
    ...files
      .slice(0, MAX_BLAMED_FILES)
      .map(({ oldPath, nearLines }) => blame(repository, oldPath!, nearLines, { horizon })),
  ]);
  const writers = origins.map((lines) => new Set([...lines.values()].map(({ commit }) => commit)));
  const known = new Set(latest.map(({ id }) => id));
  const others = [...new Set(writers.flatMap((ids) => [...ids]))].filter((id) => !known.has(id));
  const commits = [...latest, ...(await readCommits(repository, others))];

  const count = voteCounter(tests);
  return files.map(({ oldPath }, at) => ({
    coChange: count(
      latest
        .filter((commit) => commit.files.some(({ path }) => path === oldPath))
        .slice(0, COMMITS_PER_FILE),
    ),
    blame: count(commits.filter(({ id }) => writers[at]?.has(id))),
  }));
}

/** A commit has one vote, which it shares among the test files that it touched. */
function voteCounter(tests: readonly string[]): (commits: PastCommit[]) => Scores {
  const nameOf = (path: string) => path.replace(/.*\/|\.\w+$/g, "");
  const byName = new Map<string, string | undefined>();
  for (const path of tests) byName.set(nameOf(path), byName.has(nameOf(path)) ? undefined : path);
  const today = new Set(tests);
  // A test file that has moved is known by its name.
  const find = (path: string) =>
    today.has(path) ? path : isTestFile(path) && byName.get(nameOf(path));
  return (commits) => {
    const votes: Scores = new Map();
    for (const { files } of commits) {
      const touched = files.length > MAX_FILES ? [] : files.flatMap(({ path }) => find(path) || []);
      for (const path of touched) votes.set(path, (votes.get(path) ?? 0) + 1 / touched.length);
    }
    return votes;
  };
}
