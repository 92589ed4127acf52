// Of a change, only the alarms that it adds count: what was already there is not its doing.
import { redact } from "@x/secrets/redact";
import { dialectOf, guessDialect } from "../code/dialect.ts";
import { type Code, featuresOf, readCode } from "../code/features.ts";
import { functionsAround } from "../code/functions.ts";
import { lex, type Tokens } from "../code/lexer.ts";
import { type Change, lineAt, narrow } from "../code/lines.ts";
import type { DiffHunk } from "../code/unified-diff.ts";
import { type Alarm, rankAlarms } from "../reflex/alarm.ts";
import { Difference, fixOf, foreignWords } from "../reflex/difference.ts";
import { MAX_FLY_TOKENS } from "../reflex/fly-route.ts";
import { findHunks } from "../reflex/hunks.ts";
import { redactedChange } from "../reflex/judge.ts";
import { matchLoosely } from "../reflex/matcher.ts";
import { isBugWrittenBack } from "../reflex/rules.ts";
import type { CodeRecord, Lesson } from "../store/events.ts";
import type { Ledger } from "../store/ledger.ts";
import { alarmOf, confirm, type Hit, recall, type Scope } from "./recall.ts";
import { alarmsOfUndoing } from "./undoing.ts";

/** A lesson's window reaches no farther than this from its change. */
const FOCUS_TOKENS = 60;
const MARGIN_LINES = 14;
const TOUCH_TOKENS = 10;
const MAX_FUNCTIONS = 50;

export function alarmsOfDiff(ledger: Ledger, scope: Scope, hunks: DiffHunk[]): Alarm[] {
  const alarms = hunks.flatMap(({ path, before, after, line }) => {
    const where = { ...scope, path: path ?? scope.path, dialect: dialectOf(path) ?? scope.dialect };
    const change = { before: redact(before), after: redact(after), line };
    return newAlarms(ledger, where, change).map((alarm) => ({ ...alarm, file: path }));
  });
  return rankAlarms(alarms);
}

export function alarmsOfEdit(ledger: Ledger, scope: Scope, before: string, after: string): Alarm[] {
  const change = redactedChange(before, after, MARGIN_LINES);
  const dialect = scope.dialect ?? guessDialect(after);
  const isCutOut = change.line > 1 || lineAt(change.after, Infinity) < lineAt(after, Infinity);
  return newAlarms(ledger, { ...scope, dialect, inPlaceOnly: isCutOut }, change);
}

/** Both sides of the change must be redacted. */
function newAlarms(ledger: Ledger, scope: Scope, change: Change): Alarm[] {
  if (change.before === change.after || ledger.total(scope.projects) === 0) return [];
  const dialect = scope.dialect ?? guessDialect(change.after);
  const edit = new Difference(lex(change.before, dialect), lex(change.after, dialect));
  const written = bugsWritten(ledger, scope, change, edit);
  const undone = alarmsOfUndoing(ledger, scope, edit).filter(
    ({ lessonId }) => !written.some((alarm) => alarm.lessonId === lessonId),
  );
  return rankAlarms(
    [...written, ...undone].map((alarm) => ({ ...alarm, line: alarm.line + change.line - 1 })),
  );
}

/** The bugs that the code has after the edit, and did not have before. */
function bugsWritten(
  ledger: Ledger,
  { projects, inPlaceOnly, isSilenced }: Scope,
  change: Change,
  edit: Difference,
): Alarm[] {
  // With no path, a twin that a veto excuses counts on both sides, so one more is still noticed.
  const scope = { projects, inPlaceOnly, isSilenced, isChange: true };
  const changed = narrow(change.before, change.after, 0);
  const read = (side: "before" | "after") =>
    readNear(edit[side], changed.line, changed[side], !inPlaceOnly);
  const rewritesIn = (side: "before" | "after") =>
    rewrites(ledger, scope, edit[side], changed.line, changed[side]);

  const after = read("after");
  const { bugs } = recall(ledger, scope, after);
  const rewritten = inPlaceOnly || after.tokens.length > MAX_FLY_TOKENS ? rewritesIn("after") : [];
  if (bugs.length + rewritten.length === 0) return [];

  const before = read("before");
  const old = recall(ledger, scope, before).bugs;
  const added = touched(
    withoutOld(bugs, old, after.tokens.length - before.tokens.length),
    before,
    after,
  );
  const wasRewritten = new Set(rewritesIn("before").map(({ lessonId }) => lessonId));
  const known = new Set([...old, ...bugs].map(({ row }) => row.id));
  return [
    ...added
      .filter(({ match, row }) => match.inPlace || !wasRewritten.has(row.id))
      .filter((hit) => isConvincing(hit, edit))
      .map((hit) => alarmOf(hit, after)),
    ...rewritten.filter(({ lessonId }) => !known.has(lessonId) && !wasRewritten.has(lessonId)),
  ];
}

