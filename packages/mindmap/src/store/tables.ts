import type { Database } from "@x/store";
import { InputError } from "@x/store/errors";
import { nearest } from "@x/text";
import type { Actor, MapHeader } from "../document.ts";
import { quoted, readId } from "../input.ts";
import type { LogEntry } from "../log.ts";
import { Draft, type EditContext, type Outcome } from "../operations/draft.ts";
import type { Place } from "./place.ts";
import { NO_COUNTS } from "./rollup.ts";
import { SqlState } from "./sql-state.ts";
import { notOurs } from "./team/messages.ts";

export interface OpenMap {
  state: SqlState;
  /** The real path that the map's files are relative to. */
  folder: string | undefined;
  toldSeq: number;
}

export interface Saved extends Outcome {
  mindmapId: string;
  workspacePath?: string;
}

interface MapsRow {
  number: number;
  header: string;
  counts: string;
  folder: string | null;
  told_seq: number;
}

/** Opening maps and appending to their logs. Every method runs inside its caller's transaction. */
export class Tables {
  readonly database: Database;
  readonly #now: () => number;

  constructor(database: Database, now: () => number) {
    this.database = database;
    this.#now = now;
  }

  find(id: string): OpenMap | undefined {
    const row = this.database
      .sql<MapsRow>("SELECT number, header, counts, folder, told_seq FROM maps WHERE id = ?")
      .get(readId(id, "mindmapId"));
    if (!row) return undefined;
    const state = new SqlState(
      this.database,
      row.number,
      JSON.parse(row.header),
      JSON.parse(row.counts),
    );
    return { state, folder: row.folder ?? undefined, toldSeq: row.told_seq };
  }

  open(id: string): OpenMap {
    const map = this.find(id);
    if (map) return map;
    const recent = this.database
      .sql<{ id: string; title: string }>(
        "SELECT id, header ->> 'title' AS title FROM maps ORDER BY updated_at DESC LIMIT 200",
      )
      .all();
    const titles = new Map(recent.map((row) => [row.id, quoted(row.title, 40)]));
    const choices = nearest(id, titles.keys()).map((choice) => `${choice} ${titles.get(choice)}`);
    const advice =
      choices.length > 0 ? `The closest ids are: ${choices.join(", ")}.` : "There are none yet.";
    throw new InputError("unknown_mindmap", `Mindmap ${quoted(id)} was not found. ${advice}`);
  }

  /** A row for a map whose first entry is about to be drafted. */
  start(id: string, place: Place): OpenMap {
    const { lastInsertRowid } = this.database
      .sql(
        `INSERT INTO maps (id, header, seq, updated_at, archived, counts, project, folder, tree, root)
         VALUES (?, '', 0, '', 0, '', ?, ?, ?, ?)`,
      )
      .run(id, place.project ?? null, place.folder ?? null, place.tree ?? null, place.root ?? null);
    const header = { id, seq: 0 } as MapHeader;
    const state = new SqlState(this.database, Number(lastInsertRowid), header, NO_COUNTS);
    return { state, folder: place.folder, toldSeq: 0 };
  }

  context(map: OpenMap, actor: Actor | undefined): EditContext {
    return { actor, now: this.#now(), folder: map.folder };
  }

  draft(map: OpenMap, actor: Actor | undefined): Draft {
    return new Draft(map.state, this.context(map, actor));
  }

  /** Logs an outcome whose patches are already in the tables. `map` is spent after this. */
  append(map: OpenMap, outcome: Outcome): Saved {
    const { id, workspacePath, member } = map.state.header();
    if (outcome.entry && member) throw notOurs(member);
    if (outcome.entry) this.log(map, outcome.entry);
    return { ...outcome, mindmapId: id, workspacePath };
  }

  /** The answer to a call that wrote nothing. */
  unchanged(map: OpenMap): Saved {
    return this.append(map, { nodes: [], warnings: [] });
  }

  /** As `append`, for an entry that may be another member's. */
  log({ state }: OpenMap, entry: LogEntry): void {
    const { seq, timestamp, actor, activity, patches } = entry;
    this.database
      .sql(
        "INSERT INTO log (map, seq, timestamp, actor, activity, patches) VALUES (?, ?, ?, ?, ?, ?)",
      )
      .run(state.number, seq, timestamp, actor, JSON.stringify(activity), JSON.stringify(patches));
    const header = { ...state.header(), seq };
    this.database
      .sql(
        `UPDATE maps SET header = ?, seq = ?, updated_at = ?, archived = ?, counts = ?
         WHERE number = ?`,
      )
      .run(
        JSON.stringify(header),
        seq,
        header.updatedAt,
        Number(header.archivedAt !== undefined),
        JSON.stringify(state.counts),
        state.number,
      );
  }

  /** The entries numbered above `after`, up to and including `until`. */
  entries({ state }: OpenMap, after: number, until: number): LogEntry[] {
    type Row = Omit<LogEntry, "activity" | "patches"> & { activity: string; patches: string };
    return this.database
      .sql<Row>(
        `SELECT seq, timestamp, actor, activity, patches FROM log
         WHERE map = ? AND seq > ? AND seq <= ? ORDER BY seq`,
      )
      .all(state.number, after, until)
      .map((row) => ({
        ...row,
        activity: JSON.parse(row.activity),
        patches: JSON.parse(row.patches),
      }));
  }
}
