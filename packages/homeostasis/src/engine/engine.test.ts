import { describe, expect, test } from "vitest";
import { clockedEngine, HOUR } from "../../fixtures/clocked.ts";
import { equilibrium, HomeostasisEngine, impulseResponse, profiles } from "../index.ts";

const { kira, focus, pad } = profiles;
const single = (decay) => ({ name: "one", hormones: { x: { baseline: 10, decay, ceiling: 200 } } });

describe("time", () => {
  test("fourteen idle hours end the same, read once or every minute", () => {
    const [once, often] = [0, 1].map(() => clockedEngine({ start: "2026-01-05T16:00:00Z" }));
    once.wait(14);
    for (let minute = 0; minute < 14 * 60; minute++) {
      often.wait(1 / 60);
      often.engine.snapshot();
    }
    expect(often.engine.snapshot()).toEqual(once.engine.snapshot());
    expect(once.engine.snapshot().hormones.dopamine).toBeCloseTo(39.7, 1);
  });

  test.each([29.99, 30, 500, 10_000])(
    "a slow level decays smoothly through a gap of %d hours",
    (hours) => {
      const { engine, wait } = clockedEngine({ profile: single(0.01) });
      engine.inject("x", 100);
      wait(hours);
      expect(engine.snapshot().hormones.x).toBeCloseTo(10 + 100 * Math.exp(-0.01 * hours), 9);
    },
  );

  test("a clock that steps back and forward again changes nothing", () => {
    const { engine, wait } = clockedEngine({ profile: focus });
    engine.inject("strain", 100);
    wait(-4);
    expect(engine.inject("strain", 0).value).toBe(112);
    expect(engine.why()).toContain("The clock is behind");
    wait(4);
    expect(engine.snapshot().hormones.strain).toBe(112);
  });

  test.each([
    ["Europe/Berlin", "2026-03-29T00:30:00Z", [1, 3, 4]],
    ["Europe/Berlin", "2026-10-25T00:30:00Z", [2, 2, 3]],
    ["Australia/Lord_Howe", "2026-04-04T14:15:00Z", [1, 1, 2]],
  ])("daylight saving in %s at %s moves the hour, not the decay", (timeZone, start, hours) => {
    const { engine, wait } = clockedEngine({ profile: single(0.5), timeZone, start });
    engine.inject("x", 100);
    for (const [elapsed, hour] of hours.entries()) {
      expect(engine.snapshot()).toMatchObject({
        hour,
        hormones: { x: expect.closeTo(10 + 100 * Math.exp(-elapsed / 2), 9) },
      });
      wait(1);
    }
  });

  test("the same local day gives the same levels in any zone", () => {
    const evening = (timeZone, start) => {
      const { engine, wait } = clockedEngine({ timeZone, start });
      wait(11.2);
      return engine.snapshot().hormones.dopamine;
    };
    expect(evening("Asia/Kolkata", "2026-01-05T09:00:00+05:30")).toBeCloseTo(
      evening("UTC", "2026-01-05T09:00:00Z"),
      9,
    );
    expect(() => new HomeostasisEngine({ timeZone: "Mars/Olympus" })).toThrow(/IANA/);
  });

  test("rest acts on the fatigue of now, whether or not it was read first", () => {
    const [read, unread] = [0, 1].map(() => clockedEngine());
    read.wait(5);
    unread.wait(5);
    const before = read.engine.snapshot().fatigue;
    expect(unread.engine.rest(8).fatigue).toBeCloseTo(before * Math.exp(-4), 9);
  });
});

