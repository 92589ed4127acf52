import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defaultBranchOf, mergeBase } from "@x/workspace/default-branch";
import {
  type Commit,
  commitsSince,
  editsIn,
  filesAt,
  headOf,
  readTexts,
} from "@x/workspace/history";
import { promisorOf } from "@x/workspace/partial-clone";
import { withLineFeeds } from "../code/lines.ts";
import { isCodePath, isMachineMade, isSourcePath } from "../code/source-files.ts";
import { contentId } from "../hash.ts";
import { claimOf, revertedBy } from "../history/messages.ts";
import { mayBeRepair } from "../history/repair.ts";
import { LIMITS } from "../limits.ts";
import type { Bookmark, Lesson } from "../store/events.ts";
import type { Ledger } from "../store/ledger.ts";
import { learnCommit, lessonsOf } from "./commits.ts";
import { fetchHistory } from "./partial-clone.ts";
import { reconcile } from "./reconciling.ts";

export interface HistoryOptions {
  /** Learn up to this revision. Default `HEAD`. */
  revision?: string;
  /**
   * Nobody asked for this run. With no `revision` it learns the default branch in place of `HEAD`,
   * and only commits that a remote has can retire a lesson.
   */
  unattended?: boolean;
  /** Reads as many of the latest commits as about this time allows. A run with none reads the rest. */
  budgetMs?: number | undefined;
  /** In a partial clone, fetch the old versions of files, once. Otherwise it does without them. */
  mayFetch?: boolean;
  /** `commits` are the fixes being read; `files` is the current code being compared with them. */
  onProgress?(progress: { stage: "commits" | "files"; done: number; total: number }): void;
}

export interface HistoryReport {
  /** Commits that had not been read before. */
  commits: number;
  /** Those of them that taught something. */
  fixes: number;
  lessons: number;
  /** Lessons, old or new, whose fix the history took back on purpose. They do not warn. */
  undone: number;
  /** A shallow clone lacks older commits; after deepening it, learn again. */
  shallow: boolean;
  /** Why some of the history is still unread, now or by an earlier run, if it is. */
  gap?: "budget" | "partial-clone" | "length";
  /** Older commits that this run left unread. */
  skipped?: number;
  /** In a partial clone: how many versions of files were fetched. */
  fetched?: number;
}

/** Raise it when the same commits would teach more, so that histories are read again. */
const LEARNER_VERSION = "2";
const BATCH = 100;
const FILES_AT_ONCE = 4;
/** The latest so many. Nobody asked for an hour's work. */
const MAX_UNATTENDED_COMMITS = 30_000;
/** Commits under one lock, which a process of low priority must not hold for long. */
const COMMITS_PER_WRITE = 20;
const MAX_BOOKMARKS = 20;
/** Of one commit. Its own test is not among hundreds. */
const MAX_TEST_FILES = 6;

/** The repository at `root`, whose common git directory is `gitDir`. */
interface Repository {
  root: string;
  gitDir: string;
}

/** The history up to one commit. */
interface HistoryRange {
  head: string;
  /** It is on the default branch, so it may retire lessons. */
  isAccepted: boolean;
}

interface Reading extends HistoryRange {
  ledger: Ledger;
  project: string;
  root: string;
  /** Ids of the commits that the first version of the learner has read. */
  reread: Set<string>;
  report: HistoryReport;
  onProgress: HistoryOptions["onProgress"];
  /** On the clock of `performance.now`. */
  deadline: number;
}

interface Taught {
  commit: Commit;
  lessons: Lesson[];
}

