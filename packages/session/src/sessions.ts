import { setImmediate as nextTurn } from "node:timers/promises";
import { errorCode, errorMessage } from "@x/store/errors";
import { expandHome } from "@x/store/files";
import { findProject, type Project } from "@x/workspace/project";
import type { Notice, SessionEvent } from "./events.ts";
import { Faculties } from "./faculties.ts";
import { markGap, takeGap } from "./log/gaps.ts";
import { DEFAULT_FOLDER, LogStore } from "./log/log-store.ts";
import { SessionLog } from "./log/session-log.ts";
import type { SessionsOptions } from "./options.ts";
import { readEvent } from "./record/read-event.ts";
import type { Recorded, Recorder } from "./record/record.ts";
import { Reply } from "./reply.ts";
import { Session, UNNAMED_CLIENT } from "./session.ts";
import type { SessionSettings } from "./settings.ts";
import type { Watcher } from "./watcher.ts";
import { WATCHERS } from "./watchers/index.ts";

const DEADLINE_MS = 2000;
/** Work that has missed its deadline may go on this long, where the process does. */
const LATE_WORK_MS = 60_000;

/** Follows any number of sessions: their events in, notices out. */
export class Sessions {
  readonly #options: SessionsOptions;
  readonly #folder: string;
  readonly #deadlineMs: number;
  readonly #faculties: Faculties;
  readonly #closing = new AbortController();
  /** The end of each session's unfinished work. One session's events are worked on in order. */
  readonly #queues = new Map<number, Promise<unknown>>();
  /** The same for its watchers that can wait, which hold up no other. */
  readonly #laterQueues = new Map<number, Promise<unknown>>();
  #store: LogStore | undefined;

  constructor(options: SessionsOptions = {}) {
    this.#options = options;
    this.#folder = expandHome(options.folder || DEFAULT_FOLDER);
    this.#deadlineMs = options.deadlineMs ?? DEADLINE_MS;
    // Nothing can interrupt a wait for a lock, and an event may meet several.
    this.#faculties = new Faculties(options, this.#deadlineMs / 8);
  }

