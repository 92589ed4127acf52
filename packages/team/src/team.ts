import { openReflexStore, type ReflexStore } from "@x/flylsh/node";
import type { Member } from "@x/mindmap";
import { MindmapStore } from "@x/mindmap/node";
import type { Project } from "@x/workspace/project";
import { readAddress } from "./address.ts";
import { cursorOf, exchange, type Log } from "./exchange.ts";
import { type FollowOptions, follow } from "./follow.ts";
import {
  type Joined,
  type LogName,
  type LogState,
  type MemberRow,
  SharedLogs,
} from "./shared-logs.ts";

export interface TeamOptions {
  url: string;
  /** The project on this machine. */
  project: Project;
  /** What all machines call it, such as its `remote`. */
  name: string;
  /** This machine. */
  member: Member;
  /** Default `~/.calyx`. */
  lessonsFolder?: string | undefined;
  /** Without this, maps are neither sent nor fetched. */
  maps?:
    | {
        /** Default `~/.synapse/data`. */
        folder?: string;
        /** Also keep copies of the other members' maps. Default: yes. */
        copies?: boolean;
      }
    | undefined;
}

/** Counts of entries. */
export interface Synced {
  sent: number;
  received: number;
  /** False for a role that can only read. What it has to send stays due. */
  canWrite: boolean;
}

/** What this machine knows without asking the database. */
export interface Backlog {
  /** Changes here that the database does not have yet. */
  unsent: number;
  /** Entries that were passed over, and why the last one was. */
  unread: number;
  lastProblem: string | undefined;
}

const CHECK_IN_MS = 60_000;

/** One project on one machine, as a member of a team. Await each call before the next. */
export class Team {
  readonly #shared: SharedLogs;
  readonly #logs: Log[];
  readonly #member: Member;
  readonly #lessons: ReflexStore;
  readonly #maps: MindmapStore | undefined;
  #checkedInAt = Number.NEGATIVE_INFINITY;

  /** @internal */
  constructor(
    shared: SharedLogs,
    logs: Log[],
    member: Member,
    lessons: ReflexStore,
    maps: MindmapStore | undefined,
  ) {
    this.#shared = shared;
    this.#logs = logs;
    this.#member = member;
    this.#lessons = lessons;
    this.#maps = maps;
  }

  /** Creates or migrates the schema, and adds the project. Until someone has, `sync` refuses. */
  async join(): Promise<Joined> {
    const joined = await this.#shared.create();
    // Clears out the members that have long been unseen. The next sync lists this one afresh.
    await this.leave();
    return joined;
  }

  /** Pushes and pulls until both sides have everything. After an error, nothing is lost. */
  sync(): Promise<Synced> {
    return this.#sync(this.#logs);
  }

  /** Keeps syncing, through any outage, until `signal` strikes. */
  async follow(options: FollowOptions): Promise<void> {
    const { connection } = this.#shared;
    const heard = new Set<string | undefined>();
    connection.onNews = (channel) => heard.add(channel?.split("_").at(-1));
    let version = "";
    const changedLogs = async (): Promise<LogName[] | undefined> => {
      const before = version;
      version = `${this.#lessons.version()} ${await this.#maps?.version()}`;
      const logs = this.#logs.filter(
        ({ name, replica }) => heard.has(name) || (version !== before && replica.countDue() > 0),
      );
      const isCutOff = heard.has(undefined);
      heard.clear();
      return isCutOff ? undefined : logs.map(({ name }) => name);
    };
    const sync = async (names?: LogName[]): Promise<void> => {
      const logs = this.#logs.filter(({ name }) => !names || names.includes(name));
      if (!names && !connection.isListening) await this.#listen();
      await this.#sync(logs);
    };
    await follow({ changedLogs, sync }, options);
  }

  backlog(): Backlog {
    const cursors = this.#logs.flatMap(({ replica }) => cursorOf(replica) ?? []);
    return {
      unsent: this.#logs.reduce((sum, { replica }) => sum + replica.countDue(), 0),
      unread: cursors.reduce((sum, { unread }) => sum + unread, 0),
      lastProblem: cursors.find(({ lastProblem }) => lastProblem)?.lastProblem,
    };
  }

  /** Asks the database, and changes nothing. `behind` counts the entries not yet fetched. */
  async status(): Promise<{
    members: MemberRow[];
    memberCount: number;
    behind: number;
    canWrite: boolean;
  }> {
    const { project, token, canWrite } = await this.#shared.stateOf("lessons", 0);
    let behind = 0;
    for (const { name, replica } of this.#logs.filter(({ pulls }) => pulls)) {
      const cursor = cursorOf(replica);
      const position = cursor?.token === token ? cursor.position : 0;
      behind += await this.#shared.countAfter(project, name, position);
    }
    return { ...(await this.#shared.members(project)), behind, canWrite };
  }

  /** Takes this machine off the list of members. What it has shared stays, and so do its copies. */
  async leave(): Promise<void> {
    const { project, canWrite } = await this.#shared.stateOf("lessons", 0);
    if (canWrite) await this.#shared.checkOut(project, this.#member);
    this.#checkedInAt = Number.NEGATIVE_INFINITY;
  }

  async close(): Promise<void> {
    await this.#shared.connection.close();
    await this.#lessons.close();
    await this.#maps?.close();
  }

  async #sync(logs: Log[]): Promise<Synced> {
    let [sent, received] = [0, 0];
    let state!: LogState;
    for (const log of logs) {
      const done = await exchange(this.#shared, log);
      sent += done.sent;
      received += done.received;
      state = done.state;
    }
    const { project, canWrite } = state;
    if (canWrite && performance.now() - this.#checkedInAt > CHECK_IN_MS) {
      const position = cursorOf(this.#logs[0]!.replica)?.position ?? 0;
      await this.#shared.checkIn(project, this.#member, this.#maps !== undefined, position);
      this.#checkedInAt = performance.now();
    }
    return { sent, received, canWrite };
  }

  async #listen(): Promise<void> {
    const { project, isStandby } = await this.#shared.stateOf("lessons", 0);
    // A standby refuses LISTEN, so polling is all there is.
    const followed = isStandby ? [] : this.#logs.filter(({ pulls }) => pulls);
    await this.#shared.connection.listen(
      followed.map(({ name }) => `hindbrain_${project}_${name}`),
    );
  }
}

/** Opens this machine's stores. It connects only when a call needs the database. */
export async function openTeam(options: TeamOptions): Promise<Team> {
  const { project, member } = options;
  const shared = new SharedLogs(readAddress(options.url), options.name);
  const lessons = await openReflexStore({ folder: options.lessonsFolder });
  let maps: MindmapStore | undefined;
  try {
    const replica = await lessons.project(project).replica();
    const logs: Log[] = [{ name: "lessons", replica, pulls: true }];
    if (options.maps) {
      maps = new MindmapStore({ folder: options.maps.folder });
      const replicas = await maps.replicas(project, member);
      // Copies that are here must hear of their tombstones.
      const pulls = (options.maps.copies ?? true) || Boolean(cursorOf(replicas.maps)?.position);
      logs.push(
        { name: "comments", replica: replicas.comments, pulls: true },
        { name: "maps", replica: replicas.maps, pulls },
      );
    }
    return new Team(shared, logs, member, lessons, maps);
  } catch (error) {
    await lessons.close();
    await maps?.close();
    throw error;
  }
}
