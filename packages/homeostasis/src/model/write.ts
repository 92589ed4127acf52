import type { Bond } from "../profile/types.ts";
import { type CheckedAction, checkAction } from "./actions.ts";
import { changeBond } from "./bond.ts";
import type { Dynamics } from "./dynamics.ts";
import { recordJump } from "./jumps.ts";
import { clamp, effectsOf, type Hormone, hasFatigue, type Model } from "./model.ts";
import { creditBreak } from "./recovery.ts";
import { restingValue } from "./resting.ts";
import { hasCauses, type State } from "./state.ts";
import { DAY_MS } from "./time.ts";

const DEBOUNCE_MS = 900_000;
const MOST_RELEASES = 256;

/** Called for each thing to journal. `repeats` is the time of its kind's row, if it has a recent one. */
export type OnEntry = (
  kind: string,
  context: string,
  severity: number,
  repeats: number | undefined,
) => void;

/** Applies actions to a state that has been advanced to the time of the write. */
export class Write {
  readonly #dynamics: Dynamics;
  readonly #model: Model;
  readonly #state: State;
  readonly #onEntry: OnEntry;

  constructor(dynamics: Dynamics, state: State, onEntry: OnEntry) {
    this.#dynamics = dynamics;
    this.#model = dynamics.model;
    this.#state = state;
    this.#onEntry = onEntry;
  }

  apply(action: CheckedAction): void {
    creditBreak(this.#state);
    this.#state.lastWriteAt = this.#state.at;
    this.#state.writes++;
    const { bond } = this.#model.profile;
    if (action.op === "stimulus") this.#stimulate(action);
    else if (action.op === "inject") {
      this.#jump("inject", action.context, () => this.#release(action.hormone, action.amount));
    } else if (action.op === "settle") this.#settle(action.amount);
    else if (action.op === "rest") this.#rest(action.amount);
    else if (action.op === "suspend") this.#suspend();
    else if (action.op === "resume") this.#resume();
    else if (action.op === "contact" && bond) this.#contact(bond, action.amount);
    else if (action.op === "strain" && bond)
      changeBond(this.#model, this.#state, -2 * action.amount);
  }

  #stimulate(action: Extract<CheckedAction, { op: "stimulus" }>): void {
    const { kind, context, scale, effects, severity, fatigue, bond } = action;
    const { hormones, fatigueRow, bondRow, profile } = this.#model;
    const { values } = this.#state;
    this.#jump(kind, context, () => {
      for (const [index, amount] of effects) this.#release(hormones[index]!, amount * scale);
    });
    if (fatigue !== 0 && hasFatigue(profile)) {
      const ceiling = profile.adenosine_ceiling;
      const room = 1 - values[fatigueRow]! / ceiling;
      values[fatigueRow] = clamp(values[fatigueRow]! + fatigue * scale * room, 0, ceiling);
    }
    const isRepeat = this.#journal(kind, context, severity * scale);
    if (bond < 0) changeBond(this.#model, this.#state, bond * scale);
    // A bond takes weeks: a burst of warm events counts once, and each counts less than the last.
    if (bond > 0 && !isRepeat) {
      const room = Math.max(0, profile.bond!.ceiling - values[bondRow]!);
      changeBond(
        this.#model,
        this.#state,
        room * Math.min(1, (bond * scale) / profile.bond!.ceiling),
      );
    }
  }

  #release(hormone: Hormone, requested: number): void {
    const { values } = this.#state;
    const amount = requested > 0 ? this.#habituate(hormone.id, requested) : requested;
    this.#setLevel(hormone, values[hormone.index]! + amount);
    if (hormone === this.#model.driven && amount > 0) values[hormone.driftRow]! += 0.02 * amount;
  }