/** What an agent or a person taught stands as it is. Lines cut from a file must show more. */
function isConvincing({ record, match }: Hit, edit: Difference): boolean {
  if (!isFromHistory(record)) return true;
  return isBugWrittenBack({
    similarity: match.similarity,
    isInferred: !!record.inferred,
    foreignInAll: foreignWords(edit, edit.places, fixOf(record)),
    onlyAdds: edit.places.every(({ removed }) => removed.length === 0),
  });
}

function isFromHistory(record: CodeRecord): record is Lesson {
  return record.type === "lesson" && record.commit !== undefined;
}

/** Takes features only near the `changed` lines, which start at `line`. */
function readNear(tokens: Tokens, line: number, changed: string, isWhole: boolean): Code {
  const text = tokens.source;
  if (isWhole && tokens.length <= MAX_FLY_TOKENS) return featuresOf(tokens);
  let start = 0;
  for (let passed = 1; passed < line; passed++) start = text.indexOf("\n", start) + 1;
  const from = tokens.start.findLastIndex((offset) => offset < start);
  const to = tokens.start.findLastIndex((offset) => offset < start + changed.length);
  return featuresOf(tokens, from - FOCUS_TOKENS, to + FOCUS_TOKENS);
}

/** In a file too large for the fly route, it can still take each changed function by itself. */
function rewrites(
  ledger: Ledger,
  scope: Scope,
  { source: text, dialect }: Tokens,
  line: number,
  changed: string,
): Alarm[] {
  const indexes = scope.projects
    .map((project) => ledger.index(project))
    .filter((index) => index.tags("lessons").size > 0);
  if (indexes.length === 0) return [];
  const functions = functionsAround(text, line - 1, line - 2 + lineAt(changed, changed.length - 1));
  return functions.slice(0, MAX_FUNCTIONS).flatMap((found) => {
    const code = readCode(found.text, dialect);
    return indexes
      .flatMap((index) => matchLoosely(index, code, (tag) => index.similarLessons(tag)))
      .filter((match) => match.resembles === "bug")
      .flatMap((match) => confirm(ledger, scope, code, match) ?? [])
      .filter(({ record }) => !isFromHistory(record))
      .map((hit) => alarmOf(hit, code))
      .map((alarm) => ({ ...alarm, line: alarm.line + found.line }));
  });
}

/** Each old hit cancels the nearest new one of its lesson. The change moved later code by `shift`. */
function withoutOld(hits: Hit[], old: Hit[], shift: number): Hit[] {
  const left = [...hits];
  for (const { row, match: was } of old) {
    const distance = ({ match }: Hit) =>
      Math.min(Math.abs(match.token - was.token), Math.abs(match.token - shift - was.token));
    const [same] = left
      .filter((hit) => hit.row.ref === row.ref)
      .sort((a, b) => distance(a) - distance(b));
    if (same) left.splice(left.indexOf(same), 1);
  }
  return left;
}

/** An edit nearby can tip a borderline match over, but it did not bring that code. */
function touched(hits: Hit[], before: Code, after: Code): Hit[] {
  const hunks = hits.length > 0 ? findHunks(before.tokens, after.tokens) : undefined;
  if (!hunks) return hits;
  return hits.filter(
    ({ match }) =>
      !match.inPlace ||
      hunks.some(
        ({ fixedFrom, fixedTo }) =>
          fixedFrom - TOUCH_TOKENS <= match.changeTo && match.token <= fixedTo + TOUCH_TOKENS,
      ),
  );
}
