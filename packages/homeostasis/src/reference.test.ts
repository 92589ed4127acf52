// The fixtures are synapsen 0.1.0's own profiles, and its results when stepped once a second.

import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@x/testing";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import {
  check,
  defineProfile,
  equilibrium,
  HomeostasisEngine,
  profiles,
  runScenario,
  translate,
} from "./index.ts";
import { openEngine } from "./node.ts";

const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url);
const json = (name) => JSON.parse(readFileSync(fixture(name), "utf8"));
const { tolerance, scenarios: recorded, equilibria, fixture: loaded } = json("reference.json");
// In the original's code no event moves the bond, though its page says that they do.
const scenarios = recorded.map((scenario) => {
  const bond = { ...profiles.kira.bond, events: {} };
  const overrides = { ...scenario.overrides, ...(scenario.profile === "kira" && { bond }) };
  return { ...scenario, overrides };
});
const profileOf = (source) =>
  typeof source === "string" ? profiles[source] : defineProfile(source);

function expectMatch(actual, expected, profile) {
  const states = Object.entries(actual.states).map(([name, value]) => [
    translate(profile, "de", name),
    value,
  ]);
  const german = { ...actual, states: Object.fromEntries(states) };
  for (const group of ["hormones", "baselines", "states"]) {
    expect(Object.keys(german[group])).toEqual(Object.keys(expected[group]));
    for (const [key, value] of Object.entries(expected[group])) {
      expect(
        Math.abs(german[group][key] - value),
        `${group}.${key} at ${expected.at}`,
      ).toBeLessThanOrEqual(tolerance[group]);
    }
  }
  for (const key of ["bond", "fatigue", "bias"]) {
    expect(Math.abs(actual[key] - expected[key]), `${key} at ${expected.at}`).toBeLessThanOrEqual(
      tolerance[key],
    );
  }
}

const zones = { UTC: "Z", "Asia/Tokyo": "+09:00", "America/New_York": "-05:00" };
const inEachZone = Object.keys(zones).flatMap((timezone) =>
  scenarios.map((scenario) => ({ ...scenario, timezone })),
);

test.each(inEachZone)("a simulation matches $name by the clock of $timezone", (scenario) => {
  const run = runScenario({
    ...scenario,
    start: scenario.start.replace("Z", zones[scenario.timezone]),
    sample_at: scenario.samples.map(({ at }) => at),
  });
  for (const [index, sample] of run.samples().entries())
    expectMatch(sample, scenario.samples[index], run.profile);
  expect(run.journalRows).toBe(scenario.journal_rows);
});

test.each(scenarios)("an engine that is reopened for every step matches $name", (scenario) => {
  const start = Date.parse(scenario.start);
  let now = start;
  const profile = { ...profileOf(scenario.profile), ...scenario.overrides };
  const options = { profile, folder: scratchFolder(), clock: () => now, timeZone: "UTC" };
  const step = (work) => {
    const engine = openEngine(options);
    const result = work(engine);
    engine.close();
    return result;
  };
  step((engine) => engine.rest(0));
  for (const item of [...scenario.actions, ...scenario.samples].toSorted((a, b) => a.at - b.at)) {
    now = start + item.at * 1000;
    if (item.op) step((engine) => engine.apply(item));
    else
      expectMatch(
        step((engine) => engine.snapshot()),
        item,
        profile,
      );
  }
  expect(step((engine) => engine.history({ days: 365 })).count).toBe(scenario.journal_rows);
});

test.each(equilibria)("equilibrium %#", ({ profile, baselines, fatigue, values, at_bounds }) => {
  const found = equilibrium(profileOf(profile), { resting: baselines ?? undefined, fatigue });
  expect(found).toMatchObject({ converged: true, atBounds: at_bounds });
  for (const id in values)
    expect(Math.abs(found.values[id] - values[id])).toBeLessThanOrEqual(tolerance.equilibrium);
});

test("the original's state file and journal open as they are", () => {
  const folder = scratchFolder();
  const [state, journal] = [join(folder, "state.json"), join(folder, "synapsen.db")];
  copyFileSync(fixture(loaded.state), state);
  new Database(journal).exec(readFileSync(fixture(loaded.journal), "utf8")).close();
  let now = Date.parse(loaded.start);
  const engine = openEngine({ state, journal, clock: () => now, timeZone: "UTC" });
  onTestFinished(() => engine.close());
  for (const sample of loaded.samples) {
    now = Date.parse(loaded.start) + sample.at * 1000;
    expectMatch(engine.snapshot(), sample, profiles.kira);
  }
  expect(engine.history().recent[7]).toMatchObject({
    kind: "being_understood",
    context: "Größe ✓",
    severity: 2.5,
  });
  expect(readFileSync(state)).toEqual(readFileSync(fixture(loaded.state)));
});

test.each(["kira", "focus", "pad"])(
  "the bundled %s has the numbers of the original's file",
  (name) => {
    const { description: _, translations: __, states, ...bundled } = profiles[name];
    const german = states.map((state) => ({
      ...state,
      name: translate(profiles[name], "de", state.name),
    }));
    expect(new HomeostasisEngine({ profile: json(`${name}.json`) }).profile).toMatchObject({
      ...bundled,
      states: german,
    });
  },
);

test("the doctor has two notes on kira, and none on the others", () => {
  const found = (profile) => check(profile).findings.map(({ level, place }) => `${level} ${place}`);
  expect(found(profiles.kira)).toEqual(["note couplings", "note bond"]);
  expect([profiles.focus, profiles.pad, profiles.coding].flatMap(found)).toEqual([]);
});
