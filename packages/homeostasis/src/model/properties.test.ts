import fc from "fast-check";
import { expect, test } from "vitest";
import { clockedEngine } from "../../fixtures/clocked.ts";
import { defineProfile, runScenario } from "../index.ts";

const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000);
const IDS = ["a", "b", "c"];
const id = fc.constantFrom(...IDS);
const amounts = (size) =>
  fc.dictionary(id, between(-size, size), { maxKeys: 3, noNullPrototype: true });
const hormone = fc.record({
  baseline: fc.oneof(between(0, 60), fc.constant(0)),
  // Rates that coincide are the hard case for a closed form.
  decay: fc.oneof(between(0.05, 3), fc.constant(0.5)),
  ceiling: between(60, 150),
  baseline_floor: between(0, 30),
  baseline_ceiling: between(30, 90),
});
const profile = fc
  .record({
    name: fc.constant("random"),
    hormones: fc.record({ a: hormone, b: hormone, c: hormone }),
    couplings: fc.array(
      fc.record({ source: id, target: id, gain: between(-20, 12), threshold: between(0, 80) }),
      { maxLength: 4 },
    ),
    states: fc
      .record({ name: fc.constant("S"), weights: amounts(1), invert: amounts(1) })
      .map((state) => [state]),
    circadian: fc.array(fc.tuple(fc.nat(23), fc.nat(24), amounts(30)), { maxLength: 3 }),
    fatigue_targets: amounts(4),
    bias_targets: amounts(2),
    recovery: amounts(20),
    habituation: fc.constantFrom({}, { a: {} }),
    bond: fc.oneof(
      fc.constant({}),
      fc.record({
        drives: id,
        start: between(0, 120),
        floor: between(0, 60),
        decay_per_hour: between(0, 3),
      }),
    ),
    events: fc
      .record({ good: amounts(60), bad: amounts(60) })
      .map(({ good, bad }) => ({ good: { ...good, severity: 2 }, bad: { ...bad, severity: -3 } })),
  })
  .map(defineProfile);
const action = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      op: fc.constant("event"),
      name: fc.constantFrom("good", "bad"),
      intensity: between(0, 4),
      context: fc.string({ maxLength: 2 }),
    }),
  },
  fc.record({ op: fc.constant("inject"), name: id, amount: between(-200, 200) }),
  fc.record({
    op: fc.constantFrom("settle", "contact", "strain", "rest", "suspend", "resume"),
    amount: between(0, 1),
  }),
);
const history = fc.array(
  fc.tuple(fc.oneof(between(0, 0.5), between(0, 3), between(0, 30)), action),
  { maxLength: 30, size: "max" },
);
const numbersOf = ({ hormones, baselines, states, bond, fatigue, bias }) =>
  [hormones, baselines, states, { bond, fatigue, bias }].flatMap(Object.values);
const gap = (a, b) => Math.max(...a.map((value, at) => Math.abs(value - b[at])));

test("reading never changes a result, and neither do other cuts of time", () => {
  fc.assert(
    fc.property(
      profile,
      history,
      fc.constantFrom("UTC", "Asia/Kathmandu"),
      (profile, history, timeZone) => {
        const [quiet, watched] = [0, 1].map(() => clockedEngine({ profile, timeZone }));
        const start = quiet.clock();
        const actions = [];
        for (const [hours, action] of history) {
          quiet.wait(hours);
          while (watched.clock() < quiet.clock()) {
            watched.engine.snapshot();
            watched.engine.explain();
            watched.wait(Math.min(3.7, (quiet.clock() - watched.clock()) / 3_600_000));
          }
          expect(numbersOf(watched.engine.apply(action))).toEqual(
            numbersOf(quiet.engine.apply(action)),
          );
          actions.push({ ...action, at: (quiet.clock() - start) / 1000 });
        }
        quiet.wait(5);
        const end = (quiet.clock() - start) / 1000;
        const sample_at = Array.from({ length: 300 }, (_, step) => (end * (step + 1)) / 300).with(
          -1,
          end,
        );
        const run = runScenario({
          profile,
          actions,
          sample_at,
          timezone: timeZone,
          start: new Date(start).toISOString(),
        });
        expect(
          gap(numbersOf(run.samples().at(-1)), numbersOf(quiet.engine.snapshot())),
        ).toBeLessThan(1e-9);
      },
    ),
    { numRuns: 60 },
  );
});

