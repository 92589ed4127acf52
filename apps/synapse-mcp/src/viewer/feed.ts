import type { MindmapStore } from "@x/mindmap/node";

/** A page that is further behind than this fetches the entries, if it has the map open at all. */
const MAX_ENTRIES_PER_EVENT = 100;

/** Turns the store's changes, whichever process made them, into events for the pages. */
export class Feed {
  readonly #store: MindmapStore;
  /** By map id, the last entry that the pages were told of. */
  #told = new Map<string, number>();
  #version = "";
  #unreadable = "";

  constructor(store: MindmapStore) {
    this.#store = store;
  }

  /**
   * What has happened since the last call. Costs microseconds when that is nothing, unless
   * `seeksFiles` has it look for JSON files that were put in the data folder.
   */
  async news({ seeksFiles = false } = {}): Promise<object[]> {
    const version = await this.#store.version();
    if (version === this.#version && !seeksFiles) return [];
    const { unreadable } = await this.#store.list({ limit: 0 });
    const heads = await this.#store.heads();
    const told = new Map(this.#told);
    const events: object[] = [];

    for (const [id, seq] of told) {
      // A map that has gone back in time was deleted and imported again.
      if ((heads.get(id) ?? 0) >= seq) continue;
      events.push({ type: "mindmap_deleted", id });
      told.delete(id);
    }
    const ids = [...heads.keys()].filter((id) => heads.get(id) !== told.get(id));
    for (const row of (await this.#store.list({ ids, includeMembers: true })).rows) {
      const after = told.get(row.id);
      const isNear = after !== undefined && row.seq - after <= MAX_ENTRIES_PER_EVENT;
      const entries = isNear ? await this.#store.entries(row.id, { after }) : [];
      events.push({ type: "mindmap_updated", id: row.id, timestamp: row.updatedAt, row, entries });
      told.set(row.id, row.seq);
    }
    // A diff can change with no entry in the log: the same file, with the same line counts.
    const isUnexplained = version !== this.#version && events.length === 0;
    if (isUnexplained || JSON.stringify(unreadable) !== this.#unreadable) {
      events.push({ type: "store_changed", unreadable });
    }

    this.#told = told;
    this.#version = version;
    this.#unreadable = JSON.stringify(unreadable);
    return events;
  }
}
