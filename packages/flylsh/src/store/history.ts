import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { redact } from "@x/store/redact";
import { clip } from "@x/store/text";
import {
  type Commit,
  commitsSince,
  type EditedFile,
  editsIn,
  filesAt,
  headOf,
  readTexts,
} from "@x/workspace/history";
import { withLineFeeds } from "../code/lines.ts";
import { isCodePath, isMachineMade, isSourcePath } from "../code/source-files.ts";
import { contentId } from "../hash.ts";
import { LIMITS } from "../limits.ts";
import { isFixMessage, judgeFix } from "../reflex/judge.ts";
import type { Lesson } from "./events.ts";
import type { Ledger } from "./ledger.ts";
import { reconcile } from "./reconciling.ts";
import { lessonOf } from "./teaching.ts";

export interface HistoryOptions {
  /** Learn up to this revision. Default `HEAD`. */
  revision?: string;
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
}

/** A commit that touches more source files than this is a sweep, not a fix. */
const MAX_FILES_PER_FIX = 6;
const BATCH = 200;
const FILES_AT_ONCE = 4;
const MAX_BOOKMARKS = 20;

/** Learns into `project` from the repository at `root`, whose common git directory is `gitDir`. */
export async function learnHistory(
  ledger: Ledger,
  project: string,
  { root, gitDir }: { root: string; gitDir: string },
  { revision = "HEAD", onProgress }: HistoryOptions,
): Promise<HistoryReport> {
  const shallowFile = join(gitDir, "shallow");
  const shallow = existsSync(shallowFile);
  const boundary = contentId(gitDir, shallow ? readFileSync(shallowFile, "utf8") : "");
  const report = { commits: 0, fixes: 0, lessons: 0, undone: 0, shallow };
  const head = await headOf(root, revision);
  const known = ledger
    .read(() => ledger.events(project, "history", "bookmark"))
    .filter((bookmark) => bookmark.boundary === boundary)
    .slice(-MAX_BOOKMARKS)
    .map((bookmark) => bookmark.head);
  if (!head || known.includes(head)) return report;

  const commits = await commitsSince(root, head, known);
  report.commits = commits.length;
  const telling = commits.filter(
    (commit) => isFixMessage(commit.subject, commit.body) || revertedBy(commit),
  );
  const fixIds = telling
    .filter(({ subject, body }) => isFixMessage(subject, body))
    .map(({ id }) => id);
  const edits = await editsIn(root, fixIds);
  const editsOf = ({ id }: Commit): EditedFile[] => {
    const sources = edits.get(id)?.filter(({ path }) => isSourcePath(path)) ?? [];
    return sources.length <= MAX_FILES_PER_FIX ? sources : [];
  };
  await inBatches(
    root,
    telling,
    (commit) => editsOf(commit).flatMap(({ before, after }) => [before, after]),
    (batch, texts, done) => {
      const taught = batch.map((commit) => lessonsOf(commit, editsOf(commit), texts));
      ledger.write(() => {
        for (const [at, commit] of batch.entries())
          learnCommit(ledger, project, commit, taught[at]!, report);
      });
      onProgress?.({ stage: "commits", done, total: telling.length });
    },
  );

  const tree = await filesAt(root, head, known.at(-1));
  const paths = new Set(tree.map(({ path }) => path));
  const read = new Set(commits.map(({ id }) => id));
  const files = tree.filter(({ path, isNew }) => isNew && isCodePath(path));
  await inBatches(
    root,
    ledger.read(() => ledger.total([project])) > 0 ? files : [],
    ({ blob }) => [blob],
    async (batch, texts, done) => {
      // A few at a time, so that one file is compared while git looks up another's past.
      const left = batch.values();
      const work = async () => {
        for (const { path, blob } of left) {
          const text = withLineFeeds(texts.get(blob) ?? "");
          if (!text || isMachineMade(text)) continue;
          const undone = await reconcile(ledger, project, { root, head, paths, read }, path, text);
          report.undone += undone;
        }
      };
      await Promise.all(Array.from({ length: FILES_AT_ONCE }, work));
      onProgress?.({ stage: "files", done, total: files.length });
    },
  );
  // Last, so that a run that is cut short is simply done again.
  ledger.write(() => ledger.append(project, { type: "bookmark", id: "history", head, boundary }));
  return report;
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

function revertedBy({ body }: Commit): string | undefined {
  return /This reverts commit ([0-9a-f]{40,64})/.exec(body)?.[1];
}

function lessonsOf(commit: Commit, edits: EditedFile[], texts: Map<string, string>): Lesson[] {
  const error = clip(redact(commit.subject), 500);
  return edits.flatMap(({ path, before, after }) => {
    const judged = judgeFix({
      path,
      failing: texts.get(before) ?? "",
      fixed: texts.get(after) ?? "",
    });
    if (!judged.isFix) return [];
    const notes = { error, tags: [], source: "history" as const, path, commit: commit.id };
    return judged.excerpts.map((excerpt) => lessonOf(excerpt, judged.dialect, notes));
  });
}

function learnCommit(
  ledger: Ledger,
  project: string,
  commit: Commit,
  lessons: Lesson[],
  report: HistoryReport,
): void {
  const reverted = revertedBy(commit);
  for (const row of reverted ? ledger.lessonsFrom(project, reverted) : []) {
    ledger.setState(row, "undone");
    report.undone++;
  }
  const learnedBefore = report.lessons;
  for (const lesson of lessons) {
    const known = ledger.find(project, lesson.id);
    const isRedone =
      known?.state === "undone" && known.origin !== commit.id && commit.at >= known.at;
    if (known && !isRedone) continue;
    ledger.append(project, lesson, commit.at);
    report.lessons++;
  }
  if (report.lessons > learnedBefore) report.fixes++;
}
