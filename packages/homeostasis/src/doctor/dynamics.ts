// Flaws that only show when a profile is run.

import { LIMITS } from "../limits.ts";
import { checkAction } from "../model/actions.ts";
import { Dynamics } from "../model/dynamics.ts";
import { type Equilibrium, SETTLING_HOURS } from "../model/equilibrium.ts";
import type { Model } from "../model/model.ts";
import { initialState } from "../model/state.ts";
import { HOUR_MS, Zone } from "../model/time.ts";
import { everyHour } from "../simulation/simulate.ts";
import { runPlan, type Simulation, workOf } from "../simulation/simulation.ts";
import { error, type Finding, warning } from "./finding.ts";

const WEEK_HOURS = 7 * 24;
/** A working day, so that each night is a break. */
const EVENT_HOURS = [9, 11, 13, 15, 17];
const MOST_EVENTS_TRIED = 16;
/** A smaller difference does not show in a printed level, or in a printed state. */
const VISIBLE = { level: 0.1, state: 0.01 };

export function* restFindings(model: Model, rest: Equilibrium): Generator<Finding> {
  if (!rest.converged) {
    const message = `With no stimulus, the levels still move after ${SETTLING_HOURS} hours.`;
    yield error("dynamics", message, "Weaken the couplings, or raise the decays.");
    return;
  }
  for (const { id, baseline, floor, ceiling } of model.hormones) {
    const value = rest.values[id]!;
    if (rest.atBounds.includes(id)) {
      const bound = value - floor < ceiling - value ? `floor(${floor})` : `ceiling(${ceiling})`;
      yield error(
        "dynamics",
        `With no stimulus, ${id}=${bound}: it is saturated, and deaf to events that push it that way.`,
        "Weaken the couplings into it, or move its baseline.",
      );
    } else if (Math.abs(value - baseline) > (ceiling - floor) / 4) {
      const message = `${id} rests at ${value.toFixed(1)}, far from its baseline (${baseline}).`;
      yield warning("dynamics", message, "Weaken the couplings into it.");
    }
  }
}

/** The equilibrium leaves out rhythm, fatigue and the bond, which can pin a level by themselves. */
export function* quietWeekFindings(model: Model, rest: Equilibrium): Generator<Finding> {
  const dynamics = new Dynamics(model, new Zone("UTC"));
  const state = initialState(model, 9 * HOUR_MS, false);
  const pinnedHours = model.hormones.map(() => 0);
  for (let hour = 0; hour < WEEK_HOURS; hour++) {
    dynamics.advance(state, state.at + HOUR_MS, undefined);
    for (const { index, floor, ceiling } of model.hormones) {
      if (state.values[index]! <= floor || state.values[index]! >= ceiling) pinnedHours[index]!++;
    }
  }
  for (const { id, index } of model.hormones) {
    const percent = Math.round((100 * pinnedHours[index]!) / WEEK_HOURS);
    if (percent < 5 || rest.atBounds.includes(id)) continue;
    yield (percent >= 20 ? error : warning)(
      "dynamics",
      `In a week with no events, ${id} is pinned at a bound ${percent}% of the time.`,
      "Weaken what fatigue, the rhythm or the bond does to it.",
    );
  }
}

/** Two weeks of a bad event must not leave the agent better off than two quiet ones. */
export function* hardWeeksFindings(model: Model): Generator<Finding> {
  // A huge or very fast profile gets fewer trials, so that the doctor still answers in seconds.
  const trials = LIMITS.simulationWork / 10 / workOf(model, 2 * WEEK_HOURS, 2 * WEEK_HOURS);
  const badEvents = [...model.events]
    .filter(([, { severity }]) => severity < 0)
    .sort(([, a], [, b]) => a.severity - b.severity)
    .slice(0, Math.min(trials, MOST_EVENTS_TRIED));
  if (badEvents.length === 0) return;
  const quiet = secondWeek(model, undefined);
  for (const [name, { effects }] of badEvents) {
    const hard = secondWeek(model, name);
    const place = `events.${name}`;
    const lead = "Five of it a day, for two weeks, leave";
    const hint = "Check the signs of its amounts, of bias_targets and of the couplings.";
    const [index, push] = effects.toSorted(([, a], [, b]) => Math.abs(b) - Math.abs(a))[0] ?? [
      0, 0,
    ];
    const { id } = model.hormones[index]!;
    const [level, quietLevel] = [meanOf(hard, id), meanOf(quiet, id)];
    if (Math.sign(push) * (level - quietLevel) < -VISIBLE.level) {
      const figures = `${level.toFixed(1)} on average, against ${quietLevel.toFixed(1)} with no events`;
      const effect = push > 0 ? "raises" : "lowers";
      yield error(
        place,
        `It ${effect} ${id}. Yet ${lead.toLowerCase()} ${id} at ${figures}.`,
        hint,
      );
    } else if (isCalmer(hard, quiet)) {
      yield error(place, `${lead} the agent calmer than no events do.`, hint);
    }
  }
}

function secondWeek(model: Model, event: string | undefined): Simulation {
  const action = event && checkAction(model, { op: "event", name: event });
  const hours = everyHour(2 * WEEK_HOURS * 3600);
  return runPlan({
    title: "",
    dynamics: new Dynamics(model, new Zone("UTC")),
    start: 0,
    actions: action
      ? hours.filter((_, hour) => EVENT_HOURS.includes(hour % 24)).map((at) => ({ at, action }))
      : [],
    sampleAt: hours.slice(WEEK_HOURS),
  });
}

function meanOf(run: Simulation, key: string): number {
  return run.series(key).reduce((sum, value) => sum + value, 0) / run.hours.length;
}

/** Whether the negative states fell, and the positive ones did not fall by more. */
function isCalmer(hard: Simulation, quiet: Simulation): boolean {
  const rise = { positive: 0, negative: 0, neutral: 0 };
  for (const { name, valence } of hard.profile.states) {
    rise[valence] += meanOf(hard, name) - meanOf(quiet, name);
  }
  return rise.negative < -VISIBLE.state && rise.positive > rise.negative;
}
