import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Database, expandHome, openDatabase } from "@x/store";
import { errorMessage, InputError } from "@x/store/errors";
import type { FileChange } from "@x/workspace";
import { findProject, type Project } from "@x/workspace/project";
import {
  type Actor,
  lastActive,
  type MapHeader,
  type Member,
  type Mindmap,
  type NodeFields,
} from "../document.ts";
import type { SessionKey } from "../evidence.ts";
import type { Report, TaskInTree } from "../git/report.ts";
import type { Synced, SyncOptions, Tracker } from "../git/tracker.ts";
import type { LogEntry } from "../log.ts";
import { create } from "../operations/create.ts";
import { type Outcome, randomId } from "../operations/draft.ts";
import { type NoticedFile, recordNoticed } from "../operations/noticed.ts";
import { runOperation } from "../operations/run.ts";
import type { NewMindmap, Operation } from "../operations/types.ts";
import { activeIn } from "../plan.ts";
import type { PullRequest, PullRequestOptions } from "../pull-request/types.ts";
import { briefOf, UNREAD_LENGTH } from "../render/resume.ts";
import type { Unread } from "../render/unread.ts";
import type { FileDiff, MapListing } from "../rows.ts";
import { DATABASE_FILE, DEFAULT_DATA_FOLDER } from "./data-folder.ts";
import { type DiffOptions, readDiffs } from "./diffs.ts";
import { beforeRemoval, DocumentReader, disagreements } from "./documents.ts";
import { copyTasks } from "./folding.ts";
import { gatherMaps, placeOldMaps, projectOfMap } from "./following.ts";
import {
  damagedFileOf,
  insertDocument,
  pickUpFiles,
  readMindmapFile,
  removeFilesOf,
} from "./found-files.ts";
import { type ListOptions, listMaps } from "./listing.ts";
import { mapIdsOfTree, placeOf, readWorkspacePath } from "./place.ts";
import { MIGRATIONS } from "./schema.ts";
import { bindSession, isLeftToSession, mapIdOfSession } from "./sessions.ts";
import { Steering } from "./steering.ts";
import { type OpenMap, type Saved, Tables } from "./tables.ts";
import { readCopiedDiffs, requestEdit } from "./team/copies.ts";
import { dropComments, notOurs, send } from "./team/messages.ts";
import type { MapReplicas } from "./team/replicas.ts";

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
  #tracker: Promise<Tracker> | undefined;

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
    placeOldMaps(this.#tables);
  }

  /**
   * A map with no workspace belongs to the project of `projectFolder`. If `input.session` has a map
   * already, that is the answer, with no `entry`: so two hooks that race make one map.
   */
  async create(
    input: NewMindmap,
    { projectFolder, actor }: { projectFolder?: string; actor?: Actor } = {},
  ): Promise<Saved> {
    const workspacePath = input.workspacePath ? readWorkspacePath(input.workspacePath) : undefined;
    const path = workspacePath ?? projectFolder;
    const place = path ? placeOf(path) : {};
    const repoPath = workspacePath && place.repoPath;
    const mindmapId = randomId("mm_", 8);
    const outcome = this.#database.write(() => {
      const existing = input.session && mapIdOfSession(this.#tables, input.session);
      if (existing)
        return this.#tables.append(this.#tables.open(existing), { nodes: [], warnings: [] });
      const folder = workspacePath ? place.folder : (place.root ?? place.folder);
      const map = this.#tables.start(mindmapId, { ...place, folder });
      const draft = this.#tables.draft(map, actor);
      create(draft, { ...input, id: mindmapId, workspacePath, repoPath });
      if (input.session) bindSession(this.#tables, map);
      return this.#tables.append(map, draft.finish());
    });
    if (!outcome.entry) return outcome;
    if (repoPath) await this.#switchBaseline(mindmapId, outcome);
    else if (workspacePath) {
      const lack = existsSync(workspacePath) ? "is not a git repository" : "does not exist yet";
      outcome.warnings.push(`The workspace ${lack}, so tasks get no diffs.`);
    }
    return outcome;
  }

  /** Applies an operation, whole or not at all. A change of active task takes a git baseline. */
  async edit(id: string, operation: Operation, { actor }: { actor?: Actor } = {}): Promise<Saved> {
    const { outcome, switched } = this.#use("write", id, (map) => {
      const { member } = map.state.header();
      if (member) {
        return { outcome: requestEdit(this.#tables, map, member, operation, actor === "person") };
      }
      const active = (): string | undefined =>
        map.state.header().workspacePath && activeIn(map.state)?.id;
      const activeBefore = active();
      const complete =
        operation?.op === "restoreNode"
          ? { ...operation, ...beforeRemoval(this.#tables, map, operation.nodeId) }
          : operation;
      const outcome = runOperation(map.state, complete, this.#tables.context(map, actor));
      if (operation.op === "setSession") bindSession(this.#tables, map);
      if (actor === "person" && outcome.entry) this.#steering.mark(id, map.folder);
      return { outcome: this.#tables.append(map, outcome), switched: active() !== activeBefore };
    });
    if (switched) await this.#switchBaseline(id, outcome);
    return outcome;
  }

  /**
   * Records what git says has changed since the active task started. When much has, its symbols
   * are recorded just after this resolves; `get`, `diffs` and `close` wait for them.
   */
  async sync(id: string, options: SyncOptions = {}): Promise<Synced> {
    const reported = this.#use("read", id, (map): Synced | undefined => {
      const { member } = map.state.header();
      if (member) throw notOurs(member);
      if (!isLeftToSession(this.#tables, map, options.background === true)) return undefined;
      const saved = this.#tables.append(map, { nodes: [], warnings: [] });
      return {
        ...saved,
        workspacePath: saved.workspacePath ?? "",
        files: [],
        isClean: false,
        isReported: true,
      };
    });
    if (reported) return reported;
    // The caller's folder may be where the workspace has moved to.
    if (options.defaultWorkspacePath) this.#gather(findProject(options.defaultWorkspacePath));
    if (!options.workspacePath) this.#follow(id);
    const synced = await (await this.#loadTracker()).sync(id, options);
    // It may have given the map another folder.
    if (!options.background) this.#steering.refreshMarker(id);
    return synced;
  }

  /**
   * Records what a session says that a task changed. False if that was in another repository than
   * the map's. It is for `@x/session`, which knows who changed what.
   */
  async report(id: string, report: Report): Promise<boolean> {
    return (await this.#loadTracker()).report(id, report);
  }

  /** A task's net changes to the files that `include` picks, with their redacted texts. */
  async changesOf(
    id: string,
    task: TaskInTree,
    include: (path: string) => boolean,
  ): Promise<FileChange[]> {
    return (await this.#loadTracker()).changesOf(id, task, include);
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
    await (await this.#tracker)?.catchUp(id);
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
    await (await this.#tracker)?.catchUp(id);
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
    if (options.workspacePath) this.#gather(findProject(expandHome(options.workspacePath)));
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
    this.#gather(findProject(expandHome(path)));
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
    this.#erase([id], () => {
      const from = this.#tables.find(id);
      if (!from) return false;
      const document = this.#documents.read(from, undefined, 0);
      return copyTasks(this.#tables, from, document, this.#tables.open(intoId));
    });
  }

  /**
   * Erases a map, its history, its diffs and the JSON file in the data folder that it came from.
   * A team's database and its members erase their copies too.
   */
  async delete(id: string): Promise<void> {
    this.#use("read", id, () => {});
    this.#erase([id], () => true, "everywhere");
  }

  /**
   * Erases those of `ids` on which nothing has happened since `before`, and gives their space back
   * to the disk. The time is checked again here, as work may have gone on since they were listed.
   * Of another member's map, only the copy here goes.
   */
  async prune(ids: readonly string[], before: Date): Promise<string[]> {
    const erased = this.#erase(ids, (id) => {
      const header = this.#tables.find(id)?.state.header();
      return header !== undefined && lastActive(header) < before.toISOString();
    });
    if (erased.length > 0) {
      this.#database.sql("VACUUM").run();
      this.#database.purge();
    }
    return erased;
  }

  /** A project's side of a team's shared logs, for `@x/team`. `member` is this machine. */
  async replicas(project: Project, member: Member): Promise<MapReplicas> {
    const { replicasOf } = await import("./team/replicas.ts");
    this.#gather(project);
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
    await (await this.#tracker)?.idle();
    this.#database.close();
  }

  /** Runs `work` on a map in one transaction. An unknown id may be a JSON file not yet picked up. */
  #use<Result>(mode: "read" | "write", id: string, work: (map: OpenMap) => Result): Result {
    const done = this.#database[mode](() => {
      const map = this.#tables.find(id);
      return map && { result: work(map) };
    });
    if (done) return done.result;
    const { file, reason } = damagedFileOf(this.#tables, this.folder, id) ?? {};
    if (file) throw new InputError("unreadable_mindmap", `${file} cannot be read: ${reason}`);
    return this.#database[mode](() => work(this.#tables.open(id)));
  }

  #erase(ids: readonly string[], isDue: (id: string) => boolean, copies?: "everywhere"): string[] {
    // A copy in the folder must be known as one now, or it would bring the map back.
    pickUpFiles(this.#tables, this.folder);
    const erased = this.#database.write(() => {
      const due = ids.filter(isDue);
      for (const id of due) {
        const { state } = this.#tables.open(id);
        dropComments(this.#database, id);
        if (copies || !state.header().member) send(this.#database, id, "deleted", {});
        this.#database.sql("DELETE FROM maps WHERE number = ?").run(state.number);
        removeFilesOf(this.#tables, this.folder, id);
      }
      return due;
    });
    this.#documents.forget();
    for (const id of erased) this.#steering.refreshMarker(id);
    this.#database.purge();
    return erased;
  }

  #gather(project: Project): void {
    for (const id of gatherMaps(this.#tables, project)) this.#steering.refreshMarker(id);
  }

  /** Before git is asked about a map's workspace, which may have moved. */
  #follow(id: string): void {
    const project = projectOfMap(this.#tables, id);
    if (project === "replaced") {
      throw new InputError(
        "workspace_replaced",
        "Another repository is now where this mindmap's was. Give the workspacePath that it has moved to.",
      );
    }
    if (project) this.#gather(project);
  }

  #hasUnread(id: string): boolean {
    return this.#use("read", id, (map) => this.#steering.entries(map).length > 0);
  }

  #loadTracker(): Promise<Tracker> {
    this.#tracker ??= import("../git/tracker.ts").then(
      ({ Tracker }) => new Tracker(this.#tables, this.folder),
    );
    return this.#tracker;
  }

  /** The write is already saved, so trouble with git is a warning on it and not an error. */
  async #switchBaseline(id: string, outcome: Outcome): Promise<void> {
    if (this.#use("read", id, (map) => isLeftToSession(this.#tables, map, false))) return;
    try {
      this.#follow(id);
      await (await this.#loadTracker()).switchTask(id);
    } catch (error) {
      outcome.warnings.push(
        `Saved, but changes from git were not recorded: ${errorMessage(error)}`,
      );
    }
  }
}
