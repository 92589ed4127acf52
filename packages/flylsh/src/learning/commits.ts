// What one commit teaches.
import { redact } from "@x/secrets/redact";
import { clip } from "@x/text";
import type { Commit } from "@x/workspace/history";
import { isSourcePath } from "../code/source-files.ts";
import { removedIn } from "../code/statements.ts";
import { type FileVersions, testAddedBy } from "../history/added-test.ts";
import { claimOf, revertedBy } from "../history/messages.ts";
import { changesFunctionBody, isRepair } from "../history/repair.ts";
import { changeKey, fixOf } from "../reflex/difference.ts";
import { judgeFix } from "../reflex/judge.ts";
import type { Lesson } from "../store/events.ts";
import type { Ledger } from "../store/ledger.ts";
import { lessonOf } from "./teaching.ts";

export function lessonsOf({ id, subject, body }: Commit, files: FileVersions[]): Lesson[] {
  if (!isRepair(subject, body, files)) return [];
  const test = testAddedBy(files);
  const notes = {
    error: clip(redact(subject), 500),
    tags: [],
    source: "history" as const,
    commit: id,
    test: test && { ...test, name: redact(test.name) },
    inferred: claimOf(subject, body) !== "fix" || undefined,
  };
  const lessons = files
    .filter(({ path }) => isSourcePath(path))
    .flatMap(({ path, before, after }) => {
      const judged = judgeFix({ path, failing: before, fixed: after });
      if (!judged.isFix) return [];
      return judged.excerpts.map((excerpt) =>
        lessonOf(excerpt, judged.dialect, { ...notes, path }),
      );
    });
  const inBodies = lessons.filter((lesson) => changesFunctionBody(fixOf(lesson)));
  if (notes.inferred) return inBodies;
  // A prototype or a constant that only serves the repair can go without bringing the bug back.
  const servesRepair = (lesson: Lesson): boolean =>
    inBodies.length > 0 &&
    !inBodies.includes(lesson) &&
    removedIn(fixOf(lesson).places).length === 0;
  return lessons.filter((lesson) => !servesRepair(lesson));
}

/**
 * Records a commit's lessons, and says how many were new, and how many older ones it undid.
 * Only a commit that `isAccepted` can undo one, or teach its opposite.
 */
export function learnCommit(
  ledger: Ledger,
  project: string,
  commit: Commit,
  lessons: Lesson[],
  isAccepted: boolean,
): { learned: number; undone: number } {
  const reverted = isAccepted ? revertedBy(commit.body) : undefined;
  const undone = reverted ? ledger.lessonsFrom(project, reverted) : [];
  for (const row of undone) ledger.setState(row, "undone");

  let learned = 0;
  for (const lesson of lessons) {
    // A commit that never says "fix", and puts a fixed bug back, is likelier a slip than a repair.
    if ((!isAccepted || lesson.inferred) && contradicts(ledger, project, lesson)) continue;
    if (ledger.isForgotten(project, lesson.id)) continue;
    const known = ledger.find(project, lesson.id);
    const isRedone =
      known?.state === "undone" && known.origin !== commit.id && commit.at >= known.at;
    const gainsTest =
      known?.state === "active" &&
      known.origin === commit.id &&
      lesson.test !== undefined &&
      ledger.recordOf<Lesson>(known).test === undefined;
    if (!known || isRedone || gainsTest) ledger.append(project, lesson, commit.at);
    if (!known || isRedone) learned++;
  }
  return { learned, undone: undone.length };
}

/** Whether a lesson that still warns has this one's fix as its bug. */
function contradicts(ledger: Ledger, project: string, lesson: Lesson): boolean {
  const { before, after } = fixOf(lesson);
  const change = changeKey(after, before);
  return ledger.sameFix({ project, change, path: null }).some(({ state }) => state === "active");
}
