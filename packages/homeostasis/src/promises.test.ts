// What synapsen's page says of a state, each as a test.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@x/testing";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { clockAt, clockedEngine, HOUR } from "../fixtures/clocked.ts";
import { check, HomeostasisEngine, PromptRenderer, profiles, simulate } from "./index.ts";
import { JsonJournal } from "./node/json-journal.ts";
import { JsonStore, openEngine } from "./node.ts";

const { kira } = profiles;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function closing(engine) {
  onTestFinished(() => engine.close());
  return engine;
}

/** The hourly snapshots of the second of two weeks, with `event` at the given hours of each day. */
function secondWeek(event, hours, profile = kira) {
  const { engine, wait } = clockedEngine({ profile, start: "2026-01-05T00:00:00Z" });
  return Array.from({ length: 14 * 24 }, (_, hour) => {
    if (hours.includes(hour % 24)) engine.event(event);
    wait(1);
    return engine.snapshot();
  }).slice(7 * 24);
}
const stressOf = (...week) => mean(secondWeek(...week).map(({ hormones }) => hormones.cortisol));
const WORKDAY = [9, 11, 13, 15, 17];

describe("hard weeks", () => {
  test("leave an agent more stressed than quiet ones, and the nights relieve some of it", () => {
    const quiet = stressOf("", []);
    const hard = stressOf("task_failure", WORKDAY);
    expect(quiet).toBeCloseTo(14.2, 0);
    expect(hard).toBeGreaterThan(1.3 * quiet);
    expect(hard).toBeLessThan(stressOf("task_failure", WORKDAY, { ...kira, recovery: {} }) - 1);
    expect(stressOf("system_strain", [9])).toBeGreaterThan(quiet);
  });

  test("recovery never takes a resting value past where a quiet week has it", () => {
    const quiet = secondWeek("", []);
    const events = ["task_failure", "tedium", "system_strain", "anticipation"];
    fc.assert(
      fc.property(
        fc.constantFrom(...events),
        fc.uniqueArray(fc.nat(23), { maxLength: 5 }),
        fc.integer({ min: 1, max: 100 }),
        (event, hours, by) => {
          const recovery = { cortisol: -by, serotonin: by, dopamine: by };
          const week = secondWeek(event, hours, { ...kira, recovery });
          const gains = week.flatMap(({ baselines }, hour) => [
            quiet[hour].baselines.cortisol - baselines.cortisol,
            baselines.serotonin - quiet[hour].baselines.serotonin,
            baselines.dopamine - quiet[hour].baselines.dopamine,
          ]);
          expect(Math.max(...gains)).toBeLessThan(1e-9);
        },
      ),
      { numRuns: 20 },
    );
  });

  test("simulate foretells a stored state that is reopened for each event", () => {
    const run = simulate(kira, { days: 14, event: "task_failure", timeZone: "UTC" });
    const time = clockAt("2026-01-05T08:00:00Z");
    const options = { ...time, folder: scratchFolder() };
    const use = (work) => {
      const engine = openEngine(options);
      const result = work(engine);
      engine.close();
      return result;
    };
    use((engine) => engine.rest(0));
    for (const [at, { hours, kind }] of run.marks.entries()) {
      time.wait(hours - (run.marks[at - 1]?.hours ?? 0));
      use((engine) => engine.event(kind));
    }
    time.wait(2);
    const { points } = use((engine) => engine.timeline({ days: 14, points: 14 * 24 + 1 }));
    const hourly = points.filter(({ at }) => at % HOUR === 0);
    expect(hourly.map(({ hormones }) => hormones.cortisol)).toEqual(
      run.series("cortisol").map((value) => expect.closeTo(value, 8)),
    );
    expect(use((engine) => engine.why())).toMatch(/^ +-\d\.\d {2}recovery /m);
  });

  test.each([
    [
      { bias_targets: { cortisol: -1 } },
      /It raises cortisol\. Yet .* against 14\.\d with no events/,
    ],
    [{ events: { task_failure: { cortisol: -40, severity: -1 } } }, /calmer than no events/],
  ])("the doctor catches a profile in which bad days end up calmer: %j", (changes, message) => {
    const { ok, findings } = check({ ...kira, ...changes });
    expect(ok).toBe(false);
    expect(findings.find(({ place }) => place === "events.task_failure").message).toMatch(message);
  });
});

