import { bondFloor } from "./bond.ts";
import { LinearSystem, STEP_IN_TIME_CONSTANTS } from "./linear-system.ts";
import { CAUSES, clamp, type Hormone, type Model } from "./model.ts";
import { recoveryShift } from "./recovery.ts";
import { hasCauses, type State } from "./state.ts";

const DRIFT_HALF_LIFE_HOURS = 48;
/** How fast the driven hormone's drift follows the bond. */
const BOND_PULL = 0.05;
const NO_COLUMN = -1;

/**
 * Moves a state through time in which the hour of day and the mood stay the same.
 *
 * The model is linear until a level crosses a threshold, a resting value reaches its cap, or a
 * level reaches or leaves a bound. So each step writes down the linear equations that hold now,
 * with a guard for each condition that they rest on, and runs to the first guard that fails.
 *
 * Each term of a level's equation also feeds its own row among the causes, which decays at the
 * level's rate. That is why the causes add up to the level with no remainder.
 */
export class Integrator {
  readonly system: LinearSystem;
  readonly #model: Model;
  readonly #maxStepHours: number;
  /** A step ends this far past a guard, so that the next one starts clearly on the other side. */
  readonly #overshoot: number;
  /** The equations hold while each row stays on its side of a level: 1 is above, −1 below. */
  #guards: { row: number; level: number; side: number }[] = [];
  #withCauses = false;

  constructor(model: Model) {
    const parts = model.hormones.length * 5 + model.profile.couplings.length + 2;
    this.#model = model;
    this.system = new LinearSystem(model.sizeWithCauses, 3 * parts);
    this.#maxStepHours = STEP_IN_TIME_CONSTANTS / model.fastestRate;
    this.#overshoot = 1e-13 * model.magnitude;
  }

  /** Changes `state.values` to what they are `hours` later. */
  run(state: State, hours: number, hourOfDay: number): void {
    for (let remaining = hours; remaining > 0; ) {
      this.writeEquations(state, hourOfDay);
      remaining -= this.#step(state, remaining, this.#maxStepHours);
    }
  }

  /** Moves only the drifts and the bond. They depend on nothing else, and allow long steps. */
  runSlowPart(state: State, hours: number): void {
    for (let remaining = hours; remaining > 0; ) {
      this.#writeSlowPart(state);
      remaining -= this.#step(state, remaining, STEP_IN_TIME_CONSTANTS / BOND_PULL);
    }
  }

  /** Fills `system` with the equations that hold at `state`. */
  writeEquations(state: State, hourOfDay: number): void {
    const { system } = this;
    const model = this.#model;
    this.#writeSlowPart(state);
    const fatigue = model.fatigueByHour[hourOfDay]!;
    system.diagonal[model.fatigueRow] = -fatigue.rate;
    system.constant[model.fatigueRow] = fatigue.rise;
    for (const hormone of model.hormones) {
      this.#writeRestingValue(hormone, state, hourOfDay);
      this.#writePushes(hormone, state.values);
      this.#writeBounds(hormone, state.values);
      if (this.#withCauses) {
        for (const cause of CAUSES) system.diagonal[hormone.causeRows[cause]] = -hormone.decay;
        for (const { causeRow } of hormone.inputs) system.diagonal[causeRow] = -hormone.decay;
      }
    }
  }

