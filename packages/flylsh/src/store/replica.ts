// A project's lessons, as one replica of a team's shared log.
//
// Every replica replays the shared log in its order, its own entries included. That is what makes
// the last dismissal or undoing win everywhere, whatever the machines' clocks say.
import { randomUUID } from "node:crypto";
import { isAbsolute } from "node:path";
import { redact } from "@x/secrets/redact";
import { InputError } from "@x/store/errors";
import {
  BATCH,
  type Batch,
  type Page,
  type Replica,
  type SharedEntry,
  StoredCursor,
  takeEach,
} from "@x/store/replica";
import { contentId } from "../hash.ts";
import { type CodeRecord, type Event, isGuess, type Lesson, type State } from "./events.ts";
import { bury, setStateOfFix, sourcesOf } from "./forgetting.ts";
import type { Ledger } from "./ledger.ts";
import { parseRecord, parseState, parseVeto } from "./portable-parser.ts";
import { scrubbed } from "./scrubbing.ts";

/** As in the index `log_due`. */
const IS_DUE = "NOT is_shared AND type NOT IN ('success', 'bookmark')";
const EFFECTS: Record<string, SharedEntry["effect"]> = { forgotten: "erase", relearned: "revive" };

interface DueRow {
  seq: number;
  at: number;
  event: string;
  origin: string | null;
  number: number | null;
}

export class LessonReplica implements Replica {
  readonly format = 1;
  readonly #ledger: Ledger;
  readonly #folder: string;
  readonly #project: string;
  readonly #cursor: StoredCursor;

  /** @internal */
  constructor(ledger: Ledger, folder: string, project: string) {
    this.#ledger = ledger;
    this.#folder = folder;
    this.#project = project;
    this.#cursor = new StoredCursor(ledger.database, project, "lessons");
  }

  cursor(): string | undefined {
    return this.#ledger.read(() => this.#cursor.get());
  }

