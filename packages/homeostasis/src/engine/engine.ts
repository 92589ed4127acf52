import { type Explanation, explain } from "../explain/explanation.ts";
import { formatWhy } from "../explain/why.ts";
import { numberArgument } from "../input.ts";
import { LIMITS } from "../limits.ts";
import { type Action, checkAction, hormoneOf } from "../model/actions.ts";
import { Dynamics, usableModel } from "../model/dynamics.ts";
import {
  type Equilibrium,
  type EquilibriumOptions,
  equilibriumOf,
  type ImpulseResponse,
  impulseResponse,
} from "../model/equilibrium.ts";
import type { State } from "../model/state.ts";
import { DAY_MS, HOUR_MS, LATEST_MS, Zone } from "../model/time.ts";
import { kira } from "../profile/kira.ts";
import type { AnyProfile, Profile } from "../profile/types.ts";
import type { History, Journal, StateStore } from "../storage/contracts.ts";
import { MemoryJournal } from "../storage/memory-journal.ts";
import { StateKeeper } from "./keeper.ts";
import { type Snapshot, snapshotOf } from "./snapshot.ts";
import { type Timeline, timelineOf } from "./timeline.ts";

export interface EngineOptions<Hormone extends string = string, Event extends string = string> {
  /** Default: `kira`. */
  profile?: AnyProfile<Hormone, Event>;
  /**
   * When the profile was last edited, in Unix milliseconds. A stored state follows its earlier
   * profile until then. Default: when the engine is made.
   */
  profileSince?: number;
  /** With none, the state lives in memory. */
  store?: StateStore;
  /** Default: the store's own, or one in memory if there is no store. */
  journal?: Journal;
  /** Unix milliseconds. Default: `Date.now`. */
  clock?: () => number;
  /** An IANA name. Default: the machine's zone. */
  timeZone?: string;
  /** Turns on the profile's jitter, which shifts the states but never the levels. */
  jitterSeed?: number;
}

export interface Injection<Hormone extends string = string> {
  hormone: Hormone;
  requested: number;
  /** The real change, after habituation and bounds. */
  effective: number;
  value: number;
}

type KiraHormone = keyof typeof kira.hormones;
type KiraEvent = keyof typeof kira.events;

/**
 * An agent's inner state. Every write is locked and, with a store, durable when it returns; every
 * read sees what other processes have written, and changes nothing.
 */
export class HomeostasisEngine<
  Hormone extends string = KiraHormone,
  Event extends string = KiraEvent,