  /** Solves the equations as far as they hold, and returns the hours that this covered. */
  #step(state: State, remaining: number, longest: number): number {
    const { system } = this;
    const { magnitude, bondRow } = this.#model;
    const step = Math.min(remaining, longest);
    system.expand(state.values, step, 1e-16 * magnitude);
    if (step < remaining && system.isAtRest(step, 1e-14 * magnitude)) return remaining;
    const fraction = this.#firstSwitch(state.values);
    const lowestBond = Math.min(bondFloor(this.#model, state), state.values[bondRow]!);
    system.evaluate(fraction, state.values);
    this.#undoOvershoot(state, lowestBond);
    return fraction * step;
  }

  #writeSlowPart(state: State): void {
    this.#withCauses = hasCauses(this.#model, state);
    this.#guards = [];
    this.system.reset(state.values.length);
    for (const { driftRow } of this.#model.hormones)
      this.system.diagonal[driftRow] = -Math.LN2 / DRIFT_HALF_LIFE_HOURS;
    this.#writeBond(state);
  }

  #writeRestingValue(hormone: Hormone, state: State, hourOfDay: number): void {
    const { values, mood } = state;
    const { index, decay, driftRow, causeRows } = hormone;
    const circadian = hormone.circadian[hourOfDay]!;
    const moodShift = mood * hormone.moodWeight;
    const recovery = recoveryShift(hormone, state);
    this.system.diagonal[index] = -decay;
    this.system.constant[index] = decay * hormone.baseline;
    this.#push(index, causeRows.circadian, decay * circadian, NO_COLUMN, 0);
    this.#push(index, causeRows.mood, decay * moodShift, NO_COLUMN, 0);
    this.#push(index, causeRows.recovery, decay * recovery, NO_COLUMN, 0);

    const drifts = values[driftRow] !== 0 || hormone === this.#model.driven;
    const driftColumn = drifts ? driftRow : NO_COLUMN;
    this.#push(index, causeRows.drift, 0, driftColumn, decay);
    // The resting value's caps, as limits on the drift: the only part of it that moves.
    const fixed = hormone.baseline + circadian + moodShift + recovery;
    const least = hormone.restingFloor - fixed;
    const most = hormone.restingCeiling - fixed;
    const isUnder = !this.#isAbove(values, driftRow, least);
    if (isUnder || this.#isAbove(values, driftRow, most)) {
      this.#push(
        index,
        causeRows.restingClamp,
        decay * (isUnder ? least : most),
        driftColumn,
        -decay,
      );
    }
  }

  #writePushes({ index, inputs, fatigueDrag, causeRows }: Hormone, values: Float64Array): void {
    for (const { source, slope, threshold, causeRow } of inputs) {
      if (this.#isAbove(values, source, threshold)) {
        this.#push(index, causeRow, -slope * threshold, source, slope);
      }
    }
    const { fatigueRow, profile } = this.#model;
    if (fatigueDrag !== 0 && this.#isAbove(values, fatigueRow, profile.adenosine_threshold)) {
      const atZero = fatigueDrag * profile.adenosine_threshold;
      this.#push(index, causeRows.fatigue, atZero, fatigueRow, -fatigueDrag);
    }
  }

  #writeBounds({ index, floor, ceiling, causeRows }: Hormone, values: Float64Array): void {
    const { system } = this;
    const level = values[index]!;
    const outward = level <= floor ? -1 : level >= ceiling ? 1 : 0;
    if (outward !== 0 && outward * system.rate(index, values) >= 0) {
      system.canMove[index] = 0;
      if (this.#withCauses) system.subtractEquation(causeRows.bound, index);
    } else {
      this.#guard(index, floor, 1);
      this.#guard(index, ceiling, -1);
    }
  }

  #writeBond(state: State): void {
    const { profile, bondRow, driven } = this.#model;
    const { bond } = profile;
    if (!bond) return;
    const floor = bondFloor(this.#model, state);
    if (bond.decay_per_hour < 0 || this.#isAbove(state.values, bondRow, floor)) {
      this.system.constant[bondRow] = -bond.decay_per_hour;
    }
    if (!driven) return;
    this.system.diagonal[driven.driftRow] = -BOND_PULL;
    this.system.constant[driven.driftRow] = -BOND_PULL * bond.drive_offset * bond.drive_gain;
    this.system.add(driven.driftRow, bondRow, BOND_PULL * bond.drive_gain);
  }

  /** Adds `constant + rate × values[column]` to a level's equation, and to the row of its cause. */
  #push(row: number, causeRow: number, constant: number, column: number, rate: number): void {
    const { system } = this;
    system.constant[row]! += constant;
    if (column !== NO_COLUMN) system.add(row, column, rate);
    if (!this.#withCauses) return;
    system.constant[causeRow]! += constant;
    if (column !== NO_COLUMN) system.add(causeRow, column, rate);
  }

  /** Also adds a guard, which ends the step when the row crosses that level. */
  #isAbove(values: Float64Array, row: number, level: number): boolean {
    const isAbove = values[row]! > level;
    this.#guard(row, level, isAbove ? 1 : -1);
    return isAbove;
  }

  #guard(row: number, level: number, side: number): void {
    this.#guards.push({ row, level: level - side * this.#overshoot, side });
  }

  #firstSwitch(values: Float64Array): number {
    const { system } = this;
    let fraction = 1;
    for (const { row, level, side } of this.#guards) {
      fraction = system.crossing(row, level, side, fraction);
    }
    const slack = this.#overshoot * Math.max(1, this.#model.fastestRate);
    for (const { index, floor } of this.#model.hormones) {
      if (system.canMove[index] === 1) continue;
      const outward = values[index]! <= floor ? -1 : 1;
      fraction = system.rateCrossing(index, -outward * slack, outward, fraction);
    }
    return fraction;
  }

  #undoOvershoot(state: State, lowestBond: number): void {
    const { values } = state;
    for (const { index, floor, ceiling, causeRows } of this.#model.hormones) {
      const level = clamp(values[index]!, floor, ceiling);
      if (this.#withCauses) values[causeRows.bound]! += level - values[index]!;
      values[index] = level;
    }
    const bond = Math.max(lowestBond, values[this.#model.bondRow]!);
    values[this.#model.bondRow] = bond;
    if (bond > state.bondHigh) state.bondHigh = bond;
  }
}
