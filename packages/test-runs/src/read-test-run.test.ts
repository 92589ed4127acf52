import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readTestRun } from "./read-test-run.ts";

const folder = join(import.meta.dirname, "fixtures");
const recordings = Object.fromEntries(
  readdirSync(folder).map((name) => [
    name.replace(".json", ""),
    JSON.parse(readFileSync(join(folder, name), "utf8")),
  ]),
);
const piped = ({ command, output }) => ({
  command: `${command} 2>&1 | tail -200`,
  output,
  exitCode: 0,
});

describe.each(Object.entries(recordings))(
  "%s",
  (runner, { pass, fail, again, colour, other, broken }) => {
    const failure = readTestRun(fail);

    test("a pass is a pass, though it prints the word failed", () => {
      expect(readTestRun(pass)).toMatchObject({ outcome: "passed", failing: [] });
    });

    test("names the two failing tests, and no suite", () => {
      const names = runner === "tsc" ? [/TS2322$/, /TS2322 \(2\)$/] : [/discount/i, /two.?prices/i];
      expect(failure).toMatchObject({
        outcome: "failed",
        failedCount: 2,
        failing: names.map((name) => expect.stringMatching(name)),
        message: expect.stringMatching(/5|string/),
      });
    });

    test("the fingerprint ignores place, time, colour, line endings and pipes, but not values", () => {
      const windows = { ...fail, output: fail.output.replaceAll("\n", "\r\n") };
      const underTurbo = { ...fail, output: fail.output.replace(/^/gm, "@shop/api:test: ") };
      for (const run of [again, colour ?? fail, piped(fail), windows, underTurbo]) {
        expect(readTestRun(run).fingerprint).toBe(failure.fingerprint);
      }
      expect(readTestRun(other).fingerprint).not.toBe(failure.fingerprint);
    });

    test("code that does not even load has failed", () => {
      expect(readTestRun(broken)).toMatchObject({
        outcome: "failed",
        message: expect.stringMatching(/\w/),
      });
    });
  },
);

test("output cut to its summary still counts its failures", () => {
  const output = recordings.vitest.fail.output.split("\n").slice(-7).join("\n");
  expect(readTestRun(piped({ command: "npm test", output }))).toMatchObject({
    outcome: "failed",
    failing: [],
    failedCount: 2,
  });
});

test.each([
  ["npm test | tail -1", "Duration 1s", 0, "unknown"],
  ["npm test &", "", 0, "unknown"],
  ["npm test", "", undefined, "unknown"],
  ["npm test", "", 130, "unknown"],
  ["npm test", 'npm error Missing script: "test"', 1, "unknown"],
  ["pytest -k nope", "== 3 deselected in 0.01s ==", 5, "unknown"],
  ["go test ./...", "?   \tshop\t[no test files]", 0, "unknown"],
  ["go test ./... | head -1", "ok  \tshop/a\t0.1s", 0, "unknown"],
  ["go test ./... | head -50", "ok  \tshop/a\t0.1s", 0, "passed"],
  ["mocha | grep passing", "  1 passing (4ms)", 0, "unknown"],
  ["mocha | grep -E 'passing|failing'", "  1 passing (4ms)", 0, "passed"],
  ["node --test | grep pass", "ℹ pass 1", 0, "unknown"],
  [
    "cargo test | tail -4",
    recordings.cargo.pass.output.split("\n").slice(-5).join("\n"),
    0,
    "passed",
  ],
  ["pytest -s | tail", "FAIL\nnot ok 1\n<error>\nerror TS2322: no\n1 passed in 0.1s", 0, "passed"],
  ["tsc; vitest run", "a.ts(1,1): error TS2322: no\n Tests  3 passed (3)", 0, "failed"],
  ["npm test", "  2 failing\n1 passed in 0.1s", 0, "failed"],
  [
    "npm test -ws | tail",
    "npm error Lifecycle script `test` failed\n  1 passing (4ms)",
    0,
    "failed",
  ],
  ["make test", "make: *** [Makefile:2: test] Error 1", undefined, "failed"],
  ["npx tsc --noEmit 2>&1 | head -20", "", 0, "passed"],
  ["npm run typecheck", "\n> shop@1.0.0 typecheck\n> tsc -p .\n", undefined, "passed"],
  ["tsc | grep cart", "", 1, "unknown"],
  ["tsc > errors.log", "", undefined, "unknown"],
  ["grep failed log", "", 1, "unknown"],
  ["curl localhost", "OK", 0, "unknown"],
  ["make test", "all good", 0, "passed"],
  ["make test", "make: *** [test] Error 1", 2, "failed"],
  ["./ci.sh", "1..2\nok 1\nnot ok 2 # TODO later", 0, "passed"],
  ["npm test", " Tests  3 passed (3)\nERROR: Coverage too low", 1, "failed"],
])("%s printing %j with exit code %s is %s", (command, output, exitCode, outcome) => {
  expect(readTestRun({ command, output, exitCode }).outcome).toBe(outcome);
});

test("secrets are redacted", () => {
  const run = readTestRun({
    command: "API_TOKEN=hunter22 npm test",
    output: "Error: no postgres://a:hunter22@db",
    exitCode: 1,
  });
  expect(run.outcome).toBe("failed");
  expect(JSON.stringify(run)).not.toContain("hunter22");
});

test("any shuffle of real lines and noise is read without a throw", () => {
  const realLines = Object.values(recordings).flatMap(({ fail, broken }) =>
    (fail.output + broken.output).split("\n"),
  );
  const line = fc.oneof(fc.constantFrom(...realLines), fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(fc.array(line, { maxLength: 60 }), fc.string(), (lines, command) => {
      const run = readTestRun({ command, output: lines.join("\n"), exitCode: 1 });
      expect(run.fingerprint === "").toBe(run.outcome !== "failed");
    }),
  );
});

test("gets through megabytes of near misses", () => {
  for (const piece of [
    "_ ",
    " ",
    "/a",
    "1 ",
    "<testcase",
    "\x1b[",
    " FAIL  a > b\n",
    "not ok 1\n",
    "<<A\n",
  ]) {
    const text = piece.repeat(2 ** 20 / piece.length);
    expect(
      readTestRun({ command: text, output: text.replace(/.{590}/g, "$&\n"), exitCode: 1 }),
    ).toHaveProperty("outcome");
  }
});
