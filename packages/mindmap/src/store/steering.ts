import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ensurePrivateFolder, writeFileAtomic } from "@x/store";
import type { Activity } from "../document.ts";
import { steeringText, type Unread } from "../render/unread.ts";
import { markersIn } from "./data-folder.ts";
import type { OpenMap, Tables } from "./tables.ts";

/** What a person did to a map, until the agent has been told. */
export class Steering {
  readonly #tables: Tables;
  readonly #markers: string;

  constructor(tables: Tables, dataFolder: string) {
    this.#tables = tables;
    this.#markers = markersIn(dataFolder);
  }

  /** The unread entries, oldest first. Call it inside a transaction. */
  entries(map: OpenMap): { seq: number; lines: Activity[] }[] {
    return this.#tables.database
      .sql<{ seq: number; activity: string }>(
        `SELECT seq, activity FROM log INDEXED BY log_of_person
         WHERE map = ? AND actor = 'person' AND seq > ? ORDER BY seq`,
      )
      .all(map.state.number, map.toldSeq)
      .map(({ seq, activity }) => ({ seq, lines: JSON.parse(activity) }));
  }

  /** Inside a write: marks as told the oldest entries that fit in `maxLength`, `atLeast` of them. */
  take(map: OpenMap, maxLength: number, atLeast: number): Unread {
    const unread: Unread = { messages: [], remaining: 0 };
    let toldSeq = map.toldSeq;
    let length = 0;
    for (const [index, { seq, lines }] of this.entries(map).entries()) {
      length += lines.reduce((sum, line) => sum + steeringText(line).length + 3, 0);
      if (length > maxLength && index >= atLeast) {
        unread.remaining += lines.length;
      } else {
        unread.messages.push(...lines);
        toldSeq = seq;
      }
    }
    const update = this.#tables.database.sql("UPDATE maps SET told_seq = ? WHERE number = ?");
    update.run(toldSeq, map.state.number);
    if (unread.messages.some((line) => line.comment)) {
      // In the log, so that a page that follows it learns that the comments arrived.
      const draft = this.#tables.draft(map, "agent");
      draft.patch({ kind: "header", set: { deliveredSeq: toldSeq } });
      this.#tables.append(map, draft.finish({ keepUpdatedAt: true }));
    }
    return unread;
  }

  /** Inside a person's write, so that the marker is there before the entry is. */
  mark(id: string, folder: string | undefined): void {
    ensurePrivateFolder(this.#markers);
    writeFileAtomic(join(this.#markers, id), folder ?? "");
  }

  /** Brings a marker up to date, if there is one. Call it once what changed has been committed. */
  refreshMarker(id: string): void {
    const marker = join(this.#markers, id);
    if (!existsSync(marker)) return;
    try {
      this.#tables.database.write(() => {
        const map = this.#tables.find(id);
        if (map && this.entries(map).length > 0) this.mark(id, map.folder);
        else rmSync(marker, { force: true });
      });
    } catch {
      // A marker left behind costs a look in the store. An error here would lose what was taken.
    }
  }
}
