import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@x/testing";
import Database from "better-sqlite3";
import { describe, expect, onTestFinished, test } from "vitest";
import { clockAt } from "../../fixtures/clocked.ts";
import { HomeostasisEngine, profiles } from "../index.ts";
import { CodingState, JsonStore, openEngine } from "../node.ts";

const { kira, focus } = profiles;
const ORIGINAL_STATE = new URL("../../fixtures/state.json", import.meta.url);
const failure = {
  outcome: "failed",
  failing: ["adds"],
  fingerprint: "1",
  message: "no",
  commandKey: "npm test",
};

function closing(state) {
  onTestFinished(() => state.close());
  return state;
}
const open = (options) => closing(openEngine(options));

describe.each(["state.db", "state.json"])("in %s", (file) => {
  const setUp = () => {
    const folder = join(scratchFolder(), "new");
    return { ...clockAt(), state: join(folder, file), folder };
  };

  test("two engines see each other's writes, and the causes survive", () => {
    const options = setUp();
    const [one, two] = [open(options), open(options)];
    one.event("task_failure", { context: "build red" });
    const revision = one.revision();
    options.wait(0.1);
    two.event("task_failure");
    expect(one.revision()).not.toBe(revision);
    options.wait(3);
    expect(one.explain()).toEqual(two.explain());
    expect(open(options).why()).toContain('task_failure "build red" 3.1h ago');
    expect(one.history()).toMatchObject({ count: 1, occurrences: 2 });
  });

  test("reads create nothing, and writes create private files", () => {
    const options = setUp();
    const engine = open(options);
    for (const read of ["snapshot", "why", "history", "timeline", "forecast", "revision"])
      engine[read]();
    expect(readdirSync(join(options.folder, ".."))).toEqual([]);
    engine.event("praise");
    engine.event("praise");
    const modes = readdirSync(options.folder).map(
      (name) => statSync(join(options.folder, name)).mode & 0o777,
    );
    expect([statSync(options.folder).mode & 0o777, ...new Set(modes)]).toEqual([0o700, 0o600]);
  });

  test("another profile is refused, and wipes nothing", () => {
    const options = setUp();
    const { hormones } = open(options).event("praise");
    expect(() => open({ ...options, profile: focus }).event("blocked")).toThrow(
      "belongs to the profile kira-v1, not to focus",
    );
    expect(open(options).snapshot().hormones).toEqual(hormones);
  });

  test("an edited profile keeps its levels, and its causes still add up", () => {
    const options = setUp();
    open(options).event("criticism");
    const { noradrenalin: _, ...kept } = kira.hormones;
    const hormones = { ...kept, cortisol: { ...kept.cortisol, baseline: 25 } };
    const edited = open({ ...options, profile: { name: kira.name, hormones } });
    expect(edited.why()).toMatch(
      /cortisol +30\.0 .*\n +\+10\.0 {2}events .*\n +-5\.0 {2}carried over/,
    );
  });

  test("a truncated file is reported and kept", () => {
    const options = setUp();
    const engine = openEngine(options);
    engine.event("praise");
    engine.close();
    truncateSync(options.state, 200);
    const damaged = readFileSync(options.state);
    for (const use of ["snapshot", "settle"])
      expect(() => open(options)[use]()).toThrow(`${options.state} is damaged`);
    expect(readFileSync(options.state)).toEqual(damaged);
  });

  test("secrets in a context reach no file", () => {
    const options = setUp();
    open(options).event("task_failure", { context: "postgres://me:hunter22@db is down" });
    const bytes = readdirSync(options.folder)
      .map((name) => readFileSync(join(options.folder, name), "latin1"))
      .join();
    expect([bytes.includes("db is down"), bytes.includes("hunter22")]).toEqual([true, false]);
  });
});

