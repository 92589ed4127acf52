import { redact } from "@x/secrets/redact";
import { type Hit, recall, type Scope } from "../checks/recall.ts";
import { type Dialect, guessDialect } from "../code/dialect.ts";
import { standsAt } from "../code/digest.ts";
import { type Code, readCode } from "../code/features.ts";
import { lex } from "../code/lexer.ts";
import { withLineFeeds } from "../code/lines.ts";
import { parseDiff } from "../code/unified-diff.ts";
import { contentId } from "../hash.ts";
import { type Excerpt, excerptsOf } from "../reflex/hunks.ts";
import { FAITHFUL } from "../reflex/rules.ts";
import { vetoAt } from "../reflex/veto.ts";
import { isGuess, type Lesson, type Outcome } from "../store/events.ts";
import type { Ledger } from "../store/ledger.ts";
import { failuresFixedBy } from "./pairing.ts";

/** What is said about a failure, and is passed on to its lessons. Already redacted. */
export type Notes = Pick<
  Lesson,
  | "error"
  | "tags"
  | "source"
  | "path"
  | "commit"
  | "origin"
  | "fixedBy"
  | "guessed"
  | "inferred"
  | "test"
>;

export interface Recorded {
  /** Of the failure or success itself. */
  id: string;
  /** The lessons that it made, by fixing a failure. */
  lessonIds: string[];
}

/** The code that a caller means: of a diff, its new side. */
export function codeOf(given: string, dialect: Dialect | undefined): Code {
  const text = withLineFeeds(given);
  const source = redact(
    parseDiff(text)
      ?.map((hunk) => hunk.after)
      .join("") || text,
  );
  return readCode(source, dialect ?? guessDialect(source));
}

export function recordOutcome(
  ledger: Ledger,
  project: string,
  type: Outcome["type"],
  { tokens }: Code,
  notes: Notes & Pick<Outcome, "truncated">,
  at?: number,
): Outcome {
  const id = contentId(type, tokens.source);
  const earlier = notes.error === "" ? ledger.find(project, id) : undefined;
  const error = earlier ? ledger.recordOf(earlier).error : notes.error;
  const outcome: Outcome = {
    type,
    id,
    code: tokens.source,
    dialect: tokens.dialect,
    ...notes,
    error,
  };
  ledger.append(project, outcome, at);
  return outcome;
}

/** Records a success, which clears lone failures of the same code, or else fixes a similar one. */
export function recordSuccess(
  ledger: Ledger,
  scope: Scope,
  code: Code,
  notes: Notes,
  at?: number,
): Recorded {
  const project = scope.projects[0]!;
  const recalled = recall(ledger, scope, code);
  const { bugs } = recalled;
  const { id } = recordOutcome(ledger, project, "success", code, notes, at);
  for (const { row, record, match } of bugs) {
    if (record.type !== "failure" || row.project !== project) continue;
    // That a renamed copy works says nothing of the code that failed: a name may be the bug.
    if (standsAt(lex(record.code, record.dialect), code.tokens, match.from))
      ledger.setState(row, "cleared");
  }
  // Code that has failed before is nobody's fix, even if it passes now.
  if (
    bugs.some(({ match }) => match.similarity === 1 && match.to - match.from >= code.tokens.length)
  ) {
    return { id, lessonIds: [] };
  }
  const lessonIds = failuresFixedBy(ledger, scope, code, recalled).flatMap(({ failure, fix }) =>
    recordFix(ledger, scope, failure, code, { guessed: true, part: fix }),
  );
  return { id, lessonIds };
}

/** Turns the difference between a recorded failure and its fix, all or `part` of `fixed`, into lessons. */
export function recordFix(
  ledger: Ledger,
  scope: Scope,
  failure: Outcome,
  fixed: Code,
  { guessed = false, part = fixed } = {},
): string[] {
  const { dialect } = fixed.tokens;
  const failing = readCode(failure.code, dialect);
  const excerpts = excerptsOf(failing.tokens, part.tokens);
  if (excerpts.length === 0) return [];
  const { error, tags, source, path = scope.path, id: origin } = failure;
  const project = scope.projects[0]!;
  const fixedBy = contentId("success", fixed.tokens.source);
  const notes = { error, tags, source, path, origin, fixedBy, guessed };
  const ids = addLessons(ledger, project, excerpts, dialect, notes);
  ledger.setState({ project, id: origin }, "fixed");
  reward(ledger, scope, ids, () => failing, fixed);
  return ids;
}

export function lessonOf(excerpt: Excerpt, dialect: Dialect, notes: Notes): Lesson {
  const id = contentId("lesson", excerpt.failing, excerpt.fixed);
  return { type: "lesson", id, ...excerpt, dialect, ...notes };
}

export function addLessons(
  ledger: Ledger,
  project: string,
  excerpts: Excerpt[],
  dialect: Dialect,
  notes: Notes,
): string[] {
  const lessons = excerpts
    .map((excerpt) => lessonOf(excerpt, dialect, notes))
    .filter(({ id }) => notes.source === "agent" || !ledger.isForgotten(project, id));
  for (const lesson of lessons) {
    // Guessing a fix that is already known does not make it a guess.
    const known = lesson.guessed && ledger.find(project, lesson.id);
    if (known) lesson.guessed = isGuess(ledger.recordOf<Lesson>(known));
    ledger.append(project, lesson);
  }
  return lessons.map((lesson) => lesson.id);
}

/**
 * Fixed code should raise no alarm. The new lessons learn to pass over what they match in it, and
 * so do old ones that match only loosely. An old lesson whose very bug is there keeps warning,
 * unless the fix itself put it there: then that lesson has been undone.
 */
export function reward(
  ledger: Ledger,
  scope: Scope,
  newIds: string[],
  failing: () => Code,
  fixed: Code,
): void {
  const project = scope.projects[0]!;
  let earlier: Hit[] | undefined;
  for (const { row, match } of recall(ledger, scope, fixed).bugs) {
    if (row.type !== "lesson") continue;
    if (newIds.includes(row.id) || match.similarity < FAITHFUL) {
      ledger.append(project, { type: "veto", id: row.id, ...vetoAt(fixed, match, scope.path) });
      continue;
    }
    earlier ??= recall(ledger, scope, failing()).bugs;
    const wasThere = earlier.some((hit) => hit.row.ref === row.ref);
    if (!wasThere && row.project === project && isReversal(ledger, project, newIds, row.id)) {
      ledger.setState(row, "undone");
    }
  }
}

/** Whether one of the new lessons calls the old lesson's fix a bug. */
function isReversal(ledger: Ledger, project: string, newIds: string[], oldId: string): boolean {
  const old = ledger.recordOf<Lesson>(ledger.find(project, oldId)!);
  const { bugs } = recall(ledger, { projects: [project] }, readCode(old.fixed, old.dialect));
  return bugs.some(({ row, match }) => newIds.includes(row.id) && match.similarity >= FAITHFUL);
}
