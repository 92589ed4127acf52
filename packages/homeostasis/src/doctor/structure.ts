// Flaws that make a profile meaningless, so that an engine refuses it too.

import { nearest } from "@x/text";
import { LIMITS } from "../limits.ts";
import { hasFatigue } from "../model/model.ts";
import type { Profile } from "../profile/types.ts";
import { couplingPlace, error, type Finding } from "./finding.ts";

const SPECIAL_VALUES = ["_const", "_adenosine", "_morning"];
const VALENCES = ["positive", "negative", "neutral"];

export function structureFindings(profile: Profile): Finding[] {
  return [...equationErrors(profile), ...otherErrors(profile)];
}

/** Errors that leave no equations to solve. */
export function* equationErrors(profile: Profile): Generator<Finding> {
  const ids = Object.keys(profile.hormones);
  if (ids.length === 0) yield error("hormones", "There are none.", "Add at least one hormone.");
  for (const [id, { baseline, decay, floor, ceiling }] of Object.entries(profile.hormones)) {
    const place = `hormones.${id}`;
    if (decay <= 0) {
      yield error(
        place,
        `With a decay of ${decay} it never returns to rest.`,
        "Set decay above 0.",
      );
    }
    if (ceiling <= floor) {
      yield error(
        place,
        `Its ceiling (${ceiling}) is not above its floor (${floor}).`,
        "Raise the ceiling.",
      );
    } else if (baseline < floor || baseline > ceiling) {
      yield error(
        place,
        `Its baseline (${baseline}) is out of its range.`,
        `Set it between ${floor} and ${ceiling}.`,
      );
    }
    const inputs = profile.couplings.filter(({ target, per }) => target === id && per !== 0);
    yield* tooFast(
      place,
      inputs.reduce((rate, { gain, per }) => rate + Math.abs(gain / per), decay),
    );
  }
  for (const [index, coupling] of profile.couplings.entries()) {
    const place = couplingPlace(index, coupling);
    yield* unknownIds(place, [coupling.source, coupling.target], ids);
    if (coupling.per === 0) yield error(place, "It divides by a per of 0.", "Set per above 0.");
  }
  for (const { name, scale } of profile.states) {
    if (scale === 0)
      yield error(`states.${name}`, "It divides by a scale of 0.", "Set scale above 0.");
  }
  if (!hasFatigue(profile)) return;
  const clearHours = profile.adenosine_clear_hours;
  if (clearHours > 0) yield* tooFast("adenosine_clear_hours", 1 / clearHours);
  else
    yield error(
      "adenosine_clear_hours",
      `Fatigue cannot clear in ${clearHours} hours.`,
      "Set it above 0.",
    );
  yield* tooFast(
    "adenosine_per_minute",
    (60 * profile.adenosine_per_minute) / profile.adenosine_ceiling,
  );
}

/** Errors beside the equations, such as a name that nothing has. */
export function* otherErrors(profile: Profile): Generator<Finding> {
  const ids = Object.keys(profile.hormones);
  for (const id of ids) {
    if (id === "severity" || SPECIAL_VALUES.includes(id)) {
      yield error(`hormones.${id}`, "That name has another meaning in a profile.", "Rename it.");
    }
  }
  const stateNames = new Set<string>();
  for (const { name, weights, invert, valence } of profile.states) {
    const place = `states.${name}`;
    if (stateNames.has(name)) yield error(place, "Two states have this name.", "Rename one.");
    stateNames.add(name);
    yield* unknownIds(place, Object.keys(weights), [...ids, ...SPECIAL_VALUES]);
    yield* unknownIds(place, Object.keys(invert), ids);
    if (!VALENCES.includes(valence)) {
      yield error(place, `"${valence}" is no valence.`, `Use one of: ${VALENCES.join(", ")}.`);
    }
  }
  const { bond } = profile;
  if (bond) {
    const named = [bond.drives ?? [], Object.keys(bond.contact)].flat();
    yield* unknownIds("bond", named, ids);
  }
  for (const [index, [from, to, shifts]] of profile.circadian.entries()) {
    yield* badHours(`circadian[${index}]`, from, to);
    yield* unknownIds(`circadian[${index}]`, Object.keys(shifts), ids);
  }
  yield* badHours("rest_hours", ...profile.rest_hours);
  for (const [name, amounts] of Object.entries(profile.events)) {
    yield* unknownIds(`events.${name}`, Object.keys(amounts), [...ids, "severity"]);
  }
  for (const key of [
    "fatigue_targets",
    "bias_targets",
    "jitter_targets",
    "recovery",
    "habituation",
  ] as const) {
    yield* unknownIds(key, Object.keys(profile[key]), ids);
  }
  const events = Object.keys(profile.events);
  yield* unknownIds("fatigue_per_event", Object.keys(profile.fatigue_per_event), events, "event");
  yield* unknownIds("bond.events", Object.keys(bond?.events ?? {}), events, "event");
  for (const [id, spec] of Object.entries(profile.habituation)) {
    for (const [key, value] of Object.entries(spec)) {
      if (value <= 0)
        yield error(`habituation.${id}`, `Its ${key} is ${value}.`, `Set ${key} above 0.`);
    }
  }
}

function* unknownIds(
  place: string,
  ids: string[],
  known: string[],
  kind = "hormone",
): Generator<Finding> {
  // One place can hold hundreds of mistakes, and each hint compares a name with all others.
  const unknown = [...new Set(ids)].filter((id) => !known.includes(id)).slice(0, 5);
  for (const id of unknown) {
    const [likeliest] = nearest(id, known, 1);
    const hint = likeliest ? `Did you mean ${likeliest}?` : "Define it, or remove it here.";
    yield error(place, `There is no ${kind} "${id}".`, hint);
  }
}

function* badHours(place: string, from: number, to: number): Generator<Finding> {
  if (from >= 0 && from <= 23 && to >= 0 && to <= 24) return;
  yield error(
    place,
    `${from} to ${to} are not hours of a day.`,
    "Start at 0 to 23, and end at 0 to 24.",
  );
}

function* tooFast(place: string, ratePerHour: number): Generator<Finding> {
  if (ratePerHour <= LIMITS.ratePerHour) return;
  yield error(
    place,
    `It changes at a rate of ${Math.round(ratePerHour)} an hour, and the limit is ${LIMITS.ratePerHour}.`,
    "Rates are per hour: a decay of 0.7 halves a level in an hour.",
  );
}
