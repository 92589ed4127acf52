import type { MindmapStore } from "../store/store.ts";
import type { FolderWatch, WatchersOptions } from "./folder-watch.ts";

/** Records changes in workspaces as they happen. Needs `@parcel/watcher`. */
export class Watchers {
  readonly #store: MindmapStore;
  readonly #options: WatchersOptions;
  /** By workspace path. */
  readonly #watches = new Map<string, Promise<FolderWatch | undefined>>();
  #isClosed = false;

  constructor(store: MindmapStore, options: WatchersOptions = {}) {
    this.#store = store;
    this.#options = options;
  }

  /**
   * Call with the result of each write. From then on the workspace's changes go to that map, until
   * it is finished, archived or deleted, or another map is followed there. Resolves once watching,
   * and never rejects.
   */
  async follow(saved: { mindmapId: string; workspacePath?: string }): Promise<void> {
    const { mindmapId: mapId, workspacePath } = saved;
    if (!workspacePath || this.#isClosed) return;
    const known = this.#watches.get(workspacePath) ?? Promise.resolve(undefined);
    const next = known.then((watch) =>
      watch?.isRunning ? watch.turnTo(mapId) : this.#start(mapId),
    );
    this.#watches.set(workspacePath, next);
    await next;
  }

  /** Records what is pending, and stops. Until then the process stays alive. */
  async close(): Promise<void> {
    this.#isClosed = true;
    for (const watch of this.#watches.values()) await (await watch)?.close();
  }

  async #start(mapId: string): Promise<FolderWatch | undefined> {
    try {
      const { FolderWatch } = await import("./folder-watch.ts");
      return this.#isClosed
        ? undefined
        : await FolderWatch.start(this.#store, mapId, this.#options);
    } catch (error) {
      this.#options.onError?.(error);
      return undefined;
    }
  }
}