  /**
   * Records an event, and gives what there is to say within the deadline. Work that takes longer
   * goes on, and its notices come with a later event. It never rejects.
   */
  async handle(event: SessionEvent, { deadlineMs = this.#deadlineMs } = {}): Promise<Notice[]> {
    let timer: NodeJS.Timeout | undefined;
    const deadline = new Promise((resolve) => {
      timer = setTimeout(resolve, deadlineMs);
    });
    try {
      const begun = await this.#begin(event);
      if (!begun) return [];
      const reply = new Reply(event, begun.session);
      const watching = inTurn(this.#queues, begun.session, () => this.#watch(begun, reply));
      await Promise.race([watching, deadline]);
      return reply.send((error) => this.#report("taking the notices that wait", error));
    } catch (error) {
      this.#report("reading an event", error);
      this.#markGap(event);
      return [];
    } finally {
      clearTimeout(timer);
    }
  }

  /** Gives unfinished work `graceMs` more, marks a gap for what is still not done, and closes the stores. */
  async close({ graceMs = 0 } = {}): Promise<void> {
    const timer = setTimeout(() => this.#closing.abort(), graceMs);
    await Promise.all(this.#queues.values());
    await Promise.all(this.#laterQueues.values());
    clearTimeout(timer);
    await this.#faculties.close();
    this.#store?.database.close();
    this.#store = undefined;
  }

  /** Logs an event. Undefined if it has been delivered before. */
  async #begin(given: SessionEvent): Promise<Begun | undefined> {
    const event = this.#withItsCommand(given);
    const at = Math.round(event.at ?? Date.now());
    const project = findProject(event.folder);
    const { settings: chosen = {} } = this.#options;
    const settings = (of: Project): SessionSettings =>
      typeof chosen === "function" ? chosen(of, event.client) : chosen;
    const recorder = await readEvent(event, project, () => settings(project).record === true);
    let written: Written | undefined;
    let isLogged = true;
    try {
      this.#log().expire(at);
      written = this.#write(this.#log(), event, at, recorder);
      const lost = written ? takeGap(this.#folder, nameOf(event)) : 0;
      const reason = `events that could not be recorded: ${lost}`;
      if (lost > 0) written?.log.append("gap", { reason }, { project });
    } catch (error) {
      this.#report("recording an event", error);
      this.#markGap(event);
      // An alarm needs no memory, so it can still be given.
      written = this.#write(new LogStore(undefined), event, at, recorder);
      isLogged = false;
    }
    if (!written) return undefined;
    const signal = AbortSignal.any([
      this.#closing.signal,
      AbortSignal.timeout(Math.max(LATE_WORK_MS, this.#deadlineMs)),
    ]);
    const faculties = this.#faculties;
    const session = new Session({
      source: event,
      project,
      log: written.log,
      faculties,
      settings,
      signal,
      learnElsewhere: this.#options.learnElsewhere,
      staysOpen: this.#options.staysOpen === true,
      deadlineMs: this.#deadlineMs,
    });
    return { event: written.event, session, isLogged };
  }

  /** The end of a background command may name only its call. */
  #withItsCommand(event: SessionEvent): SessionEvent {
    if (event.kind !== "command" || event.command !== "" || !event.callId) return event;
    const session = this.#log().session(event.client || UNNAMED_CLIENT, event.session)?.number ?? 0;
    const where = "session = ? AND kind = 'before-command' AND call_id = ?";
    const line = this.#log().select<"before-command">(where, session, event.callId)[0]?.data.line;
    return line ? { ...event, ...line } : { ...event, kind: "other" };
  }

  #log(): LogStore {
    this.#store ??= new LogStore(this.#folder, this.#deadlineMs / 2);
    return this.#store;
  }

  #write(
    store: LogStore,
    event: SessionEvent,
    at: number,
    recorder: Recorder,
  ): Written | undefined {
    return store.database.write(() => {
      const session = store.touch(event.client || UNNAMED_CLIENT, event.session, at, event.pid);
      const log = new SessionLog(store, {
        session,
        subagent: event.subagent ?? "",
        at,
        callId: event.callId,
      });
      return event.id !== undefined && log.hasEvent(event.id)
        ? undefined
        : { log, event: recorder(log) };
    });
  }

  async #watch(begun: Begun, reply: Reply): Promise<void> {
    const { event, session, isLogged } = begun;
    for (const watcher of [...WATCHERS, ...(this.#options.watchers ?? [])]) {
      if (!watcher.takesAnyEvent && !watcher.on.includes(event.kind)) continue;
      if (!isLogged && !watcher.worksWithoutLog) continue;
      const run = (): Promise<void> => this.#run(watcher, begun, reply);
      if (!watcher.canWait || !session.staysOpen) {
        await run();
        continue;
      }
      // The reply leaves first.
      const later = inTurn(this.#laterQueues, session, () => nextTurn().then(run));
      if (!watcher.canWait(event)) await later;
    }
  }

  async #run(watcher: Watcher, begun: Begun, reply: Reply): Promise<void> {
    const { event, session } = begun;
    try {
      const findings = await unlessAborted(session.signal, () => watcher.run(event, session));
      for (const finding of findings) reply.add(finding);
    } catch (error) {
      const isLate = session.signal.aborted;
      if (!begun.isLate && errorCode(error) !== "store_indexing")
        this.#report(watcher.doing, isLate ? new Error("The deadline passed.") : error);
      if (watcher.keepsRecord && !begun.hasGap) this.#markGap(event);
      begun.isLate = isLate;
      begun.hasGap ||= watcher.keepsRecord;
    }
  }

  #markGap(event: SessionEvent): void {
    try {
      markGap(this.#folder, nameOf(event));
    } catch (error) {
      this.#report("marking a gap", error);
    }
  }

  #report(doing: string, error: unknown): void {
    this.#options.onError?.(`While ${doing}: ${errorMessage(error)}`, error);
  }
}

interface Written {
  log: SessionLog;
  event: Recorded;
}

interface Begun {
  event: Recorded;
  session: Session;
  isLogged: boolean;
  /** Lateness and a gap are each reported once, however many watchers meet them. */
  isLate?: boolean;
  hasGap?: boolean;
}

/** Gives up on `work` when the signal strikes, whether or not the work heeds it. */
async function unlessAborted<Result>(
  signal: AbortSignal,
  work: () => Promise<Result>,
): Promise<Result> {
  signal.throwIfAborted();
  let giveUp = (): void => {};
  const aborted = new Promise<never>((_, reject) => {
    giveUp = () => reject(signal.reason);
  });
  signal.addEventListener("abort", giveUp);
  try {
    return await Promise.race([work(), aborted]);
  } finally {
    signal.removeEventListener("abort", giveUp);
  }
}

/** Runs `work` once the session's earlier work in `queues` is done. */
function inTurn(
  queues: Map<number, Promise<unknown>>,
  { log }: Session,
  work: () => Promise<unknown>,
): Promise<unknown> {
  const { session } = log.writer;
  const done = Promise.resolve(queues.get(session))
    .then(work)
    .finally(() => queues.get(session) === done && queues.delete(session));
  queues.set(session, done);
  return done;
}

function nameOf({ client = UNNAMED_CLIENT, session }: SessionEvent): string {
  return `${client}:${session}`;
}

export function openSessions(options: SessionsOptions = {}): Sessions {
  return new Sessions(options);
}
