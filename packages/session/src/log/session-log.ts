import type { Notice } from "../events.ts";
import type { Entry, EntryData, EntryKind } from "./entries.ts";
import type { LogStore } from "./log-store.ts";

/** How far back loops and lessons look, so that an event costs no more in a long session. */
export const REMEMBERED_RUNS = 200;

export interface Writer {
  /** The session's number. */
  session: number;
  subagent: string;
  at: number;
  callId: string | undefined;
}

export interface Placing {
  project?: { id: string; root: string | undefined };
  /** Only one entry of a session can have it. */
  eventId?: string | undefined;
  /** A notice that the agent has yet to hear. */
  waiting?: Notice;
}

export interface Question {
  /** Only entries after this one. */
  after?: number;
  /** Only entries from this time on. */
  since?: number;
  root?: string | undefined;
  /** Only entries about this file. */
  path?: string;
  /** Only the agent whose event this is, and not the rest of its session. */
  ofThisAgent?: boolean;
  /** Only so many, from the end. */
  last?: number;
}

/** One session's log, as one event sees it. What it appends carries that event's agent and time. */
export class SessionLog {
  constructor(
    readonly store: LogStore,
    readonly writer: Writer,
  ) {}

  append<Kind extends EntryKind>(
    kind: Kind,
    data: EntryData[Kind],
    { project, eventId, waiting }: Placing = {},
  ): Entry<Kind> {
    const { session, subagent, at, callId = null } = this.writer;
    const entry = { kind, session, subagent, at, callId, root: project?.root ?? null };
    const db = this.store.database;
    const insert = `INSERT INTO log VALUES
      (NULL, @session, @subagent, @at, @kind, @project, @root, @callId, @eventId, @data, @waiting)`;
    const { lastInsertRowid } = db.write(() =>
      db.sql(insert).run({
        ...entry,
        project: project?.id ?? null,
        eventId: eventId ?? null,
        data: JSON.stringify(data),
        waiting: waiting ? JSON.stringify(waiting) : null,
      }),
    );
    return { ...entry, seq: Number(lastInsertRowid), data } as Entry<Kind>;
  }

  /** Oldest first. */
  find<Kind extends EntryKind>(kind: Kind, question: Question = {}): Entry<Kind>[] {
    const { after = 0, since = 0, root = null, path = null, ofThisAgent, last = -1 } = question;
    const { session } = this.writer;
    const subagent = ofThisAgent ? this.writer.subagent : null;
    return this.store
      .select<Kind>(
        `session = @session AND kind = @kind AND seq > @after AND at >= @since
         AND (@root IS NULL OR root = @root) AND (@subagent IS NULL OR subagent = @subagent)
         AND (@path IS NULL OR data ->> 'path' = @path) ORDER BY seq DESC LIMIT @last`,
        { session, kind, after, since, root, path, subagent, last },
      )
      .reverse();
  }

  last<Kind extends EntryKind>(kind: Kind, question: Question = {}): Entry<Kind> | undefined {
    return this.find(kind, { ...question, last: 1 })[0];
  }

  /** This agent's latest entry, of any kind. */
  latest(): Entry | undefined {
    const { session, subagent } = this.writer;
    return this.store.select(
      "session = ? AND subagent = ? ORDER BY seq DESC LIMIT 1",
      session,
      subagent,
    )[0];
  }

  /** The entry that told of a call before it began, if it is among the latest. */
  announcementOf(callId: string): Entry<"before-command"> | undefined {
    return this.find("before-command", { last: 50 }).findLast((entry) => entry.callId === callId);
  }

  hasEvent(eventId: string): boolean {
    return (
      this.store.select("session = ? AND event_id = ?", this.writer.session, eventId).length > 0
    );
  }

  /** The notices that wait for this agent. Each is given once, however many processes ask. */
  takeWaiting(): Notice[] {
    const db = this.store.database;
    const { session, subagent } = this.writer;
    const rows = "log INDEXED BY log_waiting";
    const ours = "waiting IS NOT NULL AND session = ? AND subagent = ?";
    const read = (): string[] =>
      db
        .sql<string>(`SELECT waiting FROM ${rows} WHERE ${ours} ORDER BY seq`)
        .pluck()
        .all(session, subagent);
    if (db.read(read).length === 0) return [];
    return db.write(() => {
      const notices = read().map((notice): Notice => JSON.parse(notice));
      db.sql(`UPDATE ${rows} SET waiting = NULL WHERE ${ours}`).run(session, subagent);
      return notices;
    });
  }
}
