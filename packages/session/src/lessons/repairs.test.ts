import { expect, test } from "vitest";
import { findRepairs } from "./repairs.ts";

const repairsIn = (changes, error, tests = []) => findRepairs(changes, { tests }, error);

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
  expect(repairsIn([fix, ...others], "expected 1")).toEqual([
    { path: "src/list.js", failing: BUG, fixed: FIXED },
  ]);
});

test("prints that were only there for debugging are left out", () => {
  const noisy = BUG.replace("  return", "  console.log(list);\n  return");
  expect(repairsIn([change("src/list.js", noisy, FIXED)], "")).toMatchObject([{ failing: BUG }]);
  expect(repairsIn([change("src/list.js", noisy, BUG)], "")).toEqual([]);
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
  expect(repairsIn(changes, "TypeError: first is not a function")).toEqual([]);
});

test.each([
  ["cart.py", 'def total(xs):\n    """Adds."""\n    pass\n', ["pass", "return sum(xs)"]],
  ["cart.go", "func Total(xs []int) int {\n\treturn 0\n}\n", ["0", "sum(xs)"]],
  ["cart.js", "function total(xs) {\n  // later\n}\n", ["// later", "return sum(xs);"]],
  ["jest.config.js", "module.exports = { ignore: ['a'] };\n", ["'a'", "'a', 'cart.test.js'"]],
])("filling in a stub or setting up the runner is no fix: %s", (path, text, edit) => {
  expect(repairsIn([change(path, text, text.replace(...edit))], "")).toEqual([]);
});

test("a wrong early return is no stub", () => {
  const text = "def mean(xs):\n    if len(xs) == 0:\n        return None\n    return avg(xs)\n";
  expect(repairsIn([change("a.py", text, text.replace("None", "nan"))], "")).toHaveLength(1);
});

test("Rust's tests are tests, though they share the source's file", () => {
  const text = `pub fn total(xs: &[i32]) -> i32 {\n    xs.iter().skip(1).sum()\n}\n
#[cfg(test)]\nmod tests {\n    #[test]\n    fn adds() {\n        assert_eq!(total(&[1, 2]), 3);\n    }\n}\n`;
  const fixesOf = (after) => repairsIn([change("src/lib.rs", text, after)], "");
  expect(fixesOf(text.replace("assert_eq", "assert_ne"))).toEqual([]);
  const withNewTest = text.replace("mod tests {", "$&\n    #[test]\n    fn more() { total(&[]); }");
  expect(fixesOf(withNewTest.replace(".skip(1)", ""))).toMatchObject([
    { path: "src/lib.rs", fixed: expect.not.stringContaining("more") },
  ]);
});

test.each([
  ["a constant", ["export function", "const MAX_SIZE = 9;\nexport function"]],
  ["an import", ["export function", 'import { at } from "lodash";\nexport function']],
  ["an option", ["list[list.length]", "options.reversed ? list[0] : list[list.length]"]],
  ["a parameter", ["last(list)", "last(list, fallback)"]],
])("a change that brings %s is no repair", (_, edit) => {
  const changed = BUG.replace(...edit).replace("length]", "length - 1]");
  expect(repairsIn([change("src/list.js", BUG, changed)], "")).toEqual([]);
});

test("what the person asked for decides between a small feature and a repair", () => {
  const count = (after, wish) =>
    findRepairs([change("src/list.js", BUG, after)], { tests: [], wish }, "").length;
  const withImport = `import { at } from "lodash";\n${BUG.replace("list[list.length]", "at(list, -1)")}`;
  const withOptionToo = withImport.replace("-1", "options.index");
  const wishes = ["feature", undefined, "repair"];
  expect(wishes.map((wish) => count(FIXED, wish))).toEqual([0, 1, 1]);
  expect(wishes.map((wish) => count(withImport, wish))).toEqual([0, 0, 1]);
  expect(wishes.map((wish) => count(withOptionToo, wish))).toEqual([0, 0, 0]);
});

test("a change that gives a test, written before it, the key that it asks for is no repair", () => {
  const changes = [change("src/list.js", BUG, BUG.replace("return", "return list.pinned ??"))];
  const after = `${TEST}test("b", () => {\n  expect(last({ pinned: 2 })).toBe(2);\n});\n`;
  expect(repairsIn(changes, "", [{ before: TEST, after }])).toEqual([]);
  expect(repairsIn(changes, "")).toHaveLength(1);
});

test("code that moves to another file is no repair", () => {
  const [a, b] = ["function a() {\n  one();\n  check(x);\n}\n", "function b() {\n  two();\n}\n"];
  const changes = [
    change("a.js", a, a.replace("  check(x);\n", "")),
    change("b.js", b, b.replace("  two", "  check(x);\n  two")),
  ];
  expect(repairsIn(changes, "")).toEqual([]);
});

test.each([
  "package.json",
  "config/app.yaml",
  "pytest.ini",
  "tests/data.json",
  "tests/conftest.py",
])("nothing is learned when %s changed too", (path) => {
  expect(repairsIn([fix, change(path, "a = 1\n", "a = 1\nb = 2\n")], "")).toEqual([]);
});
