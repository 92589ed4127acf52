import { redact } from "@x/store/redact";
import { type Dialect, dialectOf, guessDialect } from "../code/dialect.ts";
import { containsCopy, exactDigest, isRenamedCopy, shapeDigest } from "../code/digest.ts";
import { type Code, readCode } from "../code/features.ts";
import { lex } from "../code/lexer.ts";
import type { Change } from "../code/lines.ts";
import { parseDiff } from "../code/unified-diff.ts";
import { type Alarm, describeFix, rankAlarms } from "../reflex/alarm.ts";
import { findHunks } from "../reflex/hunks.ts";
import { findMatches, lineOf, type Match } from "../reflex/matcher.ts";
import { runAnywhere } from "../reflex/runs.ts";
import { isVetoed } from "../reflex/veto.ts";
import type { Lesson, Memory, Outcome } from "./events.ts";
import { type Ledger, type Row, SELECT_ROW } from "./ledger.ts";

export interface Verdict {
  status: "avoid" | "safe" | "neutral";
  /** 1 is neutral; 0.775 is a known bug, and 1.15 known good code. */
  valence: number;
  confidence: number;
  /** To the nearest remembered bug or failure; 0 when none is near. */
  similarity: number;
  /** Closest first. There are some exactly when the status is `avoid`. */
  alarms: Alarm[];
  /** A failure with no known fix that this code resembles. It may well be that fix. */
  similarFailure?: { id: string; error: string };
}

/** Whose memories to use, and what is known about the code. */
export interface Scope {
  /** The current project comes first. */
  projects: readonly string[];
  path?: string;
  dialect?: Dialect;
}

/** A match with a memory that still warns, and that no veto excuses. */
export interface Hit {
  row: Row;
  memory: Memory;
  match: Match;
}

export const PUNISHMENT = 0.225;
export const REWARD = 0.15;
const MAX_SAME_SHAPE = 4;
const TOUCH_TOKENS = 10;

export function checkText(ledger: Ledger, scope: Scope, text: string): Verdict {
  const hunks = parseDiff(text);
  if (!hunks) return checkCode(ledger, scope, readCode(redact(text), scope.dialect));
  const alarms = hunks.flatMap((hunk) => {
    const where = {
      ...scope,
      path: hunk.path ?? scope.path,
      dialect: dialectOf(hunk.path) ?? scope.dialect,
    };
    const change = { before: redact(hunk.before), after: redact(hunk.after), line: hunk.line };
    return newAlarms(ledger, where, change).map((alarm) => ({ ...alarm, file: hunk.path }));
  });
  return verdictOf(rankAlarms(alarms), 0);
}

export function checkCode(ledger: Ledger, scope: Scope, code: Code): Verdict {
  const { bugs, others, succeeded } = recall(ledger, scope, code);
  const alarms = rankAlarms(bugs.map((hit) => alarmOf(hit, code)));
  if (alarms.length > 0 || succeeded) return verdictOf(alarms, 1);
  const nearest = others
    .filter(({ match }) => match.resembles !== "either")
    .sort((a, b) => b.match.similarity - a.match.similarity)[0];
  if (!nearest) return verdictOf([], 0);
  const { similarity, resembles } = nearest.match;
  if (resembles === "fix") return verdictOf([], similarity);
  const similarFailure = { id: nearest.row.id, error: nearest.memory.error };
  return { ...verdictOf([], 0), similarity, similarFailure };
}

function verdictOf(alarms: Alarm[], toGoodCode: number): Verdict {
  const similarity = alarms[0]?.similarity ?? 0;
  if (alarms.length > 0) {
    const valence = 1 - PUNISHMENT * similarity;
    return { status: "avoid", valence, confidence: similarity, similarity, alarms };
  }
  const confidence = REWARD * toGoodCode;
  const status = toGoodCode > 0 ? "safe" : "neutral";
  return { status, valence: 1 + confidence, confidence, similarity, alarms };
}

