import { redact } from "@x/store/redact";
import { type Dialect, guessDialect } from "../code/dialect.ts";
import { standsAt } from "../code/digest.ts";
import { type Code, profileOf, readCode, Tier, tagOf } from "../code/features.ts";
import { lex } from "../code/lexer.ts";
import { parseDiff } from "../code/unified-diff.ts";
import { tagOverlap } from "../fly/tag.ts";
import { contentId } from "../hash.ts";
import { type Excerpt, excerptsOf, sharedEnds } from "../reflex/hunks.ts";

import { vetoAt } from "../reflex/veto.ts";
import { type Hit, recall, type Scope } from "./checking.ts";
import type { Lesson, Outcome } from "./events.ts";
import type { Ledger } from "./ledger.ts";

/** What is said about a failure, and is passed on to its lessons. Already redacted. */
export type Notes = Pick<
  Lesson,
  "error" | "tags" | "source" | "path" | "commit" | "origin" | "fixedBy"
>;

export interface Recorded {
  /** Of the failure or success itself. */
  id: string;
  /** The lessons that it made, by fixing a failure. */
  lessonIds: string[];
}

const PAIRING_CANDIDATES = 3;
const MIN_LIKENESS = { samePath: 0.2, latest: 0.25, older: 0.4 };
/** From here on, a match is the lesson's own code and not a look-alike. */
export const FAITHFUL = 0.8;

/** The code that a caller means: of a diff, its new side. */
export function codeOf(text: string, dialect: Dialect | undefined): Code {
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
  const error = earlier ? ledger.memory(earlier).error : notes.error;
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
  const { bugs, succeeded } = recall(ledger, scope, code);
  const { id } = recordOutcome(ledger, project, "success", code, notes, at);
  for (const { row, memory, match } of bugs) {
    if (memory.type !== "failure" || row.project !== project) continue;
    // That a renamed copy works says nothing of the code that failed: a name may be the bug.
    if (standsAt(lex(memory.code, memory.dialect), code.tokens, match.from))
      ledger.setState(row, "cleared");
  }
  // Code that has failed before is nobody's fix, even if it passes now.
  if (
    bugs.some(({ match }) => match.similarity === 1 && match.to - match.from >= code.tokens.length)
  ) {
    return { id, lessonIds: [] };
  }
  const lessonIds = failuresFixedBy(ledger, scope, code, succeeded).flatMap((failure) =>
    recordFix(ledger, scope, failure, code),
  );
  return { id, lessonIds };
}

/** Turns the difference between a recorded failure and its fix into lessons. */
export function recordFix(ledger: Ledger, scope: Scope, failure: Outcome, fixed: Code): string[] {
  const { dialect } = fixed.tokens;
  const failing = readCode(failure.code, dialect);
  const excerpts = excerptsOf(failing.tokens, fixed.tokens);
  if (excerpts.length === 0) return [];
  const { error, tags, source, path = scope.path, id: origin } = failure;
  const project = scope.projects[0]!;
  const fixedBy = contentId("success", fixed.tokens.source);
  const notes = { error, tags, source, path, origin, fixedBy };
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
  const lessons = excerpts.map((excerpt) => lessonOf(excerpt, dialect, notes));
  for (const lesson of lessons) ledger.append(project, lesson);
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
  const old = ledger.memory<Lesson>(ledger.find(project, oldId)!);
  const { bugs } = recall(ledger, { projects: [project] }, readCode(old.fixed, old.dialect));
  return bugs.some(({ row, match }) => newIds.includes(row.id) && match.similarity >= FAITHFUL);
}

/** The open failure most like the code, and any other attempts at the same function. */
function failuresFixedBy(
  ledger: Ledger,
  scope: Scope,
  code: Code,
  isKnownGood: boolean,
): Outcome[] {
  const pending = ledger.index(scope.projects[0]!).openFailures();
  if (pending.length === 0) return [];
  const tag = tagOf(code);
  const nearest = pending
    .map((row) => ({ row, overlap: tagOverlap(tag, row.tag) }))
    .sort((a, b) => b.overlap - a.overlap)
    .slice(0, PAIRING_CANDIDATES)
    .map(({ row }) => row);
  const profile = profileOf(code, Tier.Naming);
  const candidates = [...new Set([pending[0]!, ...nearest])].flatMap((row) => {
    const failure = ledger.memory<Outcome>(row);
    const bothPlaced = failure.path !== undefined && scope.path !== undefined;
    if (failure.truncated || (bothPlaced && failure.path !== scope.path)) return [];
    const failing = readCode(failure.code, failure.dialect);
    const likeness = cosine(profile, profileOf(failing, Tier.Naming));
    const sameFunction = opensAlike(failing, code);
    const isFresh = row === pending[0] && !isKnownGood;
    const needed =
      MIN_LIKENESS[sameFunction || bothPlaced ? "samePath" : isFresh ? "latest" : "older"];
    return likeness >= needed || (isFresh && isSmallEdit(failing, code))
      ? [{ failure, likeness, sameFunction }]
      : [];
  });
  return candidates
    .sort((a, b) => Number(b.sameFunction) - Number(a.sameFunction) || b.likeness - a.likeness)
    .filter(({ sameFunction, likeness }, rank) => rank === 0 || (sameFunction && likeness >= 0.5))
    .map(({ failure }) => failure);
}

/** A line or two has too few features to compare, but its fix keeps most of its tokens. */
function isSmallEdit({ tokens: a }: Code, { tokens: b }: Code): boolean {
  const [head, tail] = sharedEnds(a.text, b.text);
  return head + tail >= Math.max(a.length, b.length, 4) / 2;
}

/** Whether both start with the same statement, such as a function's header. */
function opensAlike({ tokens: a }: Code, { tokens: b }: Code): boolean {
  const length = a.statements[1] ?? 0;
  return length >= 4 && a.text.slice(0, length).every((text, at) => text === b.text[at]);
}

function cosine(a: Map<number, number>, b: Map<number, number>): number {
  let [shared, sumA, sumB] = [0, 0, 0];
  for (const weight of b.values()) sumB += weight;
  for (const [hash, weight] of a) {
    sumA += weight;
    if (b.has(hash)) shared += weight;
  }
  return shared / (Math.sqrt(sumA * sumB) || 1);
}