export async function learnHistory(
  ledger: Ledger,
  project: string,
  { root, gitDir }: Repository,
  options: HistoryOptions,
): Promise<HistoryReport> {
  const deadline = performance.now() + (options.budgetMs ?? Infinity);
  const shallowFile = join(gitDir, "shallow");
  const shallow = existsSync(shallowFile);
  const shallowEdge = shallow ? readFileSync(shallowFile, "utf8") : "";
  const whole = contentId(LEARNER_VERSION, shallowEdge);
  const [ranges, remote] = await Promise.all([rangesOf(root, options), promisorOf(root)]);
  // What was read only in part, without fetching or unattended, is read again by a run that can do more.
  const partial = contentId(whole, "partial");
  const hurried = contentId(whole, "hurried");
  const lacksFiles = remote && !options.mayFetch;
  const goodEnough = [
    whole,
    (options.unattended || lacksFiles) && partial,
    deadline < Infinity && hurried,
  ];
  const bookmarksFor = ({ isAccepted }: HistoryRange): Bookmark[] =>
    ledger
      .read(() => ledger.events(project, "history", "bookmark"))
      .filter(({ boundary }) => goodEnough.includes(boundary))
      .filter(({ isLocal }) => !(isAccepted && isLocal))
      .slice(-MAX_BOOKMARKS);
  const knownFor = (range: HistoryRange) => bookmarksFor(range).map(({ head }) => head);
  const report: HistoryReport = { commits: 0, fixes: 0, lessons: 0, undone: 0, shallow };
  const last = ranges.at(-1);
  if (remote && last && options.mayFetch) {
    report.fetched = await fetchHistory(root, remote, last.head, knownFor(last));
  }
  for (const range of ranges) {
    const { head, isAccepted } = range;
    const known = knownFor(range);
    if (known.includes(head)) continue;
    const { onProgress } = options;
    const unread = await commitsSince(root, head, known);
    const reread = await readByFirstLearner(ledger, project, { root, gitDir }, shallowEdge, known);
    const reading = { ledger, project, root, ...range, reread, report, onProgress, deadline };
    const commits = options.unattended ? unread.slice(-MAX_UNATTENDED_COMMITS) : unread;
    const read = await learnCommits(reading, commits);
    report.commits += read;
    if (read < unread.length) report.skipped = (report.skipped ?? 0) + unread.length - read;
    const isCompared = read === 0 || (await compareWithFiles(reading, commits, known.at(-1)));
    // Last, so that a run that is cut short is simply done again.
    const isLocal = !isAccepted || undefined;
    const earlier = bookmarksFor(range).at(-1)?.boundary;
    const isHurried = read < commits.length || !isCompared || earlier === hurried;
    const isPartial = lacksFiles || read < unread.length || earlier === partial;
    const boundary = isHurried ? hurried : isPartial ? partial : whole;
    ledger.write(() =>
      ledger.append(project, { type: "bookmark", id: "history", head, boundary, isLocal }),
    );
  }
  const reached = last && bookmarksFor(last).at(-1)?.boundary;
  if (reached === hurried) report.gap = "budget";
  if (reached === partial) report.gap = remote ? "partial-clone" : "length";
  return report;
}

/** The first learner's bookmarks have the git directory where later ones have a version. */
async function readByFirstLearner(
  ledger: Ledger,
  project: string,
  { root, gitDir }: Repository,
  shallowEdge: string,
  known: string[],
): Promise<Set<string>> {
  const last = ledger
    .read(() => ledger.events(project, "history", "bookmark"))
    .findLast(({ boundary }) => boundary === contentId(gitDir, shallowEdge));
  const commits = last ? await commitsSince(root, last.head, known) : [];
  return new Set(commits.map(({ id }) => id));
}

/** What is on the default branch, and then what is not. */
async function rangesOf(root: string, options: HistoryOptions): Promise<HistoryRange[]> {
  const [branch, head] = await Promise.all([defaultBranchOf(root), headOf(root, options.revision)]);
  if (options.unattended && branch && !options.revision)
    return [{ head: branch.tip, isAccepted: branch.isUpstream }];
  if (!head) return [];
  if (!branch) return [{ head, isAccepted: !options.unattended }];
  const base = head === branch.tip ? head : await mergeBase(root, head, branch.tip);
  const accepted = base
    ? [{ head: base, isAccepted: branch.isUpstream || !options.unattended }]
    : [];
  return base === head ? accepted : [...accepted, { head, isAccepted: false }];
}

/** Returns how many it read: all, or against a deadline the latest, which matter most. */
async function learnCommits(reading: Reading, commits: Commit[]): Promise<number> {
  const { deadline } = reading;
  if (deadline === Infinity) {
    await readCommits(reading, commits, (taught) => record(reading, taught));
    return commits.length;
  }
  // The rest of the time is for storing, which must go from old to new.
  const stopAt = (performance.now() + deadline) / 2;
  const latest: Taught[][] = [];
  let unread = commits.length;
  do {
    const batch = commits.slice(Math.max(0, unread - BATCH), unread);
    await readCommits({ ...reading, onProgress: undefined }, batch, (taught) =>
      latest.unshift(taught),
    );
    unread -= batch.length;
  } while (unread > 0 && performance.now() < stopAt);
  record(reading, latest.flat());
  return commits.length - unread;
}

