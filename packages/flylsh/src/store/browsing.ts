import { InputError } from "@x/store/errors";
import { clip } from "@x/text";
import { type Code, tagOf } from "../code/features.ts";
import type { TestName } from "../history/added-test.ts";
import { describeFix } from "../reflex/alarm.ts";
import { type CodeRecord, GLOBAL, isGuess, type Source, type State } from "./events.ts";
import { type Ledger, type Row, SELECT_ROW } from "./ledger.ts";
import { TAG_GROUPS } from "./project-index.ts";

/** A record, for showing. */
export interface Entry {
  id: string;
  /** A `lesson` is a failure with its fix. */
  kind: CodeRecord["type"];
  state: State;
  /** The code that failed, or for a success the code that passed. */
  code: string;
  /** `-` and `+` lines. */
  fix?: string;
  /** Nobody said that `fix` was the fix: it is only what passed next. */
  isGuess?: boolean;
  error: string;
  tags: string[];
  source: Source;
  path?: string;
  /** Where `code` started in its file. */
  line?: number;
  commit?: string;
  test?: TestName;
  /** When it was last told, as an ISO date. For a commit, when that was made. */
  at: string;
  /** How often it was told. */
  times: number;
  isGlobal: boolean;
  /** It is in the repository's committed file, and not in this store. */
  isShared?: boolean;
}

export interface ListOptions {
  /** Words that must all be in the id, error, path, commit, tags or code, in any case. */
  search?: string;
  /** Also successes, and what no longer warns. */
  all?: boolean;
  /** Default 50. */
  limit?: number;
  offset?: number;
}

export interface Stats {
  /** Lessons that warn. */
  lessons: number;
  /** Failures with no known fix. */
  openFailures: number;
  successes: number;
  dismissed: number;
  undone: number;
  /** How many of `lessons` and `openFailures` apply in every project. */
  global: number;
  /** How many of `lessons` come from the repository's committed file. */
  shared: number;
}

const MIN_ID_PREFIX = 4;
const IN_PROJECTS = "project IN (SELECT value FROM json_each(?))";

export function entryOf(ledger: Ledger, row: Row): Entry {
  const record = ledger.recordOf(row);
  const { id, type: kind, error, tags, source, path } = record;
  const content =
    record.type === "lesson"
      ? {
          code: record.failing,
          fix: describeFix(record.failing, record.fixed),
          isGuess: isGuess(record) || undefined,
          line: record.line,
          commit: record.commit,
          test: record.test,
        }
      : { code: record.code };
  const { state, times } = row;
  const at = new Date(row.at).toISOString();
  return {
    id,
    kind,
    state,
    ...content,
    error,
    tags,
    source,
    path,
    at,
    times,
    isGlobal: row.project === GLOBAL,
  };
}

/** The record with this id, or the only one whose id starts so. */
export function resolveId(ledger: Ledger, projects: readonly string[], typed: string): Row {
  const id = typed.trim().toLowerCase();
  const select = ledger.database.sql<Row>(
    `${SELECT_ROW} WHERE project = ? AND id BETWEEN ? AND ? LIMIT 4`,
  );
  const rows =
    id.length < MIN_ID_PREFIX
      ? []
      : projects.flatMap((project) => select.all(project, id, `${id}g`));
  const ids = [...new Set(rows.map((row) => row.id))];
  if (ids.length === 1) return rows[0]!;
  const shown = JSON.stringify(clip(typed, 40));
  throw ids.length === 0
    ? new InputError(
        "unknown_lesson",
        `No lesson ${shown} in this project; nothing changed. Use the id that a warning or the list of lessons gives.`,
      )
    : new InputError(
        "ambiguous_lesson",
        `${shown} starts several ids (${ids.join(", ")}); nothing changed.`,
      );
}

/** Newest first. */
export function listEntries(
  ledger: Ledger,
  projects: readonly string[],
  { search = "", all = false, limit = 50, offset = 0 }: ListOptions,
  except: readonly string[] = [],
): { entries: Entry[]; total: number } {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const warns = all ? "" : "AND type != 'success' AND state = 'active'";
  const { database } = ledger;
  const chosen = `WHERE ${IN_PROJECTS} ${warns} AND id NOT IN (SELECT value FROM json_each(?))`;
  const names = [JSON.stringify(projects), JSON.stringify(except)];
  const page = database.sql<Row>(
    `${SELECT_ROW} ${chosen} ORDER BY at DESC, latest DESC LIMIT ? OFFSET ?`,
  );
  const entries = (rows: Row[]) => rows.map((row) => entryOf(ledger, row));
  if (words.length === 0) {
    const total = database
      .sql<number>(`SELECT count(*) FROM records ${chosen}`)
      .pluck()
      .get(...names)!;
    return { entries: entries(page.all(...names, Math.min(limit, total), offset)), total };
  }
  const found = page.all(...names, -1, 0).filter((row) => mentions(ledger.recordOf(row), words));
  return { entries: entries(found.slice(offset, offset + limit)), total: found.length };
}

function mentions(record: CodeRecord, words: string[]): boolean {
  const code =
    record.type === "lesson" ? [record.failing, record.fixed, record.commit] : [record.code];
  const text = [record.id, record.error, record.path, ...record.tags, ...code]
    .join("\n")
    .toLowerCase();
  return words.every((word) => text.includes(word));
}

/** The most similar records, then the newest. A fixed failure is shown as its lesson. */
export function nearestEntries(
  ledger: Ledger,
  projects: readonly string[],
  code: Code,
  limit: number,
  isSilenced?: (row: Row) => boolean,
): (Entry & { similarity: number })[] {
  const tag = tagOf(code);
  // Extra, because some will turn out to be repeats or to warn no more.
  const options = { limit: 3 * limit + 8 };
  const neighbours = projects
    .flatMap((project) => TAG_GROUPS.map((group) => ledger.index(project).tags(group)))
    .flatMap((index) => index.nearest(tag, options))
    .sort((a, b) => b.overlap - a.overlap || b.id - a.id);
  const found = new Map<number, Entry & { similarity: number }>();
  for (const { id: ref, overlap } of neighbours) {
    if (found.size === limit) break;
    const row = ledger.row(ref);
    const shown = row.state === "fixed" ? ledger.lessonsFrom(row.project, row.id)[0] : row;
    if (shown?.state !== "active" || found.has(shown.ref) || isSilenced?.(shown)) continue;
    found.set(shown.ref, { ...entryOf(ledger, shown), similarity: overlap });
  }
  return [...found.values()];
}

export function countEntries(ledger: Ledger, projects: readonly string[]): Omit<Stats, "shared"> {
  return ledger.database
    .sql<Omit<Stats, "shared">>(
      `SELECT count(*) FILTER (WHERE type = 'lesson' AND state = 'active') AS lessons,
         count(*) FILTER (WHERE type = 'failure' AND state = 'active') AS openFailures,
         count(*) FILTER (WHERE type = 'success') AS successes,
         count(*) FILTER (WHERE state = 'dismissed') AS dismissed,
         count(*) FILTER (WHERE state = 'undone') AS undone,
         count(*) FILTER (WHERE project = '${GLOBAL}' AND type != 'success' AND state = 'active') AS global
       FROM records WHERE ${IN_PROJECTS}`,
    )
    .get(JSON.stringify(projects))!;
}
