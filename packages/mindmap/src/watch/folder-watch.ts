import { existsSync, lstatSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import type { Event } from "@parcel/watcher";
import { errorCode } from "@x/store/errors";
import { findWorkTree, realPath } from "@x/workspace/project";
import { inside } from "../store/place.ts";
import type { MapStatus, MindmapStore } from "../store/store.ts";
import { type Scan, scanChanges, scanFolder } from "./scan.ts";
import { type Subscription, subscribe } from "./subscription.ts";

export interface WatchersOptions {
  /** How long a folder must be quiet before its changes are recorded. 600 ms unless given. */
  quietMs?: number;
  /** How long constant writes may put that off. 3 s unless given. */
  maxWaitMs?: number;
  /** Told of trouble, which never throws. The changes are still found at the next sync. */
  onError?(error: unknown): void;
}

/** A lock that is older than this was left by a git that crashed. */
const STALE_LOCK_MS = 30_000;
const MAX_FAILURES_IN_A_ROW = 5;

/** One watched workspace. Events only say when to look; git, or a scan, says what changed. */
export class FolderWatch {
  readonly #store: MindmapStore;
  readonly #folder: string;
  readonly #options: WatchersOptions;
  #mapId: string;
  #isRunning = true;
  #subscription: Subscription | undefined;
  #mustResubscribe = true;
  #failures = 0;
  #scan: Scan | undefined;
  /** The first event not yet recorded: when it came, and how the map stood then. */
  #pending: { since: number; status: Promise<MapStatus | undefined> } | undefined;
  #timer: NodeJS.Timeout | undefined;
  #reminder: NodeJS.Timeout | undefined;
  #work: Promise<void> = Promise.resolve();

  /** Undefined if there is nothing to watch. */
  static async start(
    store: MindmapStore,
    mapId: string,
    options: WatchersOptions,
  ): Promise<FolderWatch | undefined> {
    const status = await store.status(mapId);
    const { folder } = status;
    if (!folder || !isLive(status) || !existsSync(folder)) return undefined;
    // A home folder, or anything above one, is not a project.
    if (inside(folder, realPath(homedir())) !== undefined) return undefined;
    const watch = new FolderWatch(store, mapId, folder, options);
    await watch.#enqueue(async () => {
      if (!findWorkTree(folder)?.root) watch.#scan = await scanFolder(folder, store.folder);
      await watch.#resubscribe();
    });
    // Files may have changed while nothing was watching.
    watch.#hint();
    return watch;
  }

  private constructor(
    store: MindmapStore,
    mapId: string,
    folder: string,
    options: WatchersOptions,
  ) {
    this.#store = store;
    this.#mapId = mapId;
    this.#folder = folder;
    this.#options = options;
  }

  /** False once the map needs no watching. One that gave up stays "running", so it is not retried. */
  get isRunning(): boolean {
    return this.#isRunning;
  }

  /** Called after each write to `mapId`. */
  async turnTo(mapId: string): Promise<this> {
    // What is pending belongs to the earlier map or, with no git baseline to say so, the earlier task.
    if (this.#pending && (mapId !== this.#mapId || this.#scan)) await this.#flush();
    this.#mapId = mapId;
    return this;
  }

  async close(): Promise<void> {
    this.#mustResubscribe = false;
    if (this.#pending) await this.#flush();
    await this.#enqueue(() => this.#stop());
  }

  #onEvents(error: Error | null, events: Event[]): void {
    // On Linux the watcher misses folders made inside a new folder, so it must walk the tree again.
    // A folder that is deleted and at once made again comes as an update.
    const changesTree = ({ type, path }: Event): boolean =>
      basename(path) === ".gitignore" ||
      path === this.#folder ||
      (type !== "delete" && !isFile(path));
    this.#mustResubscribe ||= error !== null || events.some(changesTree);
    this.#hint();
  }

  #hint(): void {
    if (!this.#isRunning || this.#failures >= MAX_FAILURES_IN_A_ROW) return;
    const { quietMs = 600, maxWaitMs = 3_000 } = this.#options;
    this.#pending ??= { since: performance.now(), status: this.#status() };
    const left = this.#pending.since + maxWaitMs - performance.now();
    this.#arm(Math.max(0, Math.min(quietMs, left)));
  }

  #arm(delayMs: number): void {
    clearTimeout(this.#timer);
    const whenGitIsDone = (): void => {
      if (isGitBusy(this.#folder)) this.#arm(200);
      else void this.#flush();
    };
    this.#timer = setTimeout(whenGitIsDone, delayMs).unref();
  }

  #flush(): Promise<void> {
    clearTimeout(this.#timer);
    const mapId = this.#mapId;
    // One look at a time, and at most one waiting: events that come meanwhile join it.
    return this.#enqueue(async () => {
      const pending = this.#pending;
      this.#pending = undefined;
      if (!pending || !this.#isRunning) return;
      const [then, now] = [await pending.status, await this.#status()];
      const isWanted = (status: MapStatus | undefined): boolean =>
        status !== undefined && isLive(status) && status.folder === this.#folder;
      if (!now || !(isWanted(then) || isWanted(now))) return this.#stop();
      // Before the look, so that it covers whatever changes while no one is subscribed.
      if (this.#mustResubscribe) await this.#resubscribe();
      await this.#record(mapId, then?.activeTask?.id);
      this.#failures = 0;
    });
  }

  async #record(mapId: string, nodeId: string | undefined): Promise<void> {
    if (findWorkTree(this.#folder)?.root) {
      this.#scan = undefined;
      const { againInMs } = await this.#store.sync(mapId, { background: true });
      clearTimeout(this.#reminder);
      if (againInMs) this.#reminder = setTimeout(() => this.#hint(), againInMs).unref();
      return;
    }
    const before = this.#scan;
    this.#scan = await scanFolder(this.#folder, this.#store.folder);
    if (before) await this.#store.notice(mapId, scanChanges(before, this.#scan), { nodeId });
  }

  async #resubscribe(): Promise<void> {
    await this.#unsubscribe();
    const isRepository = findWorkTree(this.#folder)?.root !== undefined;
    const where = { isRepository, dataFolder: realPath(this.#store.folder) };
    this.#mustResubscribe = false;
    this.#subscription = await subscribe(this.#folder, where, (error, events) =>
      this.#onEvents(error, events),
    );
  }

  async #unsubscribe(): Promise<void> {
    const subscription = this.#subscription;
    this.#subscription = undefined;
    // Unsubscribing throws if a watched folder has just been removed, but the subscription still
    // ends.
    await subscription?.unsubscribe().catch(() => {});
  }

  #stop(): Promise<void> {
    this.#isRunning = false;
    clearTimeout(this.#timer);
    return this.#unsubscribe();
  }

  #status(): Promise<MapStatus | undefined> {
    return this.#store.status(this.#mapId).catch((error) => {
      if (errorCode(error) !== "unknown_mindmap") this.#options.onError?.(error);
      return undefined;
    });
  }

  /** A folder that vanishes in mid-walk is an error that the next try will not meet. */
  #enqueue(work: () => Promise<void>): Promise<void> {
    this.#work = this.#work.then(work).catch(async (error) => {
      this.#mustResubscribe ||= !this.#subscription;
      this.#failures += errorCode(error) === "limit" ? MAX_FAILURES_IN_A_ROW : 1;
      if (this.#failures < MAX_FAILURES_IN_A_ROW) return this.#hint();
      this.#options.onError?.(error);
      await this.#unsubscribe();
    });
    return this.#work;
  }
}

function isLive({ workspacePath, archivedAt, finished }: MapStatus): boolean {
  return workspacePath !== undefined && !archivedAt && !finished;
}

function isFile(path: string): boolean {
  try {
    return !lstatSync(path).isDirectory();
  } catch {
    // The path has been removed again, so there is nothing to watch.
    return true;
  }
}

/** In the middle of a checkout the files are of neither branch. */
function isGitBusy(folder: string): boolean {
  try {
    const lock = lstatSync(join(findWorkTree(folder)!.gitDir, "index.lock"));
    return Date.now() - lock.mtimeMs < STALE_LOCK_MS;
  } catch {
    return false;
  }
}
