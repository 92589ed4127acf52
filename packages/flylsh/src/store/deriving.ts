// How one event of the log changes the derived tables.
import type { Database } from "@x/store";
import { exactDigest, shapeDigest } from "../code/digest.ts";
import { readCode, tagOf } from "../code/features.ts";
import { changeKey, fixOf, keysOfFix } from "../reflex/difference.ts";
import { compileFailure, compileLesson } from "../reflex/pattern.ts";
import type { CodeRecord, State } from "./events.ts";
import { encodePattern } from "./pattern-bytes.ts";
import { type ProjectIndex, toBlob } from "./project-index.ts";

/** An event's place in the log, and when it happened. */
interface Stamp {
  seq: number;
  at: number;
}

const KEYS_PER_FIX = 8;
const MAX_FIXES_PER_KEY = 32;

/** Lessons that make the same change, unless they are known to be from different files. */
export const SAME_FIX = "change = :change AND +project = :project AND coalesce(path = :path, TRUE)";

/** Only a person's undoing, which sets `active`, ends a dismissal. */
export function applyState(database: Database, project: string, id: string, state: State): void {
  database
    .sql(
      `UPDATE records SET state = :state
       WHERE project = :project AND id = :id AND (state != 'dismissed' OR :state = 'active')`,
    )
    .run({ project, id, state });
}

export function applyRecord(
  database: Database,
  index: ProjectIndex,
  record: CodeRecord,
  { seq, at }: Stamp,
): void {
  const { project } = index;
  const { id, type, path = null } = record;
  const lesson = record.type === "lesson" ? record : undefined;
  const [commit, failure] = [lesson?.commit ?? null, lesson?.origin ?? null];
  const told = { seq, at, project, id, commit, origin: commit ?? failure };
  // Reading one commit twice is no second experience.
  const repeat = database
    .sql(
      `UPDATE records SET latest = :seq, at = :at, origin = coalesce(:origin, origin),
         times = times + coalesce(origin != :commit, 1),
         state = iif(state = 'dismissed', state, 'active')
       WHERE project = :project AND id = :id`,
    )
    .run(told);
  if (repeat.changes > 0) return;

  const { tag, pattern, exact, shape, change, fixKeys } = derive(record);
  const isDismissed = database
    .sql(`SELECT 1 FROM records WHERE ${SAME_FIX} AND state = 'dismissed'`)
    .get({ change, project, path });
  const hasFailure = database
    .sql("SELECT 1 FROM records WHERE project = ? AND id = ?")
    .get(project, failure);
  database
    .sql(
      `INSERT INTO records VALUES (:seq, :seq, :project, :id, :type, :state, 1, :at, :origin,
         :path, :change, :exact, :shape, :isExcerpt, :hasFailure, :tag, :keys)`,
    )
    .run({
      ...told,
      type,
      state: isDismissed ? "dismissed" : "active",
      path,
      change,
      exact,
      shape,
      isExcerpt: Number(type === "lesson" && !pattern?.isSelfContained),
      hasFailure: Number(Boolean(hasFailure)),
      tag: toBlob(tag),
      keys: pattern && toBlob(index.keys().chooseKeys(pattern)),
    });
  if (pattern) database.sql("INSERT INTO patterns VALUES (?, ?)").run(seq, encodePattern(pattern));
  addFixKeys(database, project, seq, fixKeys);
  database
    .sql(
      `INSERT INTO projects VALUES (?, ?, 0, 1)
       ON CONFLICT DO UPDATE SET total = total + excluded.total, unsaved = unsaved + 1`,
    )
    .run(project, hasFailure ? 0 : 1);
}

/** The most telling keys that other fixes have not used up, so that no key's list grows long. */
function addFixKeys(database: Database, project: string, ref: number, keys: number[]): void {
  const isUsedUp = database.sql(
    `SELECT 1 FROM fix_keys WHERE project = ? AND key = ? LIMIT 1 OFFSET ${MAX_FIXES_PER_KEY}`,
  );
  const free = keys.slice(0, 3 * KEYS_PER_FIX).filter((key) => !isUsedUp.get(project, key));
  const chosen = free.length > 0 ? free.slice(0, KEYS_PER_FIX) : keys.slice(0, 1);
  const insert = database.sql("INSERT INTO fix_keys VALUES (?, ?, ?, ?)");
  for (const key of chosen) insert.run(project, key, ref, 1 / chosen.length);
}

function derive(record: CodeRecord) {
  const { dialect } = record;
  if (record.type === "lesson") {
    const fix = fixOf(record);
    const [change, fixKeys] = [changeKey(fix.before, fix.after), keysOfFix(fix)];
    return { ...compileLesson(record, dialect), change, fixKeys, exact: null, shape: null };
  }
  const code = readCode(record.code, dialect);
  const failed = record.type === "failure";
  return {
    tag: tagOf(code),
    pattern: failed ? compileFailure(code) : null,
    change: null,
    fixKeys: [],
    exact: exactDigest(code.tokens),
    shape: failed ? shapeDigest(code.tokens) : null,
  };
}
