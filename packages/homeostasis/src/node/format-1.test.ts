// These stores were written by earlier versions. Every later one must open them, so never
// regenerate them: a new format gets a folder of its own.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@x/testing";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { clockAt } from "../../fixtures/clocked.ts";
import { CodingState, openEngine } from "../node.ts";

function copyOf(file, sample = "format-1") {
  const folder = scratchFolder();
  cpSync(new URL(`../../fixtures/${sample}`, import.meta.url), folder, { recursive: true });
  return {
    ...clockAt("2026-01-06T08:36:00Z"),
    timeZone: "Europe/Berlin",
    state: join(folder, file),
  };
}

const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, 5)]));

test.each(["kira.db", "kira.json"])("%s opens whole", (file) => {
  const options = copyOf(file);
  const engine = openEngine(options);
  onTestFinished(() => engine.close());
  expect(engine.snapshot()).toMatchObject({
    hormones: near({
      oxytocin: 25.407765,
      dopamine: 50.925448,
      cortisol: 45.648496,
      serotonin: 65.301708,
      noradrenalin: 43.631077,
    }),
    baselines: near({ oxytocin: 20.102544, dopamine: 55.950111 }),
    ...near({ bond: 49.794, fatigue: 74.800748 }),
  });
  expect(engine.why()).toMatch(
    /\+24\.5 {2}events +inject "drill" 0\.3h ago\n +\+5\.2 {2}circadian.*\n +-1\.2 {2}drift.*\n +-2\.9 {2}coupling/,
  );
  expect(
    engine
      .history()
      .recent.map(({ kind, context, severity, count }) => [kind, context, severity, count]),
  ).toEqual([
    ["task_failure", "build red", -2, 2],
    ["criticism", "Größe ✓", -2.5, 1],
    ["praise", "", 2, 1],
    ["settle", "manual", 1, 1],
    ["recovery", "offline", 2, 1],
    ["being_understood", "", 2.5, 1],
  ]);
  const { points, marks } = engine.timeline();
  expect([marks.length, points[0].at, points[0].hormones.cortisol]).toEqual([
    9,
    Date.parse("2026-01-05T09:00Z"),
    32,
  ]);

  // Habituation, the suspension and the week's mood carry on too.
  expect(engine.inject("oxytocin", 6).effective).toBeCloseTo(3, 9);
  options.wait(23.75);
  expect(engine.resume()).toMatchObject({
    awayDays: 1,
    bias: expect.toSatisfy((bias) => bias < -1),
  });
});

test.each(["kira.db", "kira.json"])(
  "%s opens with its recovery and its earlier profile",
  (file) => {
    const engine = openEngine({
      ...copyOf(file, "edited-profile"),
      ...clockAt("2026-01-06T04:00Z"),
    });
    onTestFinished(() => engine.close());
    expect(engine.snapshot()).toMatchObject({
      hormones: near({ cortisol: 16.385698 }),
      baselines: near({ cortisol: 17.099584 }),
      ...near({ bond: 44.317944, bias: 6.351714 }),
    });
    const { points, marks } = engine.timeline();
    const edit = marks.find(({ kind }) => kind === "profile edited");
    expect(points.find(({ at }) => at === edit.at - 1).hormones.cortisol).toBeCloseTo(43.108819, 5);
    expect(engine.history().count).toBe(6);
  },
);

test("coding.db opens whole, in the middle of its loop", () => {
  const state = new CodingState(copyOf("coding.db"));
  onTestFinished(() => state.close());
  const run = {
    outcome: "failed",
    failing: ["cart > adds"],
    fingerprint: "f1",
    message: "expected 4 to be 5",
    commandKey: "npm test",
  };
  expect([state.check(), state.engine.history().count]).toEqual([[], 3]);
  expect(state.observe(run, { agent: "one", runId: "3" }).event).toBeUndefined();
  expect(state.observe(run, { agent: "one" }).loop).toMatchObject({
    isNew: false,
    runs: 4,
    since: Date.parse("2026-01-06T08:00Z"),
  });
});

test("a secret that the first release let through is not shown", () => {
  const options = copyOf("kira.json");
  const leak = "DB_PW=swordfish";
  writeFileSync(options.state, readFileSync(options.state, "utf8").replace("drill", leak));
  const stored = copyOf("kira.db");
  const database = new Sqlite(stored.state);
  database.prepare("UPDATE emotional_log SET kontext = ?").run(leak);
  database.close();

  const [fromJson, fromJournal] = [openEngine(options), openEngine(stored)];
  onTestFinished(() => [fromJson, fromJournal].forEach((engine) => void engine.close()));
  expect(fromJson.why()).toContain('inject "DB_PW=REDACTED"');
  expect(fromJournal.history().recent[0].context).toBe("DB_PW=REDACTED");
});

test("coding.db carries on under a project's new id", () => {
  const folder = scratchFolder();
  // The name that the first release gave to the state of /code/shop/.git.
  cpSync(copyOf("coding.db").state, join(folder, "coding/e243d2547ff94db7.db"));
  const project = { id: "new", formerIds: ["unused", "/code/shop/.git"] };
  const state = new CodingState({ ...clockAt("2026-01-06T08:36:00Z"), folder, project });
  onTestFinished(() => state.close());
  expect(state.engine.history().count).toBe(3);
});
