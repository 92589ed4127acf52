import { join } from "node:path";
import { expandHome } from "@x/store";
import { Ledger } from "./ledger.ts";
import { importOriginal } from "./original.ts";
import { ProjectMemory, type ProjectRef, type ViewOptions } from "./project-memory.ts";

export interface StoreOptions {
  /** Made if it is missing. Default `~/.calyx`. */
  folder?: string | undefined;
  /** The clock, in milliseconds. */
  now?: () => number;
}

/** Every project's memories, in one SQLite file that any number of processes may share. */
export class ReflexStore {
  readonly folder: string;
  /** Set when opening met something that the user should hear of, but that stops nothing. */
  readonly warning: string | undefined;
  readonly #ledger: Ledger;

  /** @internal */
  constructor({ folder, now = Date.now }: StoreOptions) {
    this.folder = expandHome(folder || "~/.calyx");
    this.#ledger = new Ledger(join(this.folder, "lessons.db"), now);
    try {
      this.warning = importOriginal(this.#ledger, this.folder);
    } catch (error) {
      this.#ledger.database.close();
      throw error;
    }
  }

  /** Costs nothing, so call it as often as you like. */
  project(project: ProjectRef, options: ViewOptions = {}): ProjectMemory {
    return new ProjectMemory(this.#ledger, this.folder, project, options);
  }

  /** What is wrong with the file; empty when it is sound. Reads all of it. */
  async verify(): Promise<string[]> {
    const { database } = this.#ledger;
    const unindexed = this.#ledger.read(() =>
      database
        .sql<string>(
          `SELECT DISTINCT id FROM log WHERE type IN ('lesson', 'failure', 'success') AND NOT EXISTS
             (SELECT 1 FROM memories WHERE memories.project = log.project AND memories.id = log.id)`,
        )
        .pluck()
        .all(),
    );
    return [
      ...database.check(),
      ...unindexed.map((id) => `${id} is in the log but not in the index`),
    ];
  }

  async close(): Promise<void> {
    this.#ledger.database.close();
  }
}

export async function openReflexStore(options: StoreOptions = {}): Promise<ReflexStore> {
  return new ReflexStore(options);
}
