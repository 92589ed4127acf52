import { join } from "node:path";
import { type Database, expandHome, openDatabase } from "@x/store";
import type { FileChange } from "@x/workspace";
import { findProject, type Project } from "@x/workspace/project";
import type { Actor, MapHeader, Member, Mindmap, NodeFields } from "../document.ts";
import type { SessionKey } from "../evidence.ts";
import type { Report, TaskInTree } from "../git/report.ts";
import type { Synced, SyncOptions } from "../git/tracker.ts";
import type { LogEntry } from "../log.ts";
import { type NoticedFile, recordNoticed } from "../operations/noticed.ts";
import type { NewMindmap, Operation } from "../operations/types.ts";
import { activeIn } from "../plan.ts";
import type { PullRequest, PullRequestOptions } from "../pull-request/types.ts";
import { briefOf, UNREAD_LENGTH } from "../render/resume.ts";
import type { Unread } from "../render/unread.ts";
import type { FileDiff, MapListing } from "../rows.ts";
import { type CreateOptions, createMap } from "./creating.ts";
import { DATABASE_FILE, DEFAULT_DATA_FOLDER } from "./data-folder.ts";
import { type DiffOptions, readDiffs } from "./diffs.ts";
import { DocumentReader, disagreements } from "./documents.ts";
import { editMap } from "./editing.ts";
import { Eraser } from "./erasing.ts";
import { placeOldMaps } from "./following.ts";
import { insertDocument, pickUpFiles, readMindmapFile } from "./found-files.ts";
import { type ListOptions, listMaps } from "./listing.ts";
import { mapOpener, type UseMap } from "./opening.ts";
import { mapIdsOfTree } from "./place.ts";
import { MIGRATIONS } from "./schema.ts";
import { mapIdOfSession } from "./sessions.ts";
import { Steering } from "./steering.ts";
import { type Saved, Tables } from "./tables.ts";
import { readCopiedDiffs } from "./team/copies.ts";
import type { MapReplicas } from "./team/replicas.ts";
import { Tracking } from "./tracking.ts";

export interface StoreOptions {
  /** `~/.synapse/data` unless given. */
  folder?: string;
  /** `Date.now` unless given. */
  now?: () => number;
  /** How long a write waits for another process's. Default 15 seconds. */
  lockTimeoutMs?: number;
}

export interface MapStatus extends MapHeader {
  /** The real path that the map's files are relative to. */
  folder?: string;
  activeTask?: NodeFields;
  /** It has tasks, and all are done. */
  finished: boolean;
}

/** Every map on this machine. Any number of processes may share it. Needs `better-sqlite3`. */
export class MindmapStore {
  readonly folder: string;
  readonly #database: Database;
  readonly #tables: Tables;
  readonly #documents: DocumentReader;
  readonly #steering: Steering;
  readonly #use: UseMap;
  readonly #tracking: Tracking;
  readonly #eraser: Eraser;