async function readCommits(
  { root, onProgress }: Reading,
  commits: Commit[],
  take: (taught: Taught[]) => void,
): Promise<void> {
  const unruledOut = commits.filter(
    ({ subject, body }) => !["chore", "feature", "revert"].includes(claimOf(subject, body)),
  );
  const edits = await editsIn(
    root,
    unruledOut.map(({ id }) => id),
  );
  const telling = commits
    .map((commit) => {
      const files = edits.get(commit.id)?.filter(({ path }) => isCodePath(path)) ?? [];
      const paths = files.map(({ path }) => path);
      if (!mayBeRepair(commit.subject, commit.body, paths)) return { commit, files: [] };
      const tests = files.filter(({ path }) => !isSourcePath(path)).slice(0, MAX_TEST_FILES);
      return { commit, files: [...files.filter(({ path }) => isSourcePath(path)), ...tests] };
    })
    .filter(({ commit, files }) => files.length > 0 || revertedBy(commit.body));
  await inBatches(
    root,
    telling,
    ({ files }) => files.flatMap(({ before, after }) => [before, after]),
    (batch, texts, done) => {
      const read = (blob: string) => texts.get(blob) ?? "";
      const taught = batch.map(({ commit, files }) => {
        const versions = files.map(({ path, before, after }) => ({
          path,
          before: read(before),
          after: read(after),
        }));
        return { commit, lessons: lessonsOf(commit, versions) };
      });
      take(taught);
      onProgress?.({ stage: "commits", done, total: telling.length });
    },
  );
}

function record({ ledger, project, isAccepted, reread, report }: Reading, taught: Taught[]): void {
  for (let from = 0; from < taught.length; from += COMMITS_PER_WRITE) {
    ledger.write(() => {
      for (const { commit, lessons } of taught.slice(from, from + COMMITS_PER_WRITE)) {
        // The first learner took every declared fix, and forgetting one then left no tombstone.
        const wanted = lessons.filter(
          ({ id, inferred }) => !reread.has(commit.id) || inferred || ledger.find(project, id),
        );
        const { learned, undone } = learnCommit(ledger, project, commit, wanted, isAccepted);
        report.lessons += learned;
        report.fixes += Number(learned > 0);
        report.undone += undone;
      }
    });
  }
}

/** Rules on the lessons that match the files that have changed `since` an earlier reading. False if time ran out. */
async function compareWithFiles(
  reading: Reading,
  commits: Commit[],
  since?: string,
): Promise<boolean> {
  const { ledger, project, root, head, isAccepted, report } = reading;
  if (ledger.read(() => ledger.total([project])) === 0) return true;
  const all = await filesAt(root, head, since);
  const paths = new Set(all.map(({ path }) => path));
  const tree = { root, head, isAccepted, paths, read: new Set(commits.map(({ id }) => id)) };
  const files = all.filter(({ path, isNew }) => isNew && isCodePath(path));
  let compared = 0;
  const isLate = () => performance.now() > reading.deadline;
  await inBatches(
    root,
    files,
    ({ blob }) => (isLate() ? [] : [blob]),
    async (batch, texts, done) => {
      // A few at a time, so that one file is compared while git looks up another's past.
      const left = batch.values();
      const work = async () => {
        for (const { path, blob } of left) {
          if (isLate()) return;
          compared++;
          const text = withLineFeeds(texts.get(blob) ?? "");
          if (!text || isMachineMade(text)) continue;
          const undone = await reconcile(ledger, project, tree, path, text);
          report.undone += undone;
        }
      };
      await Promise.all(Array.from({ length: FILES_AT_ONCE }, work));
      reading.onProgress?.({ stage: "files", done, total: files.length });
    },
  );
  return compared === files.length;
}

/** Hands over a batch at a time with its files, so that memory does not follow the history's size. */
async function inBatches<Item>(
  root: string,
  items: Item[],
  blobsOf: (item: Item) => string[],
  work: (batch: Item[], texts: Map<string, string>, done: number) => void | Promise<void>,
): Promise<void> {
  for (let from = 0; from < items.length; from += BATCH) {
    const batch = items.slice(from, from + BATCH);
    await work(
      batch,
      await readTexts(root, batch.flatMap(blobsOf), LIMITS.file),
      from + batch.length,
    );
  }
}
