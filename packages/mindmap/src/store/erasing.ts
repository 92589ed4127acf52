import { lastActive } from "../document.ts";
import type { DocumentReader } from "./documents.ts";
import { copyTasks } from "./folding.ts";
import { pickUpFiles, removeFilesOf } from "./found-files.ts";
import type { Steering } from "./steering.ts";
import type { Tables } from "./tables.ts";
import { dropComments, send } from "./team/messages.ts";

/** The ways in which a map goes, each taking along all that was kept for it. */
export class Eraser {
  readonly #tables: Tables;
  readonly #documents: DocumentReader;
  readonly #steering: Steering;
  readonly #dataFolder: string;

  constructor(tables: Tables, documents: DocumentReader, steering: Steering, dataFolder: string) {
    this.#tables = tables;
    this.#documents = documents;
    this.#steering = steering;
    this.#dataFolder = dataFolder;
  }

  fold(id: string, intoId: string): void {
    this.#erase([id], () => {
      const from = this.#tables.find(id);
      if (!from) return false;
      const document = this.#documents.read(from, undefined, 0);
      return copyTasks(this.#tables, from, document, this.#tables.open(intoId));
    });
  }

  delete(id: string): void {
    this.#erase([id], () => true, "everywhere");
  }

  prune(ids: readonly string[], before: Date): string[] {
    const erased = this.#erase(ids, (id) => {
      const header = this.#tables.find(id)?.state.header();
      return header !== undefined && lastActive(header) < before.toISOString();
    });
    if (erased.length > 0) {
      this.#tables.database.sql("VACUUM").run();
      this.#tables.database.purge();
    }
    return erased;
  }

  #erase(ids: readonly string[], isDue: (id: string) => boolean, copies?: "everywhere"): string[] {
    const { database } = this.#tables;
    // A copy in the folder must be known as one now, or it would bring the map back.
    pickUpFiles(this.#tables, this.#dataFolder);
    const erased = database.write(() => {
      const due = ids.filter(isDue);
      for (const id of due) {
        const { state } = this.#tables.open(id);
        dropComments(database, id);
        if (copies || !state.header().member) send(database, id, "deleted", {});
        database.sql("DELETE FROM maps WHERE number = ?").run(state.number);
        removeFilesOf(this.#tables, this.#dataFolder, id);
      }
      return due;
    });
    this.#documents.forget();
    for (const id of erased) this.#steering.refreshMarker(id);
    database.purge();
    return erased;
  }
}
