import { InputError } from "@x/store/errors";
import { eraseFromBackups } from "./backups.ts";
import { resolveId } from "./browsing.ts";
import { type Ledger, type Row, SELECT_ROW } from "./ledger.ts";

export type Selection = { ids: readonly string[] } | { before?: Date; since?: Date };

/** Silences a record for good, or with `undo` lets it warn again. */
export function dismiss(
  ledger: Ledger,
  projects: readonly string[],
  id: string,
  undo: boolean,
): Row {
  const named = resolveId(ledger, projects, id);
  const [, ...lessons] = withLessons(ledger, named);
  const isOnlyThroughLessons = named.state === "fixed" && lessons.length > 0;
  const rows = isOnlyThroughLessons ? lessons : [named, ...lessons];
  const state = undo ? "active" : "dismissed";
  setStateOfFix(ledger, rows, state, (row) => ledger.setState(row, state));
  return ledger.row(rows[0]!.ref);
}

/** The same fix, learned among other lines, would go on warning under another id. */
export function setStateOfFix(
  ledger: Ledger,
  rows: Row[],
  state: "active" | "dismissed",
  set: (row: Row) => void,
): void {
  const opposite = state === "active" ? "dismissed" : "active";
  const repeats = rows
    .flatMap((row) => ledger.sameFix(row))
    .filter((row) => row.state === opposite);
  for (const row of new Map([...rows, ...repeats].map((row) => [row.ref, row])).values()) set(row);
}

/** Whoever names a failure means the lessons that were cut from it too. */
function withLessons(ledger: Ledger, row: Row): Row[] {
  const lessons = ledger.database.sql<Row>(`${SELECT_ROW} WHERE origin = ? AND +project = ?`);
  return [row, ...lessons.all(row.id, row.project)];
}

/**
 * Deletes the chosen records, also from the backups in the store's `folder`. By date, only those
 * of the first project. Returns their ids.
 */
export function eraseRecords(
  ledger: Ledger,
  folder: string,
  projects: readonly string[],
  which: Selection,
): string[] {
  const rows =
    "ids" in which
      ? which.ids.flatMap((id) => withLessons(ledger, resolveId(ledger, projects, id)))
      : byDate(ledger, projects[0]!, which);
  for (const project of new Set(rows.map((row) => row.project))) {
    const own = rows.filter((row) => row.project === project);
    const ids = own.flatMap((row) => [row.id, ...sourcesOf(ledger, row)]);
    bury(ledger, folder, project, ids);
  }
  return [...new Set(rows.map((row) => row.id))];
}

/** Erases records, and leaves tombstones so that nothing brings them back unasked. */
export function bury(
  ledger: Ledger,
  folder: string,
  project: string,
  ids: readonly string[],
  needsTombstone: (id: string) => boolean = () => true,
): void {
  ledger.erase(project, ids);
  eraseFromBackups(folder, project, ids);
  for (const id of new Set(ids)) {
    if (needsTombstone(id)) ledger.append(project, { type: "forgotten", id });
  }
}

function byDate(
  ledger: Ledger,
  project: string,
  { before, since }: { before?: Date; since?: Date },
): Row[] {
  if ((!before && !since) || Number.isNaN(Number(before ?? 0) + Number(since ?? 0))) {
    throw new InputError("nothing_chosen", "Say what to forget: ids, or a valid date.");
  }
  return ledger.database
    .sql<Row>(`${SELECT_ROW} WHERE project = ? AND at >= ? AND at < ?`)
    .all(
      project,
      since?.getTime() ?? Number.MIN_SAFE_INTEGER,
      before?.getTime() ?? Number.MAX_SAFE_INTEGER,
    );
}

/** The failures and successes that a lesson was cut from. They hold its text too. */
export function sourcesOf(ledger: Ledger, { project, id }: Row): string[] {
  return ledger
    .events(project, id, "lesson")
    .flatMap(({ origin, fixedBy }) => [origin, fixedBy])
    .filter((source) => source !== undefined);
}
