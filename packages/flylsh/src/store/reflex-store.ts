import { join } from "node:path";
import { expandHome } from "@x/store";
import { settlePathIds } from "@x/workspace/project";
import { Overlays } from "../committed/overlay.ts";
import { GLOBAL } from "./events.ts";
import { storedIds, takeOver } from "./former-ids.ts";
import { Ledger } from "./ledger.ts";
import { ProjectMemory } from "./project-memory.ts";
import { importPythonCalyx } from "./python-calyx.ts";
import { type ProjectRef, View, type ViewOptions } from "./view.ts";

export interface StoreOptions {
  /** Made if it is missing. Default `~/.calyx`. */
  folder?: string | undefined;
  /** The clock, in milliseconds. */
  now?: () => number;
  /**
   * For a caller that must not be held up. A call then waits this long for a lock, and throws
   * `store_busy`. An outdated index is left for another opener to rebuild, and until then calls
   * throw `store_indexing`.
   */
  waitMs?: number | undefined;
}

/** Every project's records, in one SQLite file that any number of processes may share. */
export class ReflexStore {
  readonly #ledger: Ledger;
  readonly #overlays: Overlays;
  readonly #takenOver = new Set<string>();

  /** @internal */
  constructor(
    ledger: Ledger,
    readonly folder: string,
    /** Set when opening met something that the user should hear of, but that stops nothing. */
    readonly warning: string | undefined,
  ) {
    this.#ledger = ledger;
    this.#overlays = new Overlays(ledger, folder);
  }

  /** Only ever false with `waitMs`. Opening the store without it, in any process, mends that. */
  get isIndexed(): boolean {
    return this.#ledger.isIndexed();
  }

  /** Costs nothing, so call it as often as you like. */
  project(project: ProjectRef, options: ViewOptions = {}): ProjectMemory {
    const { id, formerIds = [] } = project;
    const due = formerIds.filter((former) => !this.#takenOver.has(former));
    if (due.length > 0 && this.isIndexed) {
      takeOver(this.#ledger, this.folder, id, due);
      for (const former of due) this.#takenOver.add(former);
    }
    return new ProjectMemory(new View(this.#ledger, this.folder, this.#overlays, project, options));
  }

  /** How many lessons each project has, by the id that they are stored under. */
  async countByProject(): Promise<Map<string, number>> {
    const select = this.#ledger.database.sql<[string, number]>(
      "SELECT project, sum(type = 'lesson') FROM records WHERE project != ? GROUP BY project",
    );
    return new Map(this.#ledger.read(() => select.raw().all(GLOBAL)));
  }

  /** Differs after a write by another process. Cheap enough to poll often. */
  version(): number {
    return this.#ledger.database.version();
  }

  /** What is wrong with the file; empty when it is sound. Reads all of it. */
  async verify(): Promise<string[]> {
    const { database } = this.#ledger;
    const unindexed = this.#ledger.read(() =>
      database
        .sql<string>(
          `SELECT DISTINCT id FROM log WHERE type IN ('lesson', 'failure', 'success') AND NOT EXISTS
             (SELECT 1 FROM records WHERE records.project = log.project AND records.id = log.id)`,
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
  const { now = Date.now, waitMs } = options;
  const folder = expandHome(options.folder || "~/.calyx");
  const ledger = new Ledger(join(folder, "lessons.db"), now, waitMs);
  try {
    // What is hot is cached already, unpacked. SQLite's default would hold 16 MB of it again.
    ledger.database.raw.exec("PRAGMA cache_size=-2000");
    settlePathIds(storedIds(ledger));
    if (waitMs === undefined || ledger.isSmall()) await ledger.rebuild();
    const warning = ledger.isIndexed() ? importPythonCalyx(ledger, folder) : undefined;
    return new ReflexStore(ledger, folder, warning);
  } catch (error) {
    ledger.database.close();
    throw error;
  }
}
