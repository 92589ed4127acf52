import { expect, test } from "vitest";
import { clockedEngine } from "../../fixtures/clocked.ts";
import {
  formatCsv,
  formatPlot,
  formatSparklines,
  formatSvg,
  profiles,
  runScenario,
  simulate,
} from "../index.ts";

const { kira, pad } = profiles;

test.each([undefined, "steady"])("hard weeks raise stress (scenario: %s)", (scenario) => {
  const peak = (event) => Math.max(...simulate(kira, { event, scenario }).series("cortisol"));
  expect(peak("task_failure")).toBeGreaterThan(peak("task_success") * 1.3);
});

test("a work week foretells a real engine that gets the same events", () => {
  const run = simulate(kira, { days: 3, event: "criticism", timeZone: "UTC" });
  expect(run.marks.slice(0, 7).map(({ hours, kind }) => `${hours} ${kind}`)).toEqual([
    "8.5 warm_contact",
    ...[9, 11, 14, 16, 18].map((hours) => `${hours} criticism`),
    "22 conversation_end",
  ]);
  const { engine, wait } = clockedEngine({
    start: "2026-01-05T08:00:00Z",
  });
  for (const [at, { hours, kind }] of run.marks.entries()) {
    wait(hours - (run.marks[at - 1]?.hours ?? 0));
    engine.event(kind);
  }
  wait(2);
  expect(run.hours).toHaveLength(73);
  expect(run.series("CALM").at(-1)).toBeCloseTo(engine.snapshot().states.CALM, 9);
  expect(run.series("RUHIG")).toEqual(run.series("CALM"));
});

test("steady repeats the profile's success, and quiet has no events", () => {
  expect(simulate(pad, { days: 1, scenario: "steady", intervalHours: 12 }).marks).toEqual([
    { hours: 12, kind: "reward" },
    { hours: 24, kind: "reward" },
  ]);
  expect(new Set(simulate(pad, { scenario: "quiet" }).series("arousal"))).toEqual(new Set([50]));
});

test.each([
  [{ days: -1 }, "days must be a number from 0 to 3660"],
  [{ days: 3661 }, "days must be"],
  [{ scenario: "steady", intervalHours: 0 }, "interval must be above 0"],
  [{ scenario: "steady", intervalHours: 1e-9 }, "the limit is 200000"],
  [{ event: "nope" }, "Unknown event"],
])("%j is refused", (options, message) => {
  expect(() => simulate(kira, options)).toThrow(message);
});

test("a run that would take minutes is refused", () => {
  const stiff = { name: "stiff", hormones: { x: { baseline: 1, decay: 1000, ceiling: 9 } } };
  expect(() => simulate(stiff, { days: 3000 })).toThrow("Simulate fewer days");
  const states = Array.from({ length: 128 }, (_, number) => ({ name: `S${number}` }));
  expect(() => simulate({ ...pad, states }, { days: 3000 })).toThrow("Take fewer samples");
});

test("a scenario's actions and samples may come in any order", () => {
  const actions = [
    { at: 60, op: "settle", amount: 1 },
    { at: 0, op: "event", name: "threat" },
  ];
  const samples = runScenario({ profile: "pad", actions, sample_at: [60, 0] }).samples();
  expect(samples.map(({ at, hormones }) => [at, hormones.arousal])).toEqual([
    [0, 70],
    [60, 50],
  ]);
});

test.each([
  [{ sampleAt: [1] }, 'Unknown key "sampleAt". Use one of: sample_at'],
  [{ overrides: { recovry: {} } }, "Use one of: recovery"],
  [{ start: "05.01.2026" }, "start must be an ISO time"],
  [{ start: "2026-02-30T09:00:00Z" }, "start must be an ISO time"],
  [{ sample_at: [-1] }, "sample_at[0] must be"],
  [{ actions: [{ op: "rest" }] }, "actions[0].at is missing"],
  [{ actions: [{ at: 0, op: "event" }] }, "actions[0]: No event is named. Use one of:"],
  [{ actions: [{ at: 0, op: "event", name: "a\nb" }] }, 'Unknown event "a\\nb".'],
  [{ actions: [{ at: 0, op: "nap" }] }, 'actions[0]: Unknown op "nap"'],
  [{ actions: [{ at: 0, op: "contact", intensity: 1.5 }] }, 'actions[0]: Unknown key "intensity"'],
])("the scenario %j is refused", (scenario, message) => {
  expect(() => runScenario(scenario)).toThrow(message);
});

test("charts are 60 columns wide, however many samples there are", () => {
  for (const days of [0.01, 1, 365]) {
    const run = simulate(kira, { days });
    expect(formatSparklines(run, ["cortisol"])).toMatch(
      /\n\n {2}cortisol {2}[▁-█]{60} +[\d.]+ … +[\d.]+ {3}end [\d.]+$/,
    );
    expect(formatPlot(run, "bond")).toMatch(/│[▁-█]{60}\n +└─{60}\n/);
    expect(formatSvg(run)).not.toMatch(/NaN|undefined/);
  }
});

test("a drawing shows the peak between two far-apart samples", () => {
  const actions = [{ at: 1001, op: "event", name: "threat" }];
  const run = runScenario({ profile: "pad", actions, sample_at: [0, 864_000] });
  expect(formatSvg(run, ["arousal"])).toContain(">70.0</text>");
  expect(formatSparklines(run, ["arousal"])).toContain("50.0 … 70.0");
});

test("names stay text in CSV and SVG", () => {
  const spec = { baseline: 1, decay: 1, ceiling: 9 };
  const run = simulate(
    { name: "<script>", hormones: { "=1+1": spec, 'a,"b"': spec, "<i>&": spec } },
    { days: 1 },
  );
  expect(formatCsv(run).split("\n").slice(0, 2)).toEqual([
    `hours,'=1+1,"a,""b""",<i>&,bond,adenosine,bias`,
    "0,1,1,1,0,0,0",
  ]);
  expect(formatSvg(run)).not.toMatch(/<script|<i>|&(?!#\d+;)/);
});
