import { InputError } from "@x/store/errors";
import type { Layers } from "../committed/layers.ts";
import { eraseFromBackups } from "./backups.ts";
import { type Entry, entryOf, resolveId } from "./browsing.ts";
import { type Ledger, type Row, SELECT_ROW } from "./ledger.ts";
import type { View } from "./view.ts";

export type Selection = { ids: readonly string[] } | { before?: Date; since?: Date };

/** Silences a record for good, or with `undo` lets it warn again. */
export function dismiss(view: View, layers: Layers, id: string, undo: boolean): Entry {
  const { ledger, home } = view;
  const state = undo ? "active" : "dismissed";
  const shared = layers.onlyShared(id);
  // Of a lesson that only the committed file has, the store keeps the ruling and no text.
  if (shared) {
    ledger.setState({ project: home, id: shared.id }, state);
    return { ...shared, state };
  }
  const named = resolveId(ledger, view.projects(), id);
  const [, ...lessons] = withLessons(ledger, named);
  const isOnlyThroughLessons = named.state === "fixed" && lessons.length > 0;
  const rows = isOnlyThroughLessons ? lessons : [named, ...lessons];
  setStateOfFix(ledger, rows, state, (row) => ledger.setState(row, state));
  return entryOf(ledger, ledger.row(rows[0]!.ref));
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

/** By date, only the project's own are forgotten. Returns the ids. */
export async function forget(view: View, which: Selection): Promise<string[]> {
  const { ledger, folder, home } = view;
  const forgotten = await view.write((layers) => {
    if (!("ids" in which)) return eraseRows(view, byDate(ledger, home, which));
    const shared = which.ids.map((id) => layers.onlyShared(id)?.id);
    const rows = which.ids
      .filter((_, at) => !shared[at])
      .flatMap((id) => withLessons(ledger, resolveId(ledger, view.projects(), id)));
    const buried = [...new Set(shared.filter((id) => id !== undefined))];
    if (buried.length > 0) bury(ledger, folder, home, buried);
    return [...eraseRows(view, rows), ...buried];
  });
  ledger.database.purge();
  return forgotten;
}

function eraseRows({ ledger, folder }: View, rows: Row[]): string[] {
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