describe("reads", () => {
  test("asking why after a long gap writes nothing; the next write credits the recovery once", () => {
    const { engine, wait } = clockedEngine();
    for (let turn = 0; turn < 5; turn++) {
      wait(1);
      engine.event("task_failure");
    }
    wait(13);
    const revision = engine.revision();
    expect(new Set([1, 2, 3, 4, 5].map(() => engine.why())).size).toBe(1);
    expect([engine.history().count, engine.revision()]).toEqual([5, revision]);

    const before = engine.snapshot().baselines.cortisol;
    const after = engine.apply({ op: "rest" }, { op: "rest" }).baselines.cortisol;
    expect([after - before, engine.history().count]).toEqual([expect.closeTo((-5 * 8) / 25, 9), 5]);
  });

  test("jitter needs a seed, shifts only the states, and is the same on each read", () => {
    const [plain, one, same, other] = [undefined, 1, 1, 2].map((jitterSeed) =>
      clockedEngine({ jitterSeed }).engine.snapshot(),
    );
    expect(one.hormones).toEqual(plain.hormones);
    expect(one.states).toEqual(same.states);
    expect(new Set([plain, one, other].map(({ states }) => states.CALM)).size).toBe(3);
    expect(Math.abs(one.states.CALM - plain.states.CALM)).toBeLessThan(0.05);
  });

  test("the timeline is what a reader would have seen, and the forecast what one will see", () => {
    const { engine, wait, clock } = clockedEngine();
    const seen = new Map();
    for (let hour = 0; hour <= 48; hour++) {
      if (hour > 0) wait(1);
      if (hour % 7 === 0) engine.event("criticism", { context: `at ${hour}` });
      seen.set(clock(), engine.snapshot());
    }
    const { points, marks } = engine.timeline({ days: 3, points: 73 });
    expect(marks.map(({ context }) => context)).toEqual(
      [0, 7, 14, 21, 28, 35, 42].map((hour) => `at ${hour}`),
    );
    expect(points).toHaveLength(49 + 6);
    const forecast = engine.forecast({ hours: 12, points: 13 });
    for (let hour = 0; hour < 12; hour++) {
      wait(1);
      seen.set(clock(), engine.snapshot());
    }
    for (const { at, hormones, bias } of [...points, ...forecast].filter(
      ({ at }) => at % HOUR === 0,
    )) {
      expect(hormones.cortisol).toBeCloseTo(seen.get(at).hormones.cortisol, 9);
      expect(bias).toBeCloseTo(seen.get(at).bias, 9);
    }
  });
});

describe("writes", () => {
  test.each([
    [
      (engine) => engine.event("praise", { intensity: Number.NaN }),
      "intensity must be a number from 0 to 10, not NaN",
    ],
    [(engine) => engine.event("praise", { intensity: 1e6 }), "not 1000000"],
    [(engine) => engine.event("prase"), 'Unknown event "prase". Use one of: praise'],
    [(engine) => engine.event("constructor"), "Unknown event"],
    [(engine) => engine.event("praise", { context: "x".repeat(2001) }), "at most 2000"],
    [(engine) => engine.settle(50), "fraction must be a number from 0 to 1"],
    [(engine) => engine.inject("cortisol", Number.POSITIVE_INFINITY), "not Infinity"],
    [(engine) => engine.stimulus({ cortsol: 1 }), "Use one of: cortisol"],
    [(engine) => engine.rest(-1), "hours"],
    [(engine) => engine.contact(Number.NaN), "strength"],
    [
      (engine) => engine.apply({ op: "event", name: "praise" }, { op: "strain", amount: -1 }),
      "strength",
    ],
  ])("a mistake is named, and changes nothing: %#", (mistake, message) => {
    const { engine } = clockedEngine();
    const before = engine.snapshot();
    expect(() => mistake(engine)).toThrow(message);
    expect([engine.snapshot(), engine.history().count]).toEqual([before, 0]);
  });

  test("inject reports the change that it really made", () => {
    expect(clockedEngine().engine.inject("cortisol", 1e6)).toEqual({
      hormone: "cortisol",
      requested: 1e6,
      effective: 230,
      value: 250,
    });
  });

  test("ten failures in ten minutes share a row that counts them", () => {
    const { engine, wait } = clockedEngine();
    for (let minute = 0; minute < 10; minute++) {
      engine.event("task_failure", { context: "build red" });
      wait(1 / 60);
    }
    expect(engine.history()).toMatchObject({
      count: 1,
      occurrences: 10,
      recent: [{ kind: "task_failure", context: "build red", severity: -2, count: 10 }],
    });
    wait(5 / 60);
    expect(engine.event("task_failure").hormones.cortisol).toBeGreaterThan(120);
    expect(engine.history().count).toBe(2);
  });

  test("a stimulus moves levels, and a note does not", () => {
    const { engine } = clockedEngine();
    expect(
      engine.stimulus({ cortisol: 7 }, { kind: "alarm", severity: -1 }).hormones.cortisol,
    ).toBe(27);
    expect(engine.note("remark").hormones.cortisol).toBe(27);
    expect(engine.history().recent.map(({ kind }) => kind)).toEqual(["alarm", "remark"]);
  });

  test("habituation blunts repeats, up to a budget that comes back", () => {
    const { engine, wait } = clockedEngine();
    const release = () => engine.inject("oxytocin", 6).effective;
    expect([release(), release()]).toEqual([6, 3]);
    expect([1, 2, 3, 4, 5].map(release).reduce((a, b) => a + b)).toBeCloseTo(6, 9);
    expect(engine.why()).toContain("oxytocin is habituated");
    wait(1);
    expect(release()).toBeCloseTo(6, 9);
  });
});