describe("a bond", () => {
  const original = JSON.parse(readFileSync(new URL("../fixtures/kira.json", import.meta.url)));

  test.each([kira, original])("grows with warm events and cools with harsh ones: %#", (profile) => {
    const changeBy = (name) => clockedEngine({ profile }).engine.event(name).bond - 50;
    for (const name of ["warm_contact", "praise", "being_understood", "reunion"])
      expect(changeBy(name), name).toBeGreaterThan(0);
    for (const name of ["harsh_contact", "criticism", "being_dismissed", "conversation_abandoned"])
      expect(changeBy(name), name).toBeLessThan(0);
    expect([changeBy("task_success"), changeBy("task_failure")]).toEqual([0, 0]);
  });

  test("takes weeks to grow, and a warm year pins no level", () => {
    const { engine } = clockedEngine();
    for (let turn = 0; turn < 500; turn++) engine.event("praise");
    expect(engine.snapshot().bond).toBeLessThan(51);

    const year = simulate(kira, { days: 365, event: "warm_contact", timeZone: "UTC" });
    const bond = year.series("bond");
    expect([bond[7 * 24], bond[60 * 24], bond.at(-1)]).toEqual([
      expect.toSatisfy((value) => value > 55 && value < 70),
      expect.toSatisfy((value) => value > 100),
      expect.toSatisfy((value) => value < kira.bond.ceiling),
    ]);
    expect(Math.max(...year.series("oxytocin"))).toBeLessThan(kira.hormones.oxytocin.ceiling / 2);
  });

  test("is never fully forgotten, through years of silence or of harshness", () => {
    const { engine, wait } = clockedEngine({
      profile: { ...kira, bond: { ...kira.bond, start: 72 } },
    });
    wait(30 * 24);
    expect(engine.snapshot().bond).toBeCloseTo(72 - 7.2, 9);
    wait(5 * 365 * 24);
    expect(engine.snapshot().bond).toBe(36);
    engine.event("harsh_contact", { intensity: 10 });
    expect(engine.strain(100).bond).toBe(36);
  });

  test("that an earlier version forgot comes back to half of its peak", () => {
    const state = join(scratchFolder(), "state.json");
    writeFileSync(state, '{"bond":0,"bond_high":72}');
    expect(closing(openEngine({ state })).snapshot().bond).toBe(36);
  });

  test("follows the profile's own list of events, if it has one", () => {
    const bond = { ...kira.bond, events: { task_failure: -4 } };
    const { engine } = clockedEngine({ profile: { ...kira, bond } });
    expect([engine.event("praise").bond, engine.event("task_failure").bond]).toEqual([50, 46]);
  });
});

test.each(Object.keys(profiles))("each level of %s answers to its displayed name", (key) => {
  const profile = { ...profiles[key], prompt: "full" };
  const ids = Object.keys(profile.hormones);
  const run = simulate(profile, { days: 1 });
  for (const language of ["en", "de"]) {
    const { engine } = clockedEngine({ profile });
    const line = new PromptRenderer({ language }).render(engine.snapshot()).split("\n")[4];
    const shown = line.match(/\p{L}+/gu);
    expect(shown.map((name) => engine.inject(name, 1).hormone)).toEqual(ids);
    expect(shown.map((name) => run.series(name))).toEqual(ids.map((id) => run.series(id)));
    const before = engine.snapshot().hormones[ids.at(-1)];
    expect(engine.stimulus({ [shown.at(-1)]: -2 }).hormones[ids.at(-1)]).toBeCloseTo(before - 2, 9);
  }
});