describe("a JSON state", () => {
  const stateWith = (content) => {
    const state = join(scratchFolder(), "state.json");
    writeFileSync(state, content);
    return { ...clockAt("2026-01-06T11:00:00Z"), state };
  };

  test("stays in the original's format, with keys that we do not know", () => {
    const original = { ...JSON.parse(readFileSync(ORIGINAL_STATE, "utf8")), mine: [1] };
    const options = stateWith(
      `\ufeff${JSON.stringify(original, null, 2).replaceAll("\n", "\r\n")}`,
    );
    const engine = closing(
      new HomeostasisEngine({ ...options, store: new JsonStore(options.state) }),
    );
    expect(engine.why()).toContain("carried over");
    engine.inject("serotonin", 0);
    expect(JSON.parse(readFileSync(options.state, "utf8"))).toMatchObject({
      ...original,
      baselines: {},
    });
  });

  test("that the original has written since is taken as it stands", () => {
    const options = stateWith("{}");
    const engine = open(options);
    engine.event("criticism");
    const stored = JSON.parse(readFileSync(options.state, "utf8"));
    writeFileSync(
      options.state,
      JSON.stringify({
        ...stored,
        hormones: { cortisol: 90 },
        last_update: stored.last_update + 1,
      }),
    );
    expect(engine.explain().levels[2].causes).toEqual([
      { cause: "baseline", amount: 20 },
      { cause: "carriedOver", amount: 70 },
    ]);
  });

  test.each([
    ["[1]", "must be an object"],
    ["", "not valid JSON"],
    ['{"hormones":{"cortisol":"high"}}', "hormones.cortisol must be a number"],
    ['{"last_update":1767697200000}', "last_update must be"],
    ['{"hormones":{"drive":55}}', "It holds drive, which the profile kira-v1 does not have"],
    ['{"hindbrain":{"format":2},"hormones":[]}', "newer version"],
  ])("holding %s is refused and kept", (content, reason) => {
    const options = stateWith(content);
    expect(() => open(options).event("praise")).toThrow(reason);
    expect(readFileSync(options.state, "utf8")).toBe(content);
  });

  test("is not blocked by a lock that was left before a restart", () => {
    const options = stateWith("{}");
    mkdirSync(join(`${options.state}.writer`, `machine-${process.pid}-0-x`), { recursive: true });
    expect(open(options).event("criticism").hormones.cortisol).toBe(30);
  });

  test("can be restored from the backup that its error names", () => {
    const options = stateWith("{}");
    const engine = open(options);
    const { hormones } = engine.event("praise");
    engine.event("praise");
    truncateSync(options.state, 50);
    expect(() => engine.snapshot()).toThrow(`backup ${options.state}.bak`);
    copyFileSync(`${options.state}.bak`, options.state);
    expect(engine.snapshot().hormones).toEqual(hormones);
  });
});

describe("the default folder", () => {
  test("picks up the original's state once, for its profile only, and leaves the file alone", () => {
    const options = { ...clockAt("2026-01-06T11:00:00Z"), folder: scratchFolder() };
    const original = join(options.folder, "state.json");
    copyFileSync(ORIGINAL_STATE, original);
    expect(open({ ...options, profile: focus }).event("blocked").hormones.strain).toBe(30);
    expect(open(options).inject("cortisol", 10).value).toBeCloseTo(22.336, 3);
    expect(readFileSync(original)).toEqual(readFileSync(ORIGINAL_STATE));
    writeFileSync(original, "{");
    expect(open(options).snapshot().hormones.cortisol).toBeCloseTo(22.336, 3);
  });

  test("gives any profile name a file of its own inside it", () => {
    const folder = join(scratchFolder(), "states");
    mkdirSync(folder);
    for (const name of ["../x", "A", "a", "日本", "中国"]) {
      const engine = openEngine({ folder, profile: { ...focus, name } });
      engine.settle();
      engine.close();
    }
    expect(readdirSync(folder)).toHaveLength(5);
  });

  test("a store from a newer version is refused", () => {
    const folder = scratchFolder();
    open({ folder }).settle();
    new Database(join(folder, "kira-v1.db")).exec("PRAGMA user_version = 99").close();
    expect(() => open({ folder }).snapshot()).toThrow("newer version");
  });
});