describe("the bond", () => {
  test("grows over weeks of contact, and cools with strain", () => {
    const { engine, wait } = clockedEngine();
    for (let turn = 0; turn < 30 * 24; turn++) {
      engine.contact();
      wait(1);
    }
    expect(engine.snapshot().bond).toBeCloseTo(50 + 720 * 0.02, 9);
    expect(engine.snapshot().baselines.oxytocin).toBeGreaterThan(28);
    expect(engine.strain(3).bond).toBeCloseTo(58.4, 9);
  });

  test("never falls below its floor, once it has been there", () => {
    const bonded = (start) =>
      clockedEngine({ profile: { ...kira, bond: { ...kira.bond, start } } });
    const [deep, shallow] = [bonded(125), bonded(119)];
    for (const { wait } of [deep, shallow]) wait(3 * 365 * 24);
    expect([deep.engine.strain(9).bond, shallow.engine.snapshot().bond]).toEqual([120, 59.5]);
  });

  test("an absence ends in a reunion, and a short break does not", () => {
    const { engine, wait } = clockedEngine();
    engine.suspend();
    wait(11);
    expect(engine.resume().awayDays).toBeUndefined();
    engine.suspend();
    wait(4 * 24);
    const before = engine.snapshot().hormones;
    const { awayDays, hormones } = engine.resume();
    expect(awayDays).toBe(4);
    expect(hormones.oxytocin).toBeCloseTo(before.oxytocin - 6 + 12 * 1.2, 9);
    expect(engine.history().recent.at(-1)).toMatchObject({
      kind: "reunion",
      severity: expect.closeTo(3.6),
    });
  });

  test("with no reunion event, the driven hormone is raised", () => {
    const { engine, wait } = clockedEngine({ profile: { ...kira, events: {} } });
    engine.suspend();
    wait(48);
    const before = engine.snapshot().hormones.oxytocin;
    expect(engine.resume().hormones.oxytocin).toBeCloseTo(before - 3 + 11, 9);
  });
});

describe("fatigue by work", () => {
  test("an idle agent stays fresh, and a busy one tires and recovers", () => {
    const { engine, wait } = clockedEngine({
      profile: { ...focus, fatigue_per_event: { task_failure: 5 } },
    });
    wait(10);
    expect(engine.snapshot().fatigue).toBe(0);
    expect(engine.event("task_failure", { intensity: 2 }).fatigue).toBe(10);
    wait(2);
    expect(engine.snapshot().fatigue).toBeCloseTo(10 / Math.E, 9);
  });
});

describe("prediction", () => {
  test("the equilibrium is exact, also for a level that creeps", () => {
    expect(equilibrium(kira).values.cortisol).toBeCloseTo(17.5, 10);
    const creeping = {
      name: "creeping",
      hormones: {
        a: { baseline: 50, decay: 1, ceiling: 100 },
        b: { baseline: 10, decay: 0.01, ceiling: 100 },
      },
      couplings: [{ source: "a", target: "b", gain: 0.2 }],
    };
    expect(equilibrium(creeping)).toMatchObject({
      converged: true,
      values: { b: expect.closeTo(30, 9) },
    });
  });

  test("an impulse has a peak, a half-life and side effects", () => {
    expect(impulseResponse(pad, "arousal", { amount: -20 })).toEqual({
      peak: -20,
      halfLifeHours: expect.closeTo(Math.LN2 / 0.6, 8),
      end: { pleasure: 50, arousal: expect.closeTo(50, 6), dominance: 50 },
      sideEffects: {},
    });
    const { sideEffects } = new HomeostasisEngine().impulseResponse("oxytocin");
    // 3 (e^(−t/4) − e^(−0.8t)) / 0.55, at its largest.
    expect(sideEffects).toEqual({ cortisol: expect.closeTo(-2.21, 2) });
  });
});