  constructor({ folder, now = Date.now, lockTimeoutMs }: StoreOptions = {}) {
    this.folder = expandHome(folder || DEFAULT_DATA_FOLDER);
    this.#database = openDatabase({
      path: join(this.folder, DATABASE_FILE),
      migrations: MIGRATIONS,
      lockTimeoutMs,
    });
    this.#tables = new Tables(this.#database, now);
    this.#documents = new DocumentReader(this.#tables);
    this.#steering = new Steering(this.#tables, this.folder);
    this.#use = mapOpener(this.#tables, this.folder);
    this.#tracking = new Tracking(this.#tables, this.#steering, this.#use, this.folder);
    this.#eraser = new Eraser(this.#tables, this.#documents, this.#steering, this.folder);
    placeOldMaps(this.#tables);
  }

  /**
   * A map with no workspace belongs to the project of `projectFolder`. If `input.session` has a map
   * already, that is the answer, with no `entry`: so two hooks that race make one map.
   */
  async create(input: NewMindmap, options: CreateOptions = {}): Promise<Saved> {
    const { outcome, needsBaseline } = createMap(this.#tables, input, options);
    if (needsBaseline) await this.#tracking.switchBaseline(outcome.mindmapId, outcome);
    return outcome;
  }

  /** Applies an operation, whole or not at all. A change of active task takes a git baseline. */
  async edit(id: string, operation: Operation, { actor }: { actor?: Actor } = {}): Promise<Saved> {
    const { outcome, needsBaseline } = this.#use("write", id, (map) =>
      editMap(this.#tables, this.#steering, map, operation, actor),
    );
    if (needsBaseline) await this.#tracking.switchBaseline(id, outcome);
    return outcome;
  }

  /**
   * Records what git says has changed since the active task started. When much has, its symbols
   * are recorded just after this resolves; `get`, `diffs` and `close` wait for them.
   */
  async sync(id: string, options: SyncOptions = {}): Promise<Synced> {
    return this.#tracking.sync(id, options);
  }

  /**
   * Records what a session says that a task changed. False if that was in another repository than
   * the map's. It is for `@x/session`, which knows who changed what.
   */
  async report(id: string, report: Report): Promise<boolean> {
    return (await this.#tracking.load()).report(id, report);
  }

  /** A task's net changes to the files that `include` picks, with their redacted texts. */
  async changesOf(
    id: string,
    task: TaskInTree,
    include: (path: string) => boolean,
  ): Promise<FileChange[]> {
    return (await this.#tracking.load()).changesOf(id, task, include);
  }

  /** Records files by name alone, where git cannot say more or has not yet been asked. */
  async notice(
    id: string,
    files: NoticedFile[],
    { nodeId, actor = "watcher" }: { nodeId?: string; actor?: "watcher" | "hook" } = {},
  ): Promise<void> {
    this.#use("write", id, (map) => {
      const draft = this.#tables.draft(map, actor);
      recordNoticed(draft, nodeId, files);
      this.#tables.append(map, draft.finish());
    });
  }

  /** The document now, or after log entry `at`. Treat it as read-only: callers may share it. */
  async get(id: string, options: { at?: number; activityLimit?: number } = {}): Promise<Mindmap> {
    const { at, activityLimit = Number.POSITIVE_INFINITY } = options;
    await (await this.#tracking.loaded)?.catchUp(id);
    return this.#use("read", id, (map) => this.#documents.read(map, at, activityLimit));
  }

  /** The document now, with no history, and without waiting for symbols that are being found. */
  async glance(id: string): Promise<Mindmap> {
    return this.#use("read", id, (map) => this.#documents.read(map, undefined, 0));
  }

  /** The log entries numbered above `after`, oldest first. */
  async entries(id: string, options: { after?: number; limit?: number } = {}): Promise<LogEntry[]> {
    const { after = 0, limit = Number.POSITIVE_INFINITY } = options;
    return this.#use("read", id, (map) => this.#tables.entries(map, after, after + limit));
  }

  /** The real diffs of one node, or of each. */
  async diffs(id: string, options: DiffOptions = {}): Promise<FileDiff[]> {
    await (await this.#tracking.loaded)?.catchUp(id);
    return this.#use("read", id, (map) =>
      (map.state.header().member ? readCopiedDiffs : readDiffs)(this.#tables, map, options),
    );
  }

  /** The tasks whose changes are uncommitted or on the current branch, in the working tree of `folder`. */
  async pullRequest(folder: string, options: PullRequestOptions = {}): Promise<PullRequest> {
    if (options.mapId !== undefined) this.#use("read", options.mapId, () => {});
    const { gatherPullRequest } = await import("../pull-request/gather.ts");
    const tables = this.#tables;
    const read = (id: string): Mindmap => this.#documents.read(tables.open(id), undefined, 0);
    return gatherPullRequest({ tables, dataFolder: this.folder, read }, folder, options);
  }

  async list(options: ListOptions = {}): Promise<MapListing> {
    const unreadable = pickUpFiles(this.#tables, this.folder);
    if (options.workspacePath)
      this.#tracking.gather(findProject(expandHome(options.workspacePath)));
    return { ...this.#database.read(() => listMaps(this.#tables, options)), unreadable };
  }

  /** A map's header and active task, without reading the rest of it. */
  async status(id: string): Promise<MapStatus> {
    return this.#use("read", id, ({ state, folder }) => {
      const { total, completed } = state.progress();
      const finished = total > 0 && completed === total;
      return { ...state.header(), folder, activeTask: activeIn(state), finished };
    });
  }

  /** The most recently updated map, not archived, of the working tree that `path` is in. */
  async current(path: string, { withPlan = false } = {}): Promise<MapStatus | undefined> {
    pickUpFiles(this.#tables, this.folder);
    this.#tracking.gather(findProject(expandHome(path)));
    const id = this.#database.read(() => mapIdsOfTree(this.#database, path, withPlan)[0]);
    return id === undefined ? undefined : this.status(id);
  }

  /** The map that a session writes to: the last one that it was given, by `create` or `setSession`. */
  async ofSession(session: SessionKey): Promise<MapStatus | undefined> {
    const id = this.#database.read(() => mapIdOfSession(this.#tables, session));
    return id === undefined ? undefined : this.status(id);
  }

  /** Whether a comment, and not just an edit of the plan, is among what `takeUnread` would give. */
  async hasWaitingComment(id: string): Promise<boolean> {
    const entries = this.#use("read", id, (map) => this.#steering.entries(map));
    return entries.some(({ lines }) => lines.some((line) => line.comment));
  }

  /** A person's edits and comments, each given out once across all processes. */
  async takeUnread(id: string, { maxLength = 4_000 } = {}): Promise<Unread> {
    const unread = this.#hasUnread(id)
      ? this.#use("write", id, (map) => this.#steering.take(map, maxLength, 1))
      : { messages: [], remaining: 0 };
    this.#steering.refreshMarker(id);
    return unread;
  }

  /** The 500-token brief. Comments that it shows in full count as told, unless `peek` is set. */
  async resume(id: string, { peek = false } = {}): Promise<string> {
    const takes = !peek && this.#hasUnread(id);
    const brief = this.#use(takes ? "write" : "read", id, (map) => {
      const unread = this.#steering.entries(map).flatMap((entry) => entry.lines);
      if (takes) this.#steering.take(map, UNREAD_LENGTH, 0);
      return briefOf(map.state, unread);
    });
    if (takes) this.#steering.refreshMarker(id);
    return brief;
  }

  /** Stores a JSON file in Synapse's format, or ours, as a new map. */
  async importFile(path: string): Promise<MapStatus> {
    const json = readMindmapFile(path);
    return this.status(this.#database.write(() => insertDocument(this.#tables, json)));
  }

  /** Moves the tasks of a map that only hooks have written to another of the same folder, and erases it. */
  async fold(id: string, intoId: string): Promise<void> {
    this.#eraser.fold(id, intoId);
  }

  /**
   * Erases a map, its history, its diffs and the JSON file in the data folder that it came from.
   * A team's database and its members erase their copies too.
   */
  async delete(id: string): Promise<void> {
    this.#use("read", id, () => {});
    this.#eraser.delete(id);
  }

  /**
   * Erases those of `ids` on which nothing has happened since `before`, and gives their space back
   * to the disk. The time is checked again here, as work may have gone on since they were listed.
   * Of another member's map, only the copy here goes.
   */
  async prune(ids: readonly string[], before: Date): Promise<string[]> {
    return this.#eraser.prune(ids, before);
  }

  /** A project's side of a team's shared logs, for `@x/team`. `member` is this machine. */
  async replicas(project: Project, member: Member): Promise<MapReplicas> {
    const { replicasOf } = await import("./team/replicas.ts");
    this.#tracking.gather(project);
    return replicasOf(this.#tables, this.#steering, project, member);
  }

  /** Differs after any write, by this store or another process. Cheap enough to poll often. */
  async version(): Promise<string> {
    const own = this.#database.sql<number>("SELECT total_changes()").pluck().get();
    return `${this.#database.version()}.${own}`;
  }

  /** Each map's last log entry, by map id. */
  async heads(): Promise<Map<string, number>> {
    const statement = this.#database.sql<[string, number]>("SELECT id, seq FROM maps").raw();
    return new Map(this.#database.read(() => statement.all()));
  }

  /** How many maps each project has, by the id that they are stored under. */
  async countByProject(): Promise<Map<string, number>> {
    const query = "SELECT project, count(*) FROM maps WHERE project NOTNULL GROUP BY project";
    return new Map(
      this.#database.read(() => this.#database.sql<[string, number]>(query).raw().all()),
    );
  }

  /** What is wrong with the store; empty when it is sound. Replays every log. */
  async check(): Promise<string[]> {
    const damage = this.#database.check();
    return damage.length > 0 ? damage : this.#database.read(() => disagreements(this.#tables));
  }

  async close(): Promise<void> {
    await (await this.#tracking.loaded)?.idle();
    this.#database.close();
  }

  #hasUnread(id: string): boolean {
    return this.#use("read", id, (map) => this.#steering.entries(map).length > 0);
  }
}