test("levels stay in bounds, and their causes add up, also as printed", () => {
  const tenths = (text) => Math.round(10 * Number(text));
  fc.assert(
    fc.property(profile, history, (profile, history) => {
      const { engine, wait } = clockedEngine({ profile });
      for (const [hours, action] of history) {
        engine.apply(action);
        wait(hours);
        for (const { hormone, value, causes } of engine.explain().levels) {
          expect(value >= 0 && value <= profile.hormones[hormone].ceiling).toBe(true);
          expect(
            Math.abs(causes.reduce((sum, { amount }) => sum + amount, 0) - value),
          ).toBeLessThan(1e-9);
        }
      }
      const blocks = engine.why().split("\n\n");
      for (const [head, ...rows] of blocks.slice(0, 3).map((block) => block.split("\n"))) {
        const [value, rest, distance] = head.match(/[+-]?\d+\.\d/g).map(tenths);
        expect(rest + distance).toBe(value);
        expect(rows.reduce((sum, row) => sum + tenths(row.match(/\S+/)), 0)).toBe(distance);
      }
      const [state, ...terms] = blocks[3]
        .match(/[+-]?\d+\.\d\d/g)
        .map((text) => Math.round(100 * Number(text)));
      expect(terms.reduce((sum, term) => sum + term, 0)).toBe(state);
    }),
  );
});

test("a long idle time, whose start is skipped, ends where integrating all of it does", () => {
  fc.assert(
    fc.property(profile, history, (profile, history) => {
      const actions = history.map(([, action], at) => ({ ...action, at: at * 1000 }));
      const days = Array.from({ length: 60 }, (_, day) => (day + 1) * 86_400);
      const end = (sample_at) =>
        runScenario({ profile, actions, sample_at, timezone: "UTC" }).samples().at(-1);
      expect(gap(numbersOf(end(days)), numbersOf(end(days.slice(-1))))).toBeLessThan(1e-9);
    }),
    { numRuns: 60 },
  );
});

/** The model's equations, stepped naively from midnight, after one push to each level. */
function naive({ hormones, couplings, circadian, fatigue_targets }, pushes, hours) {
  const clamp = (value, min, max) => Math.max(min, Math.min(max, value));
  const stepsPerHour = 3000;
  let levels = Object.fromEntries(
    IDS.map((id) => [
      id,
      clamp(hormones[id].baseline + (pushes[id] ?? 0), 0, hormones[id].ceiling),
    ]),
  );
  let fatigue = 0;
  for (let hour = 0; hour < hours; hour++) {
    const open = circadian.filter(([from, to]) =>
      from < to ? hour >= from && hour < to : hour >= from || hour < to,
    );
    for (let step = 0; step < stepsPerHour; step++) {
      const next = {};
      for (const id of IDS) {
        const { baseline, decay, ceiling, baseline_floor, baseline_ceiling } = hormones[id];
        const resting = clamp(
          open.reduce((sum, window) => sum + (window[2][id] ?? 0), baseline),
          baseline_floor,
          baseline_ceiling,
        );
        let rate =
          decay * (resting - levels[id]) -
          0.08 * (fatigue_targets[id] ?? 0) * Math.max(0, fatigue - 60);
        for (const { source, target, gain, threshold } of couplings) {
          if (target === id) rate += (gain * Math.max(0, levels[source] - threshold)) / 50;
        }
        next[id] = clamp(levels[id] + rate / stepsPerHour, 0, ceiling);
      }
      levels = next;
      fatigue += (hour < 7 ? -fatigue / 2 : 36 * (1 - fatigue / 180)) / stepsPerHour;
    }
  }
  return Object.values(levels);
}

test("it agrees with small naive steps", () => {
  fc.assert(
    fc.property(
      profile,
      amounts(150),
      fc.integer({ min: 1, max: 16 }),
      (profile, pushes, hours) => {
        const [sample] = runScenario({
          profile,
          overrides: { bond: {}, habituation: {} },
          start: "2026-01-05T00:00:00Z",
          timezone: "UTC",
          actions: [{ at: 0, op: "stimulus", name: "push", amounts: pushes }],
          sample_at: [hours * 3600],
        }).samples();
        expect(gap(Object.values(sample.hormones), naive(profile, pushes, hours))).toBeLessThan(
          0.03,
        );
      },
    ),
    { numRuns: 40 },
  );
});
