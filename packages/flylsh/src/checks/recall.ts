import type { Dialect } from "../code/dialect.ts";
import { containsCopy, exactDigest, isRenamedCopy, shapeDigest } from "../code/digest.ts";
import type { Code } from "../code/features.ts";
import { lex } from "../code/lexer.ts";

import { type Alarm, describeFix } from "../reflex/alarm.ts";

import { findMatches, lineOf, type Match, matchInPlace, matchLoosely } from "../reflex/matcher.ts";

import { MIN_INFERRED_SIMILARITY } from "../reflex/rules.ts";
import { isVetoed } from "../reflex/veto.ts";
import { type CodeRecord, isGuess, type Lesson, type Outcome } from "../store/events.ts";
import { type Ledger, type Row, SELECT_ROW } from "../store/ledger.ts";
import type { ProjectIndex } from "../store/project-index.ts";

/** Whose records to use, and what is known about the code. */
export interface Scope {
  /** The current project comes first. */
  projects: readonly string[];
  path?: string;
  dialect?: Dialect;
  /** The code is an arbitrary stretch of a file, so only its parts can be like anything. */
  inPlaceOnly?: boolean;
  /** The code is one side of a change, so what the other side has too will not count. */
  isChange?: boolean;
  /** Whether an active record is not to warn here, which only the committed file brings about. */
  isSilenced?: ((row: Row) => boolean) | undefined;
}

/** A match with a record that still warns, and that no veto excuses. */
export interface Hit {
  row: Row;
  record: CodeRecord;
  match: Match;
}

const MAX_SAME_SHAPE = 4;

/**
 * Everything remembered that bears on the code. `bugs` are the hits that are alarms, and
 * `successes` how often this very code has passed.
 */
export function recall(ledger: Ledger, scope: Scope, code: Code) {
  const { successAt, successes, copies } = scope.inPlaceOnly
    ? { successAt: 0, successes: 0, copies: [] }
    : recallByDigest(ledger, scope, code);
  const bugs: Hit[] = [];
  const others: Hit[] = [];
  for (const project of scope.projects.filter((one) => ledger.total([one]) > 0)) {
    for (const match of matchesIn(ledger.index(project), scope, code)) {
      const hit = confirm(ledger, scope, code, match);
      if (!hit) continue;
      const { record, row } = hit;
      const isCopy =
        record.type === "failure" &&
        row.state === "active" &&
        match.inPlace &&
        !record.truncated &&
        row.latest > successAt &&
        containsCopy(lex(record.code, record.dialect), code.tokens, match.from, scope.isChange);
      (match.resembles === "bug" || isCopy ? bugs : others).push(hit);
    }
  }
  const unseen = copies.filter((copy) => !bugs.some(({ row }) => row.ref === copy.row.ref));
  return { bugs: [...bugs, ...unseen], others, successes };
}

function matchesIn(index: ProjectIndex, scope: Scope, code: Code): Match[] {
  if (scope.inPlaceOnly) return matchInPlace(index, code);
  if (!scope.isChange) return findMatches(index, code);
  // Lessons that were cut from a file are found in an edit by the other two routes.
  return matchLoosely(index, code, (tag) => index.similarLessons(tag), matchInPlace(index, code));
}

/** Looks up what a match stands for, unless it no longer warns or is vetoed here. */
export function confirm(ledger: Ledger, scope: Scope, code: Code, match: Match): Hit | undefined {
  const row = ledger.row(match.ref);
  if (row.state !== "active" && !hasOnlyGuesses(ledger, row)) return undefined;
  if (scope.isSilenced?.(row)) return undefined;
  const record = ledger.recordOf(row);
  if (record.type === "lesson" && match.resembles === "bug") {
    if (record.inferred && match.similarity < MIN_INFERRED_SIMILARITY) return undefined;
    const owners = [...new Set([scope.projects[0]!, row.project])];
    const vetoes = owners.flatMap((project) => ledger.events(project, row.id, "veto"));
    if (isVetoed(record, vetoes, code, match, scope.path)) return undefined;
  }
  return { row, record, match };
}

/** A failure whose fix we only guessed may not be fixed at all. */
function hasOnlyGuesses(ledger: Ledger, { project, id, state }: Row): boolean {
  const lessons = state === "fixed" ? ledger.lessonsFrom(project, id) : [];
  return lessons.length > 0 && lessons.every((row) => isGuess(ledger.recordOf<Lesson>(row)));
}

/** What happened when this very code, or a renamed copy of it, ran before. The latest wins. */
function recallByDigest(ledger: Ledger, { projects, isSilenced }: Scope, { tokens }: Code) {
  const sameText = ledger.database.sql<Row>(`${SELECT_ROW} WHERE exact = ? AND project = ?`);
  const sameShape = ledger.database.sql<Row>(
    `${SELECT_ROW} WHERE shape = ? AND project = ? ORDER BY latest DESC LIMIT ${MAX_SAME_SHAPE}`,
  );
  const [exact, shape] = [exactDigest(tokens), shapeDigest(tokens)];
  const identical = projects.flatMap((project) => sameText.all(exact, project));
  const successes = identical.filter((row) => row.type === "success" && row.state === "active");
  const successAt = Math.max(0, ...successes.map((row) => row.latest));

  let failures = identical.filter((row) => row.type === "failure");
  if (identical.length === 0) {
    failures = projects
      .flatMap((project) => sameShape.all(shape, project))
      .filter((row) => {
        const { code, dialect } = ledger.recordOf<Outcome>(row);
        return isRenamedCopy(lex(code, dialect), tokens);
      });
  }
  const copies = failures.flatMap((failure): Hit[] => {
    const lessons = ledger
      .lessonsFrom(failure.project, failure.id)
      .filter((row) => !isSilenced?.(row));
    const isOpen = failure.state === "active" && failure.latest > successAt;
    return (lessons.length > 0 ? lessons.slice(0, 1) : isOpen ? [failure] : []).map((row) => ({
      row,
      record: ledger.recordOf(row),
      match: {
        ref: row.ref,
        resembles: "bug",
        inPlace: false,
        similarity: 1,
        token: 0,
        changeTo: 0,
        from: 0,
        to: tokens.length,
      },
    }));
  });
  return { successAt, successes: successes.reduce((sum, { times }) => sum + times, 0), copies };
}

export function alarmOf({ record, match }: Hit, { tokens }: Code): Alarm {
  const { similarity, inPlace } = match;
  const route = inPlace || similarity === 1 ? "exact" : "fly";
  return alarmFor(record, { line: lineOf(match, tokens), similarity, route });
}

export function alarmFor(
  record: CodeRecord,
  found: Pick<Alarm, "line" | "similarity" | "route">,
): Alarm {
  const lesson: Lesson | undefined = record.type === "lesson" ? record : undefined;
  return {
    lessonId: record.id,
    ...found,
    error: record.error,
    fix: lesson && describeFix(lesson.failing, lesson.fixed),
    isGuess: (lesson && isGuess(lesson)) || undefined,
    isInferred: lesson?.inferred,
    path: record.path,
    commit: lesson?.commit,
    test: lesson?.test,
  };
}
