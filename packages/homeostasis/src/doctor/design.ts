// A profile that runs can still be badly tuned. These checks read it without running it.

import { amountOf } from "../model/model.ts";
import { inWindow } from "../model/time.ts";
import type { Profile } from "../profile/types.ts";
import { couplingPlace, error, type Finding, note, warning } from "./finding.ts";

export function* designFindings(profile: Profile): Generator<Finding> {
  yield* hormoneFindings(profile);
  yield* couplingFindings(profile);
  for (const loop of amplifyingLoops(profile)) {
    yield note(
      "couplings",
      `The loop ${loop.join(" → ")} feeds itself.`,
      "It can make a spiral that lasts. Simulate a hard week to see that it ends.",
    );
  }
  yield* stateFindings(profile);
  yield* bondFindings(profile);
  yield* recoveryFindings(profile);
  yield* rhythmFindings(profile);
  yield* eventFindings(profile);
}

function* hormoneFindings(profile: Profile): Generator<Finding> {
  for (const [id, spec] of Object.entries(profile.hormones)) {
    const place = `hormones.${id}`;
    const { baseline, decay, ceiling, baseline_floor: least } = spec;
    const most = spec.baseline_ceiling ?? ceiling;
    if (baseline < least || baseline > most) {
      yield error(
        place,
        `Its baseline (${baseline}) is outside the caps on its resting value (${least} to ${most}).`,
        "Widen baseline_floor and baseline_ceiling.",
      );
    }
    if (decay > 5) {
      const minutes = ((60 * Math.LN2) / decay).toFixed(1);
      yield warning(
        place,
        `With a decay of ${decay}, it halves in ${minutes} minutes.`,
        "Rates are per hour.",
      );
    }
    if (most > ceiling) {
      yield warning(
        place,
        `Its baseline_ceiling (${most}) is above its ceiling.`,
        `Lower it to ${ceiling} or less.`,
      );
    }
  }
}

function* couplingFindings({ couplings, hormones }: Profile): Generator<Finding> {
  for (const [index, coupling] of couplings.entries()) {
    const { gain, threshold, per } = coupling;
    if (!Object.hasOwn(hormones, coupling.source) || !Object.hasOwn(hormones, coupling.target))
      continue;
    const target = hormones[coupling.target]!;
    const range = target.ceiling - target.floor;
    const excess = Math.max(0, hormones[coupling.source]!.ceiling - threshold);
    const shift = (gain * excess) / per / target.decay;
    if (!Number.isFinite(shift) || range <= 0) continue;
    const place = couplingPlace(index, coupling);
    const moves = `With its source at the ceiling, it moves the target by ${Math.round(shift)}`;
    if (Math.abs(shift) > range) {
      const safeGain = Math.abs((gain * range) / shift);
      yield error(
        place,
        `${moves}, more than the target's whole range (${range}).`,
        `That pins the target at a bound. Keep the size of gain to at most ${roundedDown(safeGain)}.`,
      );
    } else if (Math.abs(shift) > range / 2) {
      yield warning(
        place,
        `${moves}, over half of the target's range (${range}).`,
        "Lower the gain, or raise per.",
      );
    }
    if (coupling.source === coupling.target && gain / per > 0) {
      yield error(
        place,
        "It raises its own source, so it can run away.",
        "Make the gain negative, or remove it.",
      );
    }
  }
}

function roundedDown(value: number): string {
  const decimals = Math.min(20, Math.max(1, 1 - Math.floor(Math.log10(value))));
  return (Math.floor(value * 10 ** decimals + 1e-9) / 10 ** decimals).toFixed(decimals);
}

/** A few cycles whose signs multiply to plus. A dense profile has too many to visit them all. */
function amplifyingLoops({ couplings, hormones }: Profile): string[][] {
  const ids = Object.keys(hormones);
  const loops = new Map<string, string[]>();
  let visitsLeft = 2000;
  const extend = (path: string[], sign: number): void => {
    if (visitsLeft-- <= 0) return;
    for (const { source, target, gain, per } of couplings) {
      if (source !== path.at(-1) || source === target || loops.size === 5) continue;
      const product = sign * Math.sign(gain / per);
      if (target === path[0]) {
        if (product > 0) loops.set(path.join("\n"), [...path, target]);
      } else if (!path.includes(target) && ids.indexOf(target) > ids.indexOf(path[0]!)) {
        extend([...path, target], product);
      }
    }
  };
  for (const id of ids) extend([id], 1);
  return [...loops.values()];
}

function* stateFindings({ states }: Profile): Generator<Finding> {
  for (const { name, weights, invert } of states) {
    if (Object.keys({ ...weights, ...invert }).length === 0) {
      yield warning(`states.${name}`, "It has no terms, so it is always 0.", "Give it weights.");
    }
  }
  if (!states.some(({ valence }) => valence === "positive")) {
    yield note("states", "No state is positive.", "The prompt will only ever name trouble.");
  }
}

function* bondFindings({ bond }: Profile): Generator<Finding> {
  if (!bond) return;
  if (bond.decay_per_hour <= 0) {
    yield warning("bond", "It never cools.", "Set decay_per_hour above 0.");
  }
  if (bond.floor > bond.start) {
    yield note(
      "bond",
      `Its floor (${bond.floor}) is above its start (${bond.start}).`,
      "The floor holds once the bond has grown to it. Until then, it keeps half of its peak.",
    );
  }
}

function* recoveryFindings({ recovery, bias_targets }: Profile): Generator<Finding> {
  const amounts = Object.entries(recovery);
  if (amounts.length > 0 && !amounts.some(([id, by]) => by * amountOf(bias_targets, id) < 0)) {
    yield warning(
      "recovery",
      "It has no effect, since a break only takes back what a bad week has done.",
      "Give a hormone amounts of opposite sign here and in bias_targets.",
    );
  }
}

function* rhythmFindings({ circadian }: Profile): Generator<Finding> {
  const firstWindowOfHour = new Map<number, number>();
  for (const [index, [from, to]] of circadian.entries()) {
    const place = `circadian[${index}]`;
    let overlapped: number | undefined;
    for (let hour = 0; hour < 24; hour++) {
      if (!inWindow(hour, from, to)) continue;
      overlapped ??= firstWindowOfHour.get(hour);
      if (!firstWindowOfHour.has(hour)) firstWindowOfHour.set(hour, index);
    }
    if (overlapped !== undefined) {
      yield warning(
        place,
        `It overlaps circadian[${overlapped}].`,
        "Where they overlap, their shifts add up.",
      );
    }
    if (!Number.isInteger(from) || !Number.isInteger(to)) {
      yield warning(
        place,
        `${from} to ${to} counts as ${Math.ceil(from)} to ${Math.ceil(to)}.`,
        "Use whole hours.",
      );
    }
  }
}

function* eventFindings({ events }: Profile): Generator<Finding> {
  const entries = Object.entries(events);
  if (entries.length === 0)
    yield note("events", "There are none.", "Only inject can move the levels.");
  for (const [name, amounts] of entries) {
    if (Object.entries(amounts).every(([id, amount]) => id === "severity" || amount === 0)) {
      yield warning(`events.${name}`, "It moves no hormone.", "Give it an amount.");
    }
  }
}
