import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readRuns, readTestRun } from "./index.ts";

const folder = join(import.meta.dirname, "fixtures");
const recordings = Object.fromEntries(
  readdirSync(folder).map((name) => [
    name.replace(".json", ""),
    JSON.parse(readFileSync(join(folder, name), "utf8")),
  ]),
);
const KINDS = {
  typecheck: ["tsc", "mypy", "pyright"],
  lint: ["eslint", "biome-lint", "oxlint", "ruff", "golangci-lint"],
  build: ["go-build", "cargo-build", "cc"],
};

const linesOf = (output) => output.replace(/\n$/, "").split("\n");
const through = (filter, count, { command, output }) => ({
  command: `${command} 2>&1 | ${filter} -${count}`,
  output: (filter === "tail"
    ? linesOf(output).slice(-count)
    : linesOf(output).slice(0, count)
  ).join("\n"),
  exitCode: 0,
});
const echoed = ({ command, output, exitCode }) => ({
  command: `${command}; echo "exit: $?"`,
  output: `${output}\nexit: ${exitCode}\n`,
  exitCode: 0,
});

describe.each(Object.entries(recordings))(
  "%s",
  (tool, { pass, fail, again, colour, other, broken }) => {
    const kind = Object.keys(KINDS).find((kind) => KINDS[kind].includes(tool)) ?? "test";
    const failure = readRuns(fail).at(-1);

    test("a pass is a pass, though it prints the word failed, and through a pipe", () => {
      for (const run of [pass, through("tail", 200, pass)]) {
        expect(readRuns(run).at(-1)).toMatchObject({ kind, outcome: "passed", failing: [] });
      }
    });

    test("names the two failures, and no suite", () => {
      expect(failure).toMatchObject({ kind, outcome: "failed", cause: "code" });
      if (tool === "golangci-lint") return expect(failure.failing).toEqual(["./cart.go typecheck"]);
      const names = kind === "test" ? [/discount/i, /two.?prices/i] : [/cart|lib/, /\(2\)$/];
      expect(failure).toMatchObject({
        failedCount: 2,
        failing: names.map((name) => expect.stringMatching(name)),
        message: expect.stringMatching(/5|string|price|AssertionError/),
      });
    });

    test("the fingerprint ignores place, time, colour, line endings and pipes, but not values", () => {
      const windows = { ...fail, output: `\ufeff${fail.output.replaceAll("\n", "\r\n")}` };
      const underTurbo = { ...fail, output: fail.output.replace(/^/gm, "@shop/api:test: ") };
      for (const run of [again, colour ?? fail, through("tail", 200, fail), windows, underTurbo]) {
        expect(readTestRun(run).fingerprint).toBe(failure.fingerprint);
      }
      // Gradle prints no values.
      expect(readTestRun(other).fingerprint === failure.fingerprint).toBe(tool === "gradle");
    });

    test("code that does not even load has failed", () => {
      expect(readTestRun(broken)).toMatchObject({
        outcome: "failed",
        message: expect.stringMatching(/\w/),
      });
    });

    test("no head or tail of a failure is a pass", () => {
      for (const run of [fail, broken]) {
        for (const count of [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30]) {
          for (const filter of ["head", "tail"]) {
            const runs = readRuns(through(filter, count, run));
            expect(runs.at(-1)?.outcome, `${filter} -${count}`).not.toBe("passed");
          }
        }
      }
    });

    test("an echoed exit code is read", () => {
      expect(readTestRun(echoed(pass)).outcome).toBe("passed");
      expect(readTestRun(echoed(fail)).outcome).toBe("failed");
    });
  },
);

test("output cut to its summary still counts its failures", () => {
  expect(readTestRun(through("tail", 6, recordings.vitest.fail))).toMatchObject({
    outcome: "failed",
    failing: [],
    failedCount: 2,
  });
});

test("any shuffle of real lines and noise is read without a throw", () => {
  const all = Object.values(recordings);
  const realLines = all.flatMap(({ fail, broken }) => (fail.output + broken.output).split("\n"));
  const line = fc.oneof(fc.constantFrom(...realLines), fc.string({ unit: "binary" }));
  const piece = fc.oneof(
    fc.constantFrom(
      ...all.map(({ fail }) => fail.command),
      "npm test",
      "&&",
      ";",
      "|",
      "echo $?",
      "''",
    ),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 60 }), fc.array(piece), (lines, pieces) => {
      for (const run of readRuns({
        command: pieces.join(" "),
        output: lines.join("\n"),
        exitCode: 1,
      })) {
        expect(run.fingerprint === "").toBe(run.outcome !== "failed");
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  "_ ",
  " ",
  "/a",
  "1 ",
  "<testcase",
  "\x1b[",
  " FAIL  a > b\n",
  "not ok 1\n",
  "<<A\n",
  "$(",
  "a|",
  "pnpm ",
  "tsc;",
])("gets through a flood of %j", (piece) => {
  const text = piece.repeat(2 ** 17 / piece.length);
  const output = text.replace(/.{590}/g, "$&\n");
  expect(readTestRun({ command: "npm test", output, exitCode: 1 }).outcome).toBe("failed");
  expect(readTestRun({ command: text, output: "" }).outcome).toBe("unknown");
});