describe("the coding state", () => {
  test("follows a loop across processes, within one project and agent", () => {
    const options = { ...clockAt(), folder: scratchFolder(), project: "/shop/.git" };
    const fresh = (changes) => closing(new CodingState({ ...options, ...changes }));
    const observe = (agent, changes) => fresh(changes).observe(failure, { agent }).loop?.isNew;
    expect([
      observe("one"),
      observe("two"),
      observe("one"),
      observe("one", { project: "/other/.git" }),
    ]).toEqual(Array(4).fill(undefined));
    expect([observe("one"), observe("one")]).toEqual([true, false]);
    expect(fresh().prompt()).toEqual({ normal: false, text: expect.stringContaining("STUCK") });
    expect(fresh({ project: "/other/.git" }).prompt().normal).toBe(true);
    expect(open({ ...options, profile: profiles.coding }).why()).toContain('stuck ×2 "adds"');

    expect(
      fresh().observe({ ...failure, outcome: "passed", failing: [] }, { agent: "one" }).event,
    ).toBe("unstuck");
    expect(fresh().prompt().normal).toBe(true);
  });

  test("counts a run that is delivered twice once", () => {
    const state = closing(new CodingState({ folder: scratchFolder() }));
    const events = ["1", "1", "2", "1", "3"].map(
      (runId) => state.observe(failure, { runId }).event,
    );
    expect(events).toEqual(["tests_failed", undefined, "failed_again", undefined, "stuck"]);
  });

  test("counts a run that a hook and the agent both report once, and tells both of the loop", () => {
    const state = closing(new CodingState({ folder: scratchFolder() }));
    const both = () => [
      state.observe(failure, { agent: "session", reporter: "hook" }),
      state.observe({ ...failure, fingerprint: "of cut output" }, { agent: "tree" }),
    ];
    const seen = [both(), both(), both()].flat();
    expect(seen.flatMap(({ event }) => event ?? [])).toEqual([
      "tests_failed",
      "failed_again",
      "stuck",
    ]);
    expect(seen.slice(-2).map(({ loop }) => loop.isNew)).toEqual([true, false]);
  });

  test("each stuck command stays stuck until a run that covers it passes", () => {
    const state = closing(new CodingState({ folder: scratchFolder() }));
    const runOf = (outcome, ...targets) => ({
      ...failure,
      outcome,
      commandKey: `pytest ${targets}`,
      scopes: [{ tool: "pytest", targets, filters: [], options: [] }],
    });
    for (const target of "aaabbb") state.observe(runOf("failed", target));
    state.observe(runOf("passed", "a"));
    state.observe(runOf("passed", "c"));
    expect(state.prompt().text).toContain("STUCK");
    expect(state.observe(runOf("passed")).event).toBe("unstuck");
    expect(state.prompt().normal).toBe(true);
  });

  test("a failure counts only after the source changed", () => {
    const state = closing(new CodingState({ folder: scratchFolder() }));
    const stuck = [true, false, false, true, true].map(
      (isAttempt) => state.observe(failure, { isAttempt }).stuck,
    );
    expect(stuck).toEqual([false, false, false, false, true]);
  });

  test("runs move a profile of the user's own by its numbers", () => {
    const profile = structuredClone({ ...profiles.coding, name: "mine" });
    profile.hormones.strain.baseline = 30;
    profile.events.tests_failed.strain = 50;
    const state = closing(new CodingState({ ...clockAt(), folder: scratchFolder(), profile }));
    state.observe(failure);
    expect(state.engine.snapshot().hormones.strain).toBeCloseTo(80, 0);
  });

  test("checks its file", () => {
    const state = new CodingState({ folder: scratchFolder() });
    expect(state.check()).toEqual([]);
    state.observe(failure);
    expect(state.check()).toEqual([]);
    state.close();
    truncateSync(state.path, 5000);
    expect(closing(state).check()).toEqual([expect.stringContaining("is damaged")]);
  });
});