  #habituate(id: string, requested: number): number {
    const { habituation } = this.#model.profile;
    if (!Object.hasOwn(habituation, id)) return requested;
    const { budget, softness } = habituation[id]!;
    const releases = recentReleases(this.#model, this.#state, id);
    const used = releases.reduce((sum, [, amount]) => sum + amount, 0);
    const granted = Math.max(0, Math.min(requested / (1 + used / softness), budget - used));
    if (granted > 0) releases.push([this.#state.at, granted]);
    if (releases.length > MOST_RELEASES) {
      // A flood of tiny releases must not grow the state, so the two oldest are merged.
      const [, oldest] = releases.shift()!;
      releases[0] = [releases[0]![0], releases[0]![1] + oldest];
    }
    this.#state.releases.set(id, releases);
    return granted;
  }

  #settle(fraction: number): void {
    this.#jump("settle", "", () => {
      for (const hormone of this.#model.hormones) {
        const level = this.#state.values[hormone.index]!;
        this.#setLevel(hormone, level + fraction * (this.#resting(hormone) - level));
      }
    });
    this.#journal("settle", "manual", 1);
  }

  #contact(bond: Bond, requested: number): void {
    const { bondRow, driven, byId, hormones } = this.#model;
    const { values } = this.#state;
    const strength = clamp(requested, 0, 1.5);
    changeBond(this.#model, this.#state, 0.03 * strength);
    if (driven) {
      const warmth = (values[bondRow]! - bond.drive_offset) * bond.drive_gain;
      values[driven.driftRow]! += 0.02 * (warmth - values[driven.driftRow]!);
    }
    this.#jump("contact", "", () => {
      for (const [index, amount] of effectsOf(byId, bond.contact)) {
        this.#release(hormones[index]!, amount * strength);
      }
    });
  }

  #rest(hours: number): void {
    const { fatigueRow, profile } = this.#model;
    if (!hasFatigue(profile)) return;
    this.#state.values[fatigueRow]! *= Math.exp(-hours / profile.adenosine_clear_hours);
  }

  #suspend(): void {
    const state = this.#state;
    const { driven } = this.#model;
    state.suspended ??= { at: state.at, drift: driven ? state.values[driven.driftRow]! : 0 };
    state.resumed = undefined;
  }

  #resume(): void {
    const state = this.#state;
    const { suspended, values } = state;
    const { driven, events } = this.#model;
    state.suspended = undefined;
    const awayDays = suspended ? (state.at - suspended.at) / DAY_MS : 0;
    if (!suspended || awayDays < 0.5) return;
    state.resumed = { at: state.at, awayDays };
    if (driven) {
      values[driven.driftRow] = suspended.drift;
      const lowered = Math.max(0.4 * this.#resting(driven), values[driven.index]! - 1.5 * awayDays);
      this.#jump("absence", "", () => this.#setLevel(driven, lowered));
    }
    if (events.has("reunion")) {
      const intensity = Math.min(1 + 0.05 * awayDays, 2);
      this.apply(checkAction(this.#model, { op: "event", name: "reunion", intensity }));
    } else if (driven) {
      const raised = values[driven.index]! + 10 + awayDays / 2;
      this.#jump("reunion", "", () => this.#setLevel(driven, raised));
    }
  }

  #resting(hormone: Hormone): number {
    return restingValue(hormone, this.#state, this.#dynamics.zone.hour(this.#state.at));
  }

  #setLevel({ index, floor, ceiling }: Hormone, level: number): void {
    this.#state.values[index] = clamp(level, floor, ceiling);
  }

  /** Runs `change`, and records what it really did to the levels. */
  #jump(kind: string, context: string, change: () => void): void {
    const { values } = this.#state;
    const { hormones } = this.#model;
    const before =
      hasCauses(this.#model, this.#state) && hormones.map(({ index }) => values[index]!);
    change();
    if (!before) return;
    const amounts = before.map((level, index) => values[index]! - level);
    recordJump(this.#model, this.#state, kind, context, amounts);
  }

  /** Returns whether it repeats a row of the last minutes. */
  #journal(kind: string, context: string, severity: number): boolean {
    const { lastRowAt, at } = this.#state;
    const isRepeat = at - (lastRowAt.get(kind) ?? Number.NEGATIVE_INFINITY) < DEBOUNCE_MS;
    if (!isRepeat) {
      for (const [other, last] of lastRowAt) if (at - last >= DEBOUNCE_MS) lastRowAt.delete(other);
      lastRowAt.set(kind, at);
    }
    this.#onEntry(kind, context, severity, isRepeat ? lastRowAt.get(kind) : undefined);
    return isRepeat;
  }
}

/** The releases of a habituating hormone that still count against its budget. */
export function recentReleases(model: Model, state: State, id: string): [number, number][] {
  const windowMs = model.profile.habituation[id]!.window_seconds * 1000;
  return (state.releases.get(id) ?? []).filter(([at]) => state.at - at < windowMs);
}
