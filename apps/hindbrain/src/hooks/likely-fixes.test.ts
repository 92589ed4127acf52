import { expect, test } from "vitest";
import { likelyFixes } from "./likely-fixes.ts";

const change = (path, before, after) => ({
  path,
  before: before && { text: before },
  after: after && { text: after },
});

const BUG = "export function last(list) {\n  return list[list.length];\n}\n";
const FIXED = BUG.replace("length]", "length - 1]");
const TEST = 'test("last", () => {\n  expect(last([1])).toBe(1);\n});\n';
const fix = change("src/list.js", BUG, FIXED);

test.each([
  ["alone", []],
  [
    "with a new test",
    [change("src/list.test.js", TEST, `${TEST}test("more", () => last([2]));\n`)],
  ],
  ["with a scratch script", [change("try.js", null, "last([]);\n")]],
])("a small fix is learned %s", (_, others) => {
  expect(likelyFixes([fix, ...others], "expected 1")).toEqual([
    { path: "src/list.js", failing: BUG, fixed: FIXED },
  ]);
});

test("prints that were only there for debugging are left out", () => {
  const noisy = BUG.replace("  return", "  console.log(list);\n  return");
  expect(likelyFixes([change("src/list.js", noisy, FIXED)], "")).toMatchObject([{ failing: BUG }]);
  expect(likelyFixes([change("src/list.js", noisy, BUG)], "")).toEqual([]);
});

test.each([
  ["nothing changed", []],
  [
    "an assertion changed too",
    [fix, change("src/list.test.js", TEST, TEST.replace("toBe(1)", "toBe(2)"))],
  ],
  ["the test was deleted", [fix, change("src/list.test.js", TEST, null)]],
  [
    "a new module is used",
    [
      change("src/list.js", BUG, BUG.replace("list.length", "lastIndex(list)")),
      change("src/lastIndex.js", null, "x"),
    ],
  ],
  [
    "many files changed",
    ["a", "b", "c", "d", "e"].map((name) => change(`src/${name}.js`, BUG, FIXED)),
  ],
  [
    "the missing function was written",
    [change("src/list.js", BUG, `${FIXED}export const first = (list) => list[0];\n`)],
  ],
])("nothing is learned when %s", (_, changes) => {
  expect(likelyFixes(changes, "TypeError: first is not a function")).toEqual([]);
});
