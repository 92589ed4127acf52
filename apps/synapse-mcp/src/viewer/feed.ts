import type { MapRow } from "@x/mindmap";
import type { MindmapStore } from "@x/mindmap/node";

/** A page that is further behind than this fetches the entries, if it has the map open at all. */
const MAX_ENTRIES_PER_EVENT = 100;

/** Turns the store's changes, whichever process made them, into events for the pages. */
export class Feed {
  readonly #store: MindmapStore;
  #rows = new Map<string, MapRow>();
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
    const { rows, unreadable } = await this.#store.list();
    const current = new Map(rows.map((row) => [row.id, row]));
    const events: object[] = [];

    for (const [id, before] of this.#rows) {
      // A map that has gone back in time was deleted and imported again.
      if ((current.get(id)?.seq ?? 0) >= before.seq) continue;
      events.push({ type: "mindmap_deleted", id });
      this.#rows.delete(id);
    }
    for (const row of rows) {
      const after = this.#rows.get(row.id)?.seq;
      if (after === row.seq) continue;
      const isNear = after !== undefined && row.seq - after <= MAX_ENTRIES_PER_EVENT;
      const entries = isNear ? await this.#store.entries(row.id, { after }) : [];
      events.push({ type: "mindmap_updated", id: row.id, timestamp: row.updatedAt, row, entries });
    }
    // A diff can change with no entry in the log: the same file, with the same line counts.
    const isUnexplained = version !== this.#version && events.length === 0;
    if (isUnexplained || JSON.stringify(unreadable) !== this.#unreadable) {
      events.push({ type: "store_changed", unreadable });
    }

    this.#rows = current;
    this.#version = version;
    this.#unreadable = JSON.stringify(unreadable);
    return events;
  }
}
