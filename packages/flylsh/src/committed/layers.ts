// Reads a store and the committed file as one memory.
import { errorCode } from "@x/store/errors";
import type { Scope } from "../checks/recall.ts";
import { checkCode, type Verdict, verdictOf } from "../checks/verdict.ts";
import type { Code } from "../code/features.ts";
import { type Alarm, rankAlarms } from "../reflex/alarm.ts";
import {
  countEntries,
  type Entry,
  entryOf,
  type ListOptions,
  listEntries,
  nearestEntries,
  resolveId,
  type Stats,
} from "../store/browsing.ts";
import type { Ledger, Row } from "../store/ledger.ts";
import type { Overlay } from "./overlay.ts";

type Find<Item> = (ledger: Ledger, isSilenced: Scope["isSilenced"]) => Item[];

/** Lasts for one call, inside one of the store's transactions. */
export class Layers {
  constructor(
    private readonly store: Ledger,
    private readonly projects: readonly string[],
    private readonly overlay: Overlay | undefined,
  ) {}

  alarms(scope: Scope, find: (ledger: Ledger, scope: Scope) => Alarm[]): Alarm[] {
    return rankAlarms(this.#inBoth((ledger, isSilenced) => find(ledger, { ...scope, isSilenced })));
  }

  /** The file can raise an alarm, and can call nothing safe. */
  verdict(scope: Scope, code: Code): Verdict {
    const own = checkCode(this.store, { ...scope, isSilenced: this.#isSilencedByFile }, code);
    const shared = this.#inFile(
      (ledger, isSilenced) => checkCode(ledger, { ...scope, isSilenced }, code).alarms,
    );
    if (shared.length === 0) return own;
    const alarms = rankAlarms([...own.alarms, ...shared]);
    return alarms[0] === own.alarms[0] ? { ...own, alarms } : verdictOf(alarms);
  }

  nearest(code: Code, limit: number): (Entry & { similarity: number })[] {
    return this.#inBoth((ledger, skip) => nearestEntries(ledger, this.projects, code, limit, skip))
      .sort((a, b) => b.similarity - a.similarity)
      .slice(0, limit);
  }

  list(options: ListOptions): { entries: Entry[]; total: number } {
    const { store, projects, overlay } = this;
    if (!overlay) return listEntries(store, projects, options);
    const { offset = 0, limit = 50, all } = options;
    const upToPage = { ...options, offset: 0, limit: offset + limit };
    const silenced = overlay.silencedIds();
    const own = listEntries(store, projects, upToPage, all ? [] : silenced);
    const isListed = (id: string) => (all ? overlay.stateOf(id) : overlay.stateOf(id) === "active");
    const unlisted = overlay.index.ids().filter((id) => !isListed(id));
    const shared = listEntries(overlay.index, projects, upToPage, unlisted);
    const entries = [
      ...own.entries.map((entry) => (silenced.includes(entry.id) ? dismissed(entry) : entry)),
      ...shared.entries.flatMap((entry) => this.#asShared(entry) ?? []),
    ].sort((a, b) => b.at.localeCompare(a.at));
    return { entries: entries.slice(offset, offset + limit), total: own.total + shared.total };
  }

  get(id: string): Entry {
    const shared = this.onlyShared(id);
    if (shared) return shared;
    const row = resolveId(this.store, this.projects, id);
    const entry = entryOf(this.store, row);
    return this.#isSilencedByFile(row) ? dismissed(entry) : entry;
  }

  /** The lesson of this id, if the file has one and the store does not. */
  onlyShared(id: string): Entry | undefined {
    const find = (ledger: Ledger) => {
      try {
        return entryOf(ledger, resolveId(ledger, this.projects, id));
      } catch (error) {
        if (errorCode(error) === "unknown_lesson") return undefined;
        throw error;
      }
    };
    const shared = this.overlay && find(this.overlay.index);
    return shared && !find(this.store) ? this.#asShared(shared) : undefined;
  }

  stats(): Stats {
    const { overlay } = this;
    const own = countEntries(this.store, this.projects);
    const silenced = overlay?.silencedIds().length ?? 0;
    const states = overlay?.index.ids().map((id) => overlay.stateOf(id)) ?? [];
    const count = (state: string) => states.filter((one) => one === state).length;
    return {
      ...own,
      lessons: own.lessons - silenced + count("active"),
      dismissed: own.dismissed + silenced + count("dismissed"),
      shared: count("active"),
    };
  }

  readonly #isSilencedByFile = (row: Row): boolean => this.overlay?.silences(row) ?? false;

  #inBoth<Item>(find: Find<Item>): Item[] {
    return [...find(this.store, this.#isSilencedByFile), ...this.#inFile(find)];
  }

  #inFile<Item>(find: Find<Item>): Item[] {
    const { overlay } = this;
    if (!overlay) return [];
    const isSilenced = ({ id }: Row) => overlay.stateOf(id) !== "active";
    const found = overlay.index.read(() => find(overlay.index, isSilenced));
    return found.map((item) => ({ ...item, isShared: true }));
  }

  #asShared(entry: Entry): Entry | undefined {
    const state = this.overlay?.stateOf(entry.id);
    return state && { ...entry, state, isShared: true };
  }
}

const dismissed = (entry: Entry): Entry => ({ ...entry, state: "dismissed" });