  restart(cursor: string): void {
    this.#ledger.write(() => {
      this.#sql("UPDATE log SET is_shared = 0 WHERE project = ? AND is_shared").run(this.#project);
      this.#cursor.set(cursor);
    });
  }

  countDue(): number {
    const count = this.#sql<number>(
      `SELECT count(*) FROM log INDEXED BY log_due WHERE project = ? AND ${IS_DUE}`,
    );
    return this.#ledger.read(() => count.pluck().get(this.#project)!);
  }

  due(): Batch | undefined {
    const select = this.#sql<DueRow>(
      `SELECT seq, at, event, origin, number FROM log INDEXED BY log_due
       WHERE project = ? AND ${IS_DUE} ORDER BY seq LIMIT ${BATCH.entries}`,
    );
    if (!this.#ledger.read(() => select.get(this.#project))) return undefined;
    const rows: DueRow[] = [];
    this.#ledger.write(() => {
      let length = 0;
      for (const row of select.iterate(this.#project)) {
        rows.push(row);
        length += row.event.length;
        if (length > BATCH.characters) break;
      }
      this.#name(rows.filter(({ origin }) => origin === null));
    });
    const seqs = JSON.stringify(rows.map(({ seq }) => seq));
    const mark = "UPDATE log SET is_shared = 1 WHERE seq IN (SELECT value FROM json_each(?))";
    return {
      entries: this.#ledger.read(() => rows.flatMap((row) => this.#entryOf(row) ?? [])),
      acknowledge: () => void this.#ledger.write(() => this.#sql(mark).run(seqs)),
    };
  }

  take({ entries, from, to }: Page): void {
    // Erasing costs a pass over the project, so it is done for many at once.
    const doomed = new Map<string, SharedEntry>();
    let hasErased = false;
    const erase = (): void => {
      if (doomed.size > 0) hasErased = this.#erase(doomed) || hasErased;
      doomed.clear();
    };
    this.#ledger.write(() => {
      if (this.#cursor.get() !== from) return;
      const problems = takeEach(entries, this.format, (entry, body) => {
        const { kind, subject: id } = entry;
        if (!/^[\da-f]{12,64}$/.test(id)) throw new InputError("bad_import", "its id is malformed");
        if (kind === "forgotten") {
          if (this.#isLastWord(entry)) doomed.set(id, entry);
        } else if (kind === "relearned") {
          if (doomed.has(id)) erase();
          if (this.#isLastWord(entry)) this.#record({ type: kind, id }, entry);
        } else if (!doomed.has(id) && !this.#ledger.isForgotten(this.#project, id)) {
          this.#merge(entry, Object(body));
        }
      });
      erase();
      this.#cursor.set(to(problems));
    });
    if (hasErased) this.#ledger.database.purge();
  }

  /**
   * Names entries before they are first sent, so that a second try has the same names. The origin
   * is new each time: a store that was copied or restored would use a lasting one's numbers twice.
   * What every clone learns from the history is named by its content, and so is stored once.
   */
  #name(rows: DueRow[]): void {
    const batch = randomUUID();
    for (const row of rows) {
      const event: Event = JSON.parse(row.event);
      const isCommon = event.type === "lesson" && event.source === "history";
      row.origin = isCommon ? contentId(event.id, event.commit ?? "") : batch;
      row.number = isCommon ? Number(event.test !== undefined) : row.seq;
      const update = this.#sql("UPDATE log SET origin = ?, number = ? WHERE seq = ?");
      update.run(row.origin, row.number, row.seq);
    }
  }

  /** Undefined for what stays here: as in an export, that is all but lessons and open failures. */
  #entryOf({ event: stored, at, origin, number }: DueRow): SharedEntry | undefined {
    const { id, ...event } = scrubbed<Event>(JSON.parse(stored));
    const effect = EFFECTS[event.type];
    const row = this.#ledger.find(this.#project, id);
    if (event.type === "written") return undefined;
    if (!effect && event.type !== "caution" && (!row || row.type === "success")) return undefined;
    if (event.type === "failure" && row?.state !== "active") return undefined;
    if ("path" in event && event.path && isAbsolute(event.path)) event.path = undefined;
    if (event.type === "lesson" && event.test) event.test.name = redact(event.test.name);
    const body = JSON.stringify({ ...event, at: new Date(at).toISOString() });
    const { format } = this;
    return {
      origin: origin!,
      number: number!,
      kind: event.type,
      subject: id,
      format,
      body,
      effect,
    };
  }

  #merge(entry: SharedEntry, fields: Record<string, unknown>): void {
    const [ledger, project, { kind, subject: id }] = [this.#ledger, this.#project, entry];
    const known = ledger.find(project, id);
    if (kind === "lesson" || kind === "failure") {
      const { record, at } = parseRecord({ ...fields, type: kind });
      if (!known || isSurer(record, ledger.recordOf(known))) {
        // A clock that is ahead must not make it the newest for good.
        this.#record({ ...record, id }, entry, Math.min(at ?? Infinity, ledger.now()));
      } else if (known.state !== "active" && known.state !== "dismissed") {
        this.#setState(id, "active", entry);
      }
    } else if (kind === "state") {
      const state = parseState(fields);
      if (!known) return;
      if (state === "active" || state === "dismissed") {
        setStateOfFix(ledger, [known], state, (row) => {
          if (row.state !== state) this.#setState(row.id, state, entry);
        });
      } else if (known.state !== state && known.state !== "dismissed") {
        this.#setState(id, state, entry);
      }
    } else if (kind === "caution") {
      const isDismissed = fields.isDismissed === true;
      if (ledger.events(project, id, kind).at(-1)?.isDismissed !== isDismissed) {
        this.#record({ type: kind, id, isDismissed }, entry);
      }
    } else if (kind === "veto") {
      const veto = scrubbed({ type: kind, id, ...parseVeto(fields) });
      const isNew = () => ledger.events(project, id, kind).every(({ code }) => code !== veto.code);
      if (known && isNew()) this.#record(veto, entry);
    } else {
      throw new InputError("bad_import", "its kind is unknown");
    }
  }

  #setState(id: string, state: State, cause: SharedEntry): void {
    // Only an entry that says just this may be sent again under the cause's name.
    const isSame = cause.kind === "state" && cause.subject === id;
    const origin = isSame ? cause.origin : `${cause.origin} ${id}`;
    this.#record({ type: "state", id, state }, { ...cause, origin });
  }

  #record(event: Event, { origin, number }: SharedEntry, at?: number): void {
    const seq = this.#ledger.append(this.#project, event, at);
    const update = "UPDATE log SET origin = ?, number = ?, is_shared = 1 WHERE seq = ?";
    this.#sql(update).run(origin, number, seq);
  }

  /**
   * Whether a forgetting or relearning is to be done here. One of our own has been done already,
   * and one of ours that has not come back yet is later in the shared log.
   */
  #isLastWord({ subject, origin, number }: SharedEntry): boolean {
    const ours = "project = :project AND id = :subject AND type IN ('forgotten', 'relearned')";
    const values = { project: this.#project, subject, origin, number };
    const own = `UPDATE log SET is_shared = 1 WHERE ${ours} AND origin = :origin AND number = :number`;
    if (this.#sql(own).run(values).changes > 0) return false;
    return !this.#sql(`SELECT 1 FROM log WHERE ${ours} AND NOT is_shared`).get(values);
  }

  /** Returns whether there was any text to erase. */
  #erase(tombstones: Map<string, SharedEntry>): boolean {
    const [ledger, project] = [this.#ledger, this.#project];
    const rows = [...tombstones.keys()].flatMap((id) => ledger.find(project, id) ?? []);
    // This machine may have cut the same lesson from code of its own.
    const sources = rows.flatMap((row) => sourcesOf(ledger, row));
    if (rows.length > 0) {
      const ids = [...rows.map(({ id }) => id), ...sources];
      bury(ledger, this.#folder, project, ids, (id) => !tombstones.has(id));
    }
    for (const [id, entry] of tombstones) this.#record({ type: "forgotten", id }, entry);
    return rows.length > 0;
  }

  #sql<Row>(text: string) {
    return this.#ledger.database.sql<Row>(text);
  }
}

/** Whether another telling of a lesson names its test where ours does not, or is no guess. */
function isSurer(theirs: CodeRecord, ours: CodeRecord): theirs is Lesson {
  if (theirs.type !== "lesson" || ours.type !== "lesson" || isGuess(theirs)) return false;
  return isGuess(ours) || (theirs.test !== undefined && ours.test === undefined);
}
