// Which remembered fixes does an edit take out?
import { basename } from "node:path";
import { addedIn, removedIn } from "../code/statements.ts";
import type { Alarm } from "../reflex/alarm.ts";
import { type Difference, fixOf, keysOfEdit } from "../reflex/difference.ts";
import { findUndoing } from "../reflex/undo-route.ts";
import { isGuess, type Lesson } from "../store/events.ts";
import type { Ledger, Row } from "../store/ledger.ts";
import { alarmFor, type Scope } from "./recall.ts";

/** Lessons compared with one edit: those that share most keys with it. */
const MAX_CANDIDATES = 24;
const MIN_KEY_SHARE = 0.25;
/** No fix is a fair part of an edit that changes more. */
const MAX_STATEMENTS = 200;

export function alarmsOfUndoing(ledger: Ledger, scope: Scope, edit: Difference): Alarm[] {
  if (removedIn(edit.places).length + addedIn(edit.places).length > MAX_STATEMENTS) return [];
  const candidates = ledger.database.sql<Pick<Row, "ref" | "latest">>(
    `SELECT ref, latest FROM json_each(:keys) AS wanted
       CROSS JOIN fix_keys ON fix_keys.project = :project AND fix_keys.key = wanted.value
       CROSS JOIN records USING (ref)
     WHERE state = 'active' GROUP BY ref HAVING sum(share) >= ${MIN_KEY_SHARE}
     ORDER BY sum(share) + coalesce(records.path = :path, FALSE) DESC, ref DESC
     LIMIT ${MAX_CANDIDATES}`,
  );
  const keys = JSON.stringify([...new Set(keysOfEdit(edit))]);
  const { path = null } = scope;
  return scope.projects
    .flatMap((project) => candidates.all({ project, keys, path }))
    .filter(({ ref }) => !scope.isSilenced?.(ledger.row(ref)))
    .map((row) => ledger.recordOf<Lesson>(row))
    .filter((lesson) => !isGuess(lesson))
    .flatMap((lesson) => {
      // By name alone, since folders are moved more often than files are renamed.
      const isOwnFile = path !== null && basename(path) === basename(lesson.path ?? "");
      const found = findUndoing(fixOf(lesson), edit, { isOwnFile, isInferred: !!lesson.inferred });
      return found ? [alarmFor(lesson, { ...found, route: "undo" })] : [];
    });
}