describe("the quick start's JsonStore", () => {
  const withoutSqlite = (path) => ({
    store: new JsonStore(path),
    journal: new JsonJournal(path.replace(".json", ".journal.json")),
  });

  test.each([
    ["state.journal.db", (path) => ({ store: new JsonStore(path) })],
    ["state.journal.json", withoutSqlite],
  ])("has a mood and a history in %s, which the server shares", (file, storage) => {
    const folder = scratchFolder();
    const state = join(folder, "state.json");
    const time = clockAt();
    const open = () => closing(new HomeostasisEngine({ ...time, ...storage(state) }));
    for (let turn = 0; turn < 6; turn++) {
      open().event("task_failure", { context: `build ${turn}` });
      open().event("task_failure");
      time.wait(1);
    }
    const server = closing(openEngine({ ...time, state }));
    for (const engine of [open(), server]) {
      expect(engine.snapshot().bias).toBeCloseTo(8, 9);
      expect(engine.history()).toMatchObject({ count: 6, occurrences: 12 });
      expect(engine.timeline().points[0].hormones.cortisol).toBe(44);
    }
    const watching = open();
    expect(watching.history().count).toBe(6);
    server.event("praise", { context: "from the server" });
    expect(watching.history().recent.at(-1).context).toBe("from the server");
    expect(readdirSync(folder).filter((name) => /journal\.\w+$/.test(name))).toEqual([file]);
  });

  test("reports a damaged JSON journal, and keeps it", () => {
    const state = join(scratchFolder(), "state.json");
    const journal = state.replace(".json", ".journal.json");
    writeFileSync(journal, '{"entries":[{');
    const engine = new HomeostasisEngine({ store: new JsonStore(state) });
    expect(() => engine.event("praise")).toThrow(`${journal} is damaged`);
    expect(readFileSync(journal, "utf8")).toBe('{"entries":[{');
  });
});

describe.each(["state.db", "state.json"])("an edit of the profile of %s", (file) => {
  const cortisol = { ...kira.hormones.cortisol, decay: 0.05, baseline: 40 };
  const spark = { baseline: 1, decay: 1, ceiling: 9 };
  const edited = { ...kira, hormones: { ...kira.hormones, cortisol, spark }, states: [] };

  test("changes the future, and never the past", () => {
    const time = clockAt();
    const options = { ...time, state: join(scratchFolder(), file) };
    const before = closing(openEngine(options));
    for (let turn = 0; turn < 6; turn++) {
      before.event("criticism");
      time.wait(4);
    }
    const profileSince = time.clock();
    const pastOf = (engine, hours) =>
      engine
        .timeline({ days: hours / 24, points: hours + 1 })
        .points.filter(({ at }) => at < profileSince - 1);
    const past = pastOf(before, 24);
    const [level, forecast] = [before.snapshot().hormones.cortisol, before.forecast({ hours: 5 })];
    const open = () => closing(openEngine({ ...options, profile: edited, profileSince }));
    expect(open().snapshot().hormones.cortisol).toBeCloseTo(level, 9);
    const foretold = open().forecast({ hours: 5 }).at(-1).hormones.cortisol;
    expect(Math.abs(foretold - forecast.at(-1).hormones.cortisol)).toBeGreaterThan(3);

    time.wait(5);
    expect(pastOf(open(), 29)).toEqual(past);
    const sinceEdit = () =>
      open()
        .timeline({ days: 4 / 24, points: 5 })
        .points.slice(0, 4);
    const drawn = sinceEdit().map(({ hormones }) => expect.closeTo(hormones.cortisol, 9));
    expect(open().event("praise").hormones.cortisol).toBeCloseTo(foretold - 6, 9);
    expect(pastOf(open(), 29)).toEqual(past);
    expect(sinceEdit().map(({ hormones }) => hormones.cortisol)).toEqual(drawn);
    expect(open().timeline().marks.slice(-2)).toMatchObject([
      { at: profileSince, kind: "profile edited" },
      { kind: "praise" },
    ]);
  });

  test("leaves the past of a first-release store alone, once that has had a write", () => {
    const folder = scratchFolder();
    cpSync(new URL("../fixtures/format-1", import.meta.url), folder, { recursive: true });
    const state = join(folder, file.replace("state", "kira"));
    const options = { ...clockAt("2026-01-06T08:36:00Z"), state };
    const before = closing(openEngine(options));
    before.event("praise");
    const after = closing(openEngine({ ...options, profile: edited }));
    expect(after.timeline().points.slice(0, -1)).toEqual(before.timeline().points.slice(0, -1));
  });
});
