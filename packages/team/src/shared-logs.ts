// Every question that is put to the database. None relies on a session, so a pooler may stand between.
import type { Member } from "@x/mindmap";
import { HindbrainError } from "@x/store/errors";
import { BATCH, type SharedEntry } from "@x/store/replica";
import type { Address } from "./address.ts";
import { Connection } from "./connection.ts";
import { MIGRATIONS } from "./schema.ts";

export type LogName = "lessons" | "maps" | "comments";

/** A log as it stands. */
export interface LogState {
  project: number;
  token: string;
  /** The position of its last entry. */
  last: number;
  /** The name of the entry at the position that was asked about. */
  mark: string | null;
  canWrite: boolean;
  isStandby: boolean;
}

export interface Joined {
  /** Nobody had joined a project of this name. */
  isNew: boolean;
  /** The names of the database's other projects. */
  otherProjects: string[];
}

export interface PlacedEntry extends SharedEntry {
  position: number;
  mark: string;
}

export interface MemberRow {
  person: string;
  machine: string;
  /** The database's role, which unlike the two names above cannot be made up. */
  role: string;
  sharesMaps: boolean;
  takesComments: boolean;
  /** Entries about lessons that it had not read when it was last seen, or that came since. */
  behind: number;
  /** By the database's clock. */
  secondsAgo: number;
}

/** Entries that a store takes under one lock. */
const PAGE = 500;
const MEMBERS_LISTED = 50;
const MARK = "origin || ' ' || number";

/** One project's logs in a team's database. */
export class SharedLogs {
  readonly connection: Connection;
  readonly #address: Address;
  readonly #name: string;

  constructor(address: Address, name: string) {
    this.connection = new Connection(address);
    this.#address = address;
    this.#name = name;
  }

  /** Makes the schema and the project where they are missing, and asks for no right otherwise. */
  async create(): Promise<Joined> {
    const { connection } = this;
    await connection.query("BEGIN; SELECT pg_advisory_xact_lock(hashtext('hindbrain'))");
    // The catalogue is open to all, so a missing grant is not taken for a missing schema.
    const [hasSchema] = await connection.query(
      "SELECT FROM pg_tables WHERE schemaname = 'hindbrain' AND tablename = 'version'",
    );
    const [{ version } = { version: 0 }] = hasSchema
      ? await connection.query<{ version: number }>("SELECT version FROM hindbrain.version")
      : [];
    if (version < MIGRATIONS.length) {
      const done = `UPDATE hindbrain.version SET version = ${MIGRATIONS.length}`;
      await connection.query([...MIGRATIONS.slice(version), done].join("\n"));
    }
    await connection.query("COMMIT");
    this.#requireVersion(Math.max(version, MIGRATIONS.length));
    const known = await connection.query<{ name: string }>("SELECT name FROM hindbrain.projects");
    const otherProjects = known.map(({ name }) => name).filter((name) => name !== this.#name);
    const isNew = otherProjects.length === known.length;
    if (isNew) await connection.query("SELECT hindbrain.add_project($1)", [this.#name]);
    return { isNew, otherProjects };
  }

  /** A few seeks in an index, however long the log. */
  async stateOf(log: LogName, position: number): Promise<LogState> {
    const ofLog = "FROM hindbrain.entries WHERE project = projects.id AND log = $2";
    const [row] = await this.connection.query<LogState & { version: number }>(
      `SELECT id AS project, token, (SELECT version FROM hindbrain.version),
         coalesce((SELECT position ${ofLog} ORDER BY position DESC LIMIT 1), 0)::float8 AS last,
         (SELECT ${MARK} ${ofLog} AND position = $3) AS mark,
         has_function_privilege('hindbrain.push(integer, text, json)', 'EXECUTE')
           AND current_setting('transaction_read_only') = 'off' AS "canWrite",
         pg_is_in_recovery() AS "isStandby"
       FROM hindbrain.projects WHERE name = $1`,
      [this.#name, log, position],
    );
    if (!row) {
      const message = `Nobody has joined ${this.#name} to ${this.#address.shown}, so nothing of it is shared.`;
      throw new HindbrainError("team_not_joined", message);
    }
    this.#requireVersion(row.version);
    return row;
  }

  /** The next entries after a position: at least one, if there are any. */
  pull(project: number, log: LogName, after: number): Promise<PlacedEntry[]> {
    const length = "coalesce(octet_length(body), 0)";
    return this.connection.query(
      `SELECT position::float8, origin, number::float8, kind, subject, format, body, ${MARK} AS mark
       FROM (SELECT *, sum(${length}) OVER (ORDER BY position) - ${length} AS before
             FROM (SELECT * FROM hindbrain.entries WHERE project = $1 AND log = $2 AND position > $3
                   ORDER BY position LIMIT ${PAGE}) AS page) AS measured
       WHERE before < ${BATCH.characters} ORDER BY 1`,
      [project, log, after],
    );
  }

  /** Returns how many were new. */
  async push(project: number, log: LogName, entries: SharedEntry[]): Promise<number> {
    const [row] = await this.connection.query<{ added: number }>(
      "SELECT hindbrain.push($1, $2, $3) AS added",
      [project, log, JSON.stringify(entries)],
    );
    return row!.added;
  }

  async checkIn(project: number, member: Member, sharesMaps: boolean, position: number) {
    const { person, machine, takesComments = false } = member;
    const values = [project, person, machine, sharesMaps, takesComments, position];
    await this.connection.query("SELECT hindbrain.check_in($1, $2, $3, $4, $5, $6)", values);
  }

  async checkOut(project: number, { person, machine }: Member): Promise<void> {
    const values = [project, person, machine];
    await this.connection.query("SELECT hindbrain.check_out($1, $2, $3)", values);
  }

  /** Those seen last, and how many there are in all. */
  async members(project: number): Promise<{ members: MemberRow[]; memberCount: number }> {
    const rows = await this.connection.query<MemberRow & { total: number }>(
      `SELECT person, machine, role, shares_maps AS "sharesMaps", takes_comments AS "takesComments",
         (SELECT count(*) FROM hindbrain.entries
          WHERE project = $1 AND log = 'lessons' AND position > recent.position)::int AS behind,
         extract(epoch FROM now() - seen_at)::int AS "secondsAgo", total
       FROM (SELECT *, count(*) OVER ()::int AS total FROM hindbrain.members WHERE project = $1
             ORDER BY seen_at DESC LIMIT ${MEMBERS_LISTED}) AS recent
       ORDER BY seen_at DESC`,
      [project],
    );
    return { members: rows.map(({ total: _, ...row }) => row), memberCount: rows[0]?.total ?? 0 };
  }

  async countAfter(project: number, log: LogName, position: number): Promise<number> {
    const [row] = await this.connection.query<{ count: number }>(
      "SELECT count(*)::int FROM hindbrain.entries WHERE project = $1 AND log = $2 AND position > $3",
      [project, log, position],
    );
    return row!.count;
  }

  #requireVersion(version: number): void {
    if (version === MIGRATIONS.length) return;
    const fix =
      version > MIGRATIONS.length
        ? "was set up by a newer version of Hindbrain. Upgrade this one"
        : "has an older schema. Its owner must join again, which migrates it";
    throw new HindbrainError("team_schema", `${this.#address.shown} ${fix}.`);
  }
}
