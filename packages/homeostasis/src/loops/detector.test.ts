import { expect, test } from "vitest";
import { clockedEngine, HOUR } from "../../fixtures/clocked.ts";
import { isNormal, LoopDetector, profiles } from "../index.ts";

/** `ab1` is tests a and b failing with the value 1; `.` is a pass, and `?` tells nothing. */
function runOf(text, commandKey = "npm test") {
  const outcome = { ".": "passed", "?": "unknown" }[text] ?? "failed";
  return {
    outcome,
    failing: text.match(/[a-z]/g) ?? [],
    fingerprint: text,
    message: `got ${text.match(/\d/) ?? 0}`,
    commandKey,
  };
}

function observeAll(runs) {
  const detector = new LoopDetector();
  return runs
    .split(" ")
    .map((text, minute) => detector.observe(runOf(text), { at: minute * 60_000 }));
}

/** A letter for each run: its pattern's first, in capitals when it is newly flagged. */
const verdicts = (runs) =>
  observeAll(runs)
    .map(({ loop }) => (loop ? (loop.isNew ? loop.pattern.toUpperCase() : loop.pattern)[0] : "-"))
    .join("");

test.each([
  ["the same failure", "a a a a", "--Rr"],
  ["a crash that names no test", "1 1 1", "--R"],
  ["two failures in turn", "a b a b a", "---Aa"],
  ["the same, with new values", "a1 b2 a3 b4", "---A"],
  ["a set that will not shrink", "ab1 ab2 ab3 ab4 ab5", "---Pp"],
  ["a set that grows", "a ab abc abcd", "---P"],
  ["three failures in a ring", "a b c a", "---P"],
  ["a repeat around a flaky run", "a az a a", "---P"],
  ["a pass clears it, and the next loop is new", "a a a . a a a", "--R---R"],
  ["a loop on another test is new", "a a a b b b", "--R--R"],
  ["a loop that changes its pattern is not", "a1 a1 a1 a2 a3", "--Rpp"],
  ["an unknown run does not count either way", "a a ? a", "---R"],
  ["a shrinking set", "abcde abcd abcd abc ab ab a .", "--------"],
  ["red-green cycles", "a . a . a a . a", "--------"],
  ["a new failure each time", "a b c d e f g", "-------"],
  ["red-green beside a broken test", "z az z bz z cz z", "-------"],
])("%s", (_, runs, expected) => {
  expect(verdicts(runs)).toBe(expected);
});

test("one test gets six runs while each error is of a new kind", () => {
  const detector = new LoopDetector();
  const errors = ["no module", "no function", "undefined", "bad type", "wrong value", "timeout"];
  const stuck = errors.map(
    (message) => detector.observe({ ...runOf("a"), fingerprint: message, message }).stuck,
  );
  expect(stuck.indexOf(true)).toBe(5);
});

test("cut output is judged by its count", () => {
  const last = (counts) => {
    const detector = new LoopDetector();
    return counts
      .map((failedCount, run) => detector.observe({ ...runOf(`${run}`), failedCount }))
      .at(-1).stuck;
  };
  expect([last([9, 7, 7, 4]), last([7, 7, 7, 7])]).toEqual([false, true]);
});

test("other commands, other agents and yesterday's runs neither count nor clear", () => {
  const detector = new LoopDetector();
  const observe = (text, command, agent = "one", at = 0) =>
    detector.observe(runOf(text, command), { agent, at }).stuck;
  const others = () => [
    observe("a", "npm run lint"),
    observe(".", "npm run lint"),
    observe("a", "npm test", "two"),
    observe(".", "npm test", "two"),
  ];
  expect([observe("a"), ...others(), observe("a"), ...others()]).not.toContain(true);
  expect(observe("a")).toBe(true);
  expect(observe("a", "npm test", "one", 20 * HOUR)).toBe(false);
});

test("the evidence says which tests, how often and since when", () => {
  expect(observeAll("c abdef abdef abdef abdef abdef").at(-1).loop).toMatchObject({
    runs: 5,
    since: 60_000,
    evidence:
      '"npm test" has failed the same way 5 times in a row, starting 4 minutes ago. Failing: "a", "b", "d" and 2 more. Last error: "got 0".',
  });
});

test("text from the output is quoted, redacted and bounded", () => {
  const detector = new LoopDetector();
  const failing = Array.from(
    { length: 5000 },
    (_, number) => `"\n\x1b[2J ${number} ${"x".repeat(500)}`,
  );
  const run = { ...runOf("a"), failing, message: "postgres://me:hunter22@db" };
  const { evidence } = [1, 2, 3].map(() => detector.observe(run)).at(-1).loop;
  expect(evidence).toContain("and 4997 more");
  expect(evidence).not.toMatch(/\p{Cc}|hunter22/u);
  expect(evidence.length).toBeLessThan(700);
});

test("ten healthy cycles leave the coding state better than five straight failures, until a pass", () => {
  const after = (runs) => {
    const { engine, wait } = clockedEngine({ profile: profiles.coding });
    for (const { event } of observeAll(runs)) {
      engine.event(event);
      wait(1 / 30);
    }
    return engine.snapshot();
  };
  const [healthy, stuck, freed] = [
    "a . ".repeat(10).trim(),
    "a a a a a",
    "a a a a a a a a a a a a .",
  ].map(after);
  expect([healthy, stuck, freed].map(isNormal)).toEqual([true, false, true]);
  expect(stuck.dominantNegative[0]).toBe("STUCK");
  expect(healthy.states.FLOW).toBeGreaterThan(1.2);
  expect(healthy.hormones.strain).toBeLessThan(stuck.hormones.strain);
});