> {
  readonly profile: Profile<Hormone, Event>;
  readonly #keeper: StateKeeper;
  readonly #now: () => number;
  readonly #startedAt: number;
  readonly #jitterSeed: number | undefined;

  constructor(options: EngineOptions<Hormone, Event> = {}) {
    const { store, clock = Date.now } = options;
    const model = usableModel(options.profile ?? kira);
    const zone = new Zone(options.timeZone);
    const journal = options.journal ?? (store ? store.journal : new MemoryJournal());
    journal?.attach([...model.byId.keys()], zone);
    this.profile = model.profile as Profile<Hormone, Event>;
    this.#now = () =>
      Math.round(numberArgument(clock(), "The clock's time in Unix milliseconds", 0, LATEST_MS));
    this.#startedAt = this.#now();
    this.#jitterSeed = options.jitterSeed;
    this.#keeper = new StateKeeper({
      dynamics: new Dynamics(model, zone),
      store,
      journal,
      openedAt: this.#startedAt,
      profileSince: Math.round(Math.min(options.profileSince ?? this.#startedAt, this.#startedAt)),
    });
  }

  snapshot(): Snapshot<Hormone> {
    return this.#snapshot(this.#keeper.read(this.#now(), false));
  }

  /** The causes of each level and state. They add up to it exactly. */
  explain(): Explanation<Hormone> {
    const now = this.#now();
    return explain(
      this.#keeper.dynamics,
      this.#keeper.read(now, true),
      now,
    ) as Explanation<Hormone>;
  }

  /** `explain()` as a table. */
  why(): string {
    return formatWhy(this.explain());
  }

  /** The journal's rows of the last `days`, and how it adapted to a table that it did not make. */
  history(options: { days?: number; limit?: number } = {}): History & { notes: string[] } {
    const span = spanOf(options);
    const limit = Math.floor(numberArgument(options.limit ?? 25, "The limit", 0, 10_000));
    const { journal } = this.#keeper;
    const to = this.#modelTime();
    if (!journal) return { count: 0, occurrences: 0, recent: [], notes: [] };
    return { ...journal.history(to - span, to, limit), notes: journal.notes() };
  }

  /** The last `days` as a series, with a mark for each write. */
  timeline(options: { days?: number; points?: number } = {}): Timeline<Hormone> {
    const to = this.#modelTime();
    return this.#timeline(to - spanOf(options), to, options.points);
  }

  /** The next `hours`, if nothing happens. */
  forecast(options: { hours?: number; points?: number } = {}): Timeline<Hormone>["points"] {
    const hours = numberArgument(options.hours ?? 24, "The hours", 0, 366 * 24);
    const from = this.#modelTime();
    return this.#timeline(from, from + hours * HOUR_MS, options.points).points;
  }

  /** Whether there has been no write yet, and no stored state was found. */
  isNew(): boolean {
    return this.#keeper.latest().writes === 0 && this.#keeper.store?.load() === undefined;
  }

  /** Changes with each write of any process. Cheap enough to poll. */
  revision(): string {
    const { writes, lastWriteAt } = this.#keeper.latest();
    return `${writes}@${lastWriteAt}`;
  }

  equilibrium(options?: EquilibriumOptions<Hormone>): Equilibrium<Hormone> {
    return equilibriumOf(this.#keeper.dynamics.model, options) as Equilibrium<Hormone>;
  }

  impulseResponse(
    hormone: Hormone,
    options?: { amount?: number; hours?: number },
  ): ImpulseResponse<Hormone> {
    return impulseResponse(this.profile, hormone, options);
  }

  /** Applies all of the actions in one write, or none of them. */
  apply(...actions: Action<Hormone, Event>[]): Snapshot<Hormone> {
    return this.#snapshot(this.#write(actions)[1]);
  }

  /** Something happened; the profile says what it does. */
  event(name: Event, options: { intensity?: number; context?: string } = {}): Snapshot<Hormone> {
    return this.apply({ ...options, op: "event", name });
  }

  /** An event that the profile does not define. */
  stimulus(
    amounts: { [Id in Hormone]?: number },
    options: { kind?: string; severity?: number; context?: string } = {},
  ): Snapshot<Hormone> {
    return this.apply({ ...options, op: "stimulus", name: options.kind ?? "stimulus", amounts });
  }

  /** Moves one level, and leaves no journal row. */
  inject(hormone: Hormone, amount: number, options: { context?: string } = {}): Injection<Hormone> {
    const [before, after] = this.#write([{ ...options, op: "inject", name: hormone, amount }]);
    const { id, index } = hormoneOf(this.#keeper.dynamics.model, hormone);
    const value = after.values[index]!;
    const effective = value - before.values[index]!;
    return { hormone: id as Hormone, requested: amount, effective, value };
  }

  /** Adds a journal row, and moves no level. */
  note(kind: string, options: { severity?: number; context?: string } = {}): Snapshot<Hormone> {
    return this.apply({ ...options, op: "note", name: kind });
  }

  /** Moves every level `fraction` (default 0.6) of the way to its resting value. */
  settle(fraction?: number): Snapshot<Hormone> {
    return this.apply({ op: "settle", amount: fraction });
  }

  /** A good exchange, of strength 0 to 1.5, grows the bond. */
  contact(strength?: number): Snapshot<Hormone> {
    return this.apply({ op: "contact", amount: strength });
  }

  /** A harsh exchange cools the bond. */
  strain(strength?: number): Snapshot<Hormone> {
    return this.apply({ op: "strain", amount: strength });
  }

  /** Clears as much fatigue as `hours` (default 1) of rest would. */
  rest(hours?: number): Snapshot<Hormone> {
    return this.apply({ op: "rest", amount: hours });
  }

  /** The start of an absence. */
  suspend(): Snapshot<Hormone> {
    return this.apply({ op: "suspend" });
  }

  /** The end of an absence. After half a day or more, it is a reunion. */
  resume(): Snapshot<Hormone> {
    return this.apply({ op: "resume" });
  }

  /** @internal Makes the writes of `work`, and its own use of the journal's file, one commit. */
  transaction<Result>(work: () => Result): Result {
    return this.#keeper.transaction(work);
  }

  close(): void {
    this.#keeper.store?.close();
    this.#keeper.journal?.close();
  }

  #write(actions: Action[]): [before: State, after: State] {
    const { model } = this.#keeper.dynamics;
    return this.#keeper.write(
      actions.map((action) => checkAction(model, action)),
      this.#now,
    );
  }

  #snapshot(state: State): Snapshot<Hormone> {
    const minutes = Math.max(0, this.#now() - this.#startedAt) / 60_000;
    return snapshotOf(this.#keeper.dynamics, state, minutes, this.#jitterSeed) as Snapshot<Hormone>;
  }

  #timeline(from: number, to: number, points = 200): Timeline<Hormone> {
    const count = Math.floor(numberArgument(points, "The number of points", 2, 10_000));
    return timelineOf(this.#keeper, from, to, count) as Timeline<Hormone>;
  }

  /** The clock may step back, but the model's time never does. */
  #modelTime(): number {
    return Math.max(this.#now(), this.#keeper.latest().at);
  }
}

function spanOf({ days }: { days?: number }): number {
  return numberArgument(days ?? 7, "The days", 0, LIMITS.days) * DAY_MS;
}