/** The alarms that a change adds. Both of its sides must be redacted. */
export function newAlarms(ledger: Ledger, scope: Scope, change: Change): Alarm[] {
  if (change.before === change.after) return [];
  const dialect = scope.dialect ?? guessDialect(change.after);
  const after = readCode(change.after, dialect);
  // With no path, a twin that a veto excuses counts on both sides, so one more is still noticed.
  const anywhere = { ...scope, path: undefined };
  const { bugs, others } = recall(ledger, anywhere, after);
  const unsure = others.filter(({ match }) => match.resembles === "either");
  if (bugs.length + unsure.length === 0) return [];

  const before = readCode(change.before, dialect);
  // A fragment that could be either side is the bug, if this change took the fix out of it.
  for (const hit of unsure) {
    const fix = runAnywhere(
      ledger.index(hit.row.project).pattern(hit.row.ref),
      "fix",
      before.tokens,
    );
    const shrank = before.tokens.length > after.tokens.length;
    if (shrank && fix?.isUnbroken && fix.hasChange && fix.to - fix.from > after.tokens.length)
      bugs.push(hit);
  }
  for (const old of recall(ledger, anywhere, before).bugs) {
    const shift = after.tokens.length - before.tokens.length;
    const distance = ({ match }: Hit) =>
      Math.min(
        Math.abs(match.token - old.match.token),
        Math.abs(match.token - shift - old.match.token),
      );
    const [same] = bugs
      .filter((hit) => hit.row.ref === old.row.ref)
      .sort((a, b) => distance(a) - distance(b));
    if (same) bugs.splice(bugs.indexOf(same), 1);
  }
  // An edit nearby can tip a borderline match over, but it did not bring that code.
  const hunks = findHunks(before.tokens, after.tokens);
  const isTouched = ({ match }: Hit) =>
    !match.inPlace ||
    !hunks ||
    hunks.some(
      ({ fixedFrom, fixedTo }) =>
        fixedFrom - TOUCH_TOKENS <= match.changeTo && match.token <= fixedTo + TOUCH_TOKENS,
    );
  const alarms = bugs.filter(isTouched).map((hit) => alarmOf(hit, after));
  return rankAlarms(alarms.map((alarm) => ({ ...alarm, line: alarm.line + change.line - 1 })));
}

/** Everything remembered that bears on the code. `bugs` are the hits that are alarms. */
export function recall(ledger: Ledger, scope: Scope, code: Code) {
  const { successAt, copies } = recallByDigest(ledger, scope, code);
  const bugs: Hit[] = [];
  const others: Hit[] = [];
  for (const project of scope.projects) {
    for (const match of findMatches(ledger.index(project), code)) {
      const hit = confirm(ledger, scope, code, match);
      if (!hit) continue;
      const { memory, row } = hit;
      const isCopy =
        memory.type === "failure" &&
        match.inPlace &&
        !memory.truncated &&
        row.latest > successAt &&
        containsCopy(lex(memory.code, memory.dialect), code.tokens, match.from);
      (match.resembles === "bug" || isCopy ? bugs : others).push(hit);
    }
  }
  const unseen = copies.filter((copy) => !bugs.some(({ row }) => row.ref === copy.row.ref));
  return { bugs: [...bugs, ...unseen], others, succeeded: successAt > 0 };
}

/** Looks up what a match stands for, unless it no longer warns or is vetoed here. */
export function confirm(ledger: Ledger, scope: Scope, code: Code, match: Match): Hit | undefined {
  const row = ledger.row(match.ref);
  if (row.state !== "active") return undefined;
  const memory = ledger.memory(row);
  if (memory.type === "lesson" && match.resembles === "bug") {
    const owners = [...new Set([scope.projects[0]!, row.project])];
    const vetoes = owners.flatMap((project) => ledger.events(project, row.id, "veto"));
    if (isVetoed(memory, vetoes, code, match, scope.path)) return undefined;
  }
  return { row, memory, match };
}

/** What happened when this very code, or a renamed copy of it, ran before. The latest wins. */
function recallByDigest(ledger: Ledger, { projects }: Scope, { tokens }: Code) {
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
        const { code, dialect } = ledger.memory<Outcome>(row);
        return isRenamedCopy(lex(code, dialect), tokens);
      });
  }
  const copies = failures.flatMap((failure): Hit[] => {
    const lessons = ledger.lessonsFrom(failure.project, failure.id);
    const isOpen = failure.state === "active" && failure.latest > successAt;
    return (lessons.length > 0 ? lessons.slice(0, 1) : isOpen ? [failure] : []).map((row) => ({
      row,
      memory: ledger.memory(row),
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
  return { successAt, copies };
}

function alarmOf({ row, memory, match }: Hit, { tokens }: Code): Alarm {
  const lesson: Lesson | undefined = memory.type === "lesson" ? memory : undefined;
  return {
    lessonId: row.id,
    line: lineOf(match, tokens),
    similarity: match.similarity,
    error: memory.error,
    fix: lesson && describeFix(lesson.failing, lesson.fixed),
    path: memory.path,
    commit: lesson?.commit,
  };
}
