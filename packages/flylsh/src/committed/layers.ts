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
import type { Ledger } from "../store/ledger.ts";
import type { SharedSource } from "./file.ts";
import { Overlay } from "./overlay.ts";

/** Working trees and commits whose files a long-lived program keeps indexed. */
const MAX_OVERLAYS = 8;

/** The files that one store has read. */
export class Overlays {
  readonly #loaded = new Map<string, { version: string; overlay: Overlay }>();

  constructor(private readonly store: Ledger) {}

  get(project: string, place: string, source: SharedSource | undefined): Overlay | undefined {
    const key = `${project} ${place}`;
    const known = this.#loaded.get(key);
    this.#loaded.delete(key);
    if (!source) return undefined;
    const { version } = source;
    const overlay =
      known?.version === version ? known.overlay : new Overlay(this.store, project, source);
    this.#loaded.set(key, { version, overlay });
    if (this.#loaded.size > MAX_OVERLAYS) this.#loaded.delete(this.#loaded.keys().next().value!);
    overlay.refresh();
    return overlay;
  }
}

/** Lasts for one call, inside one of the store's transactions. */
export class Layers {
  constructor(
    private readonly store: Ledger,
    private readonly projects: readonly string[],
    private readonly overlay: Overlay | undefined,
  ) {}

  alarms(scope: Scope, find: (ledger: Ledger, scope: Scope) => Alarm[]): Alarm[] {
    const own = find(this.store, this.#own(scope));
    return rankAlarms([...own, ...this.#sharedAlarms((ledger) => find(ledger, scope))]);
  }

  /** The file can raise an alarm, and can call nothing safe. */
  verdict(scope: Scope, code: Code): Verdict {
    const own = checkCode(this.store, this.#own(scope), code);
    const shared = this.#sharedAlarms((ledger) => checkCode(ledger, scope, code).alarms);
    if (shared.length === 0) return own;
    const alarms = rankAlarms([...own.alarms, ...shared]);
    return alarms[0] === own.alarms[0] ? { ...own, alarms } : verdictOf(alarms);
  }

  nearest(code: Code, limit: number): (Entry & { similarity: number })[] {
    const silenced = this.#silencedIds();
    const own = nearestEntries(this.store, this.projects, code, limit + silenced.length);
    const shared = this.#shared((ledger) => nearestEntries(ledger, this.projects, code, limit));
    return [...own.filter(({ id }) => !silenced.includes(id)), ...(shared ?? []).map(marked)]
      .sort((a, b) => b.similarity - a.similarity)
      .slice(0, limit);
  }

  list(options: ListOptions): { entries: Entry[]; total: number } {
    if (!this.overlay) return listEntries(this.store, this.projects, options);
    const { offset = 0, limit = 50 } = options;
    const upToPage = { ...options, offset: 0, limit: offset + limit };
    const silenced = this.#silencedIds();
    const own = listEntries(this.store, this.projects, upToPage, options.all ? [] : silenced);
    const shared = this.#shared((ledger) => listEntries(ledger, this.projects, upToPage));
    const entries = [
      ...own.entries.map((entry) => (silenced.includes(entry.id) ? silent(entry) : entry)),
      ...(shared?.entries ?? []).map(marked),
    ].sort((a, b) => b.at.localeCompare(a.at));
    return {
      entries: entries.slice(offset, offset + limit),
      total: own.total + (shared?.total ?? 0),
    };
  }

  get(id: string): Entry {
    const shared = this.onlyShared(id);
    if (shared) return shared;
    const row = resolveId(this.store, this.projects, id);
    const entry = entryOf(this.store, row);
    return this.overlay?.silenced.has(row.ref) ? silent(entry) : entry;
  }

  /** The lesson of this id, if the file has one and the store does not. */
  onlyShared(id: string): Entry | undefined {
    const find = (ledger: Ledger) => {
      try {
        return marked(entryOf(ledger, resolveId(ledger, this.projects, id)));
      } catch (error) {
        if (errorCode(error) === "unknown_lesson") return undefined;
        throw error;
      }
    };
    const shared = this.#shared(find);
    return shared && !find(this.store) ? shared : undefined;
  }

  stats(): Stats {
    const own = countEntries(this.store, this.projects);
    const shared = this.#shared((ledger) => countEntries(ledger, this.projects));
    const silenced = this.overlay?.silenced.size ?? 0;
    return {
      ...own,
      lessons: own.lessons - silenced + (shared?.lessons ?? 0),
      dismissed: own.dismissed + silenced + (shared?.dismissed ?? 0),
      shared: shared?.lessons ?? 0,
    };
  }

  #own(scope: Scope): Scope {
    return { ...scope, silenced: this.overlay?.silenced };
  }

  #silencedIds(): string[] {
    return [...(this.overlay?.silenced ?? [])].map((ref) => this.store.row(ref).id);
  }

  #sharedAlarms(find: (ledger: Ledger) => Alarm[]): Alarm[] {
    return (this.#shared(find) ?? []).map(marked);
  }

  #shared<Result>(work: (ledger: Ledger) => Result): Result | undefined {
    const ledger = this.overlay?.ledger;
    return ledger?.read(() => work(ledger));
  }
}

const marked = <Item>(item: Item): Item & { isShared: true } => ({ ...item, isShared: true });
const silent = (entry: Entry): Entry => ({ ...entry, state: "dismissed" });
