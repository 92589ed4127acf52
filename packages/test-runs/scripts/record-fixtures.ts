// Records src/fixtures by running the real tools on a tiny project.
// Usage: tsx scripts/record-fixtures.ts NODE_MODULES
// That folder holds vitest, jest, mocha, tape and typescript; pytest, go and cargo are on PATH.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

type Project = (sum: string) => Record<string, string>;

const javascript =
  (prelude: string, equal: (actual: string, expected: number) => string): Project =>
  (sum) => ({
    "cart.js": `exports.add = (a, b) => ${sum};`,
    "cart.test.js": `${prelude}
describe("cart", () => {
  it("adds two prices", () => { ${equal("add(2, 3)", 5)} });
  it("adds a discount", () => { ${equal("add(7, -2)", 5)} });
  it("keeps a failed payment", () => { ${equal("add(0, 0)", 0)} });
});`,
  });
const requireAdd = 'const { add } = require("./cart.js"); const assert = require("node:assert");';
const expects = (actual: string, expected: number): string => `expect(${actual}).toBe(${expected})`;
const asserts = (actual: string, expected: number): string =>
  `assert.strictEqual(${actual}, ${expected})`;
const vitest = javascript('import { add } from "./cart.js";', expects);
const nodeTest = javascript(
  `${requireAdd} const { describe, it } = require("node:test");`,
  asserts,
);

const tape: Project = (sum) => ({
  "cart.test.js": `const add = (a, b) => ${sum};
require("tape")("cart", (t) => {
  t.equal(add(2, 3), 5, "adds two prices");
  t.equal(add(7, -2), 5, "adds a discount");
  t.equal(add(0, 0), 0, "keeps a failed payment");
  t.end();
});`,
});

const python: Project = (sum) => ({
  "cart.py": `def add(a, b):\n    return ${sum}\n`,
  "test_cart.py": `import unittest
from cart import add
class TestCart(unittest.TestCase):
    def test_adds_two_prices(self):
        assert add(2, 3) == 5, (add(2, 3), object())
    def test_adds_a_discount(self):
        self.assertEqual(add(7, -2), 5)
    def test_keeps_a_failed_payment(self):
        assert add(0, 0) == 0
`,
});

const goTest = (name: string, call: string, want: number): string =>
  `func Test${name}(t *testing.T) {\n\tif got := ${call}; got != ${want} {\n\t\tt.Errorf("got %d, want ${want}", got)\n\t}\n}\n`;
const go: Project = (sum) => ({
  "go.mod": "module shop\ngo 1.19\n",
  "cart.go": `package shop\nfunc Add(a, b int) int { return ${sum} }\n`,
  "cart_test.go": `package shop\nimport "testing"\n${goTest("AddsTwoPrices", "Add(2, 3)", 5)}${goTest("AddsADiscount", "Add(7, -2)", 5)}${goTest("KeepsAFailedPayment", "Add(0, 0)", 0)}`,
});

const rust: Project = (sum) => ({
  "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
  "src/lib.rs": `pub fn add(a: i32, b: i32) -> i32 { ${sum} }
#[test] fn adds_two_prices() { assert_eq!(add(2, 3), 5); }
#[test] fn adds_a_discount() { assert_eq!(add(7, -2), 5); }
#[test] fn keeps_a_failed_payment() { assert_eq!(add(0, 0), 0); }`,
});

const typescript: Project = (sum) => {
  const value = { "a + b": "5", "a - b": '"5"', "a * b": "[5]" }[sum] ?? sum;
  return {
    "tsconfig.json": '{ "compilerOptions": { "noEmit": true, "types": [] } }',
    "cart.ts": `export const twoPrices: number = ${value};\nexport const discount: 5 | 6 = ${value};`,
  };
};

/** A project, its command, and what must be added to that command for colour. */
const RUNNERS: Record<string, [Project, string, string?]> = {
  vitest: [vitest, "vitest run --globals", ""],
  jest: [javascript(requireAdd, expects), "jest", " --colors"],
  mocha: [javascript(requireAdd, asserts), "mocha cart.test.js", " --color"],
  "node-spec": [nodeTest, "node --test --test-reporter=spec", ""],
  "node-tap": [nodeTest, "node --test --test-reporter=tap"],
  tap: [tape, "tape cart.test.js"],
  pytest: [python, "pytest", " --color=yes"],
  "pytest-quiet": [python, "pytest -q"],
  unittest: [python, "python3 -m unittest"],
  go: [go, "go test ./..."],
  "go-verbose": [go, "go test -v ./..."],
  cargo: [rust, "cargo test --offline", " --color always -- --color always"],
  tsc: [typescript, "tsc", " --pretty"],
  "junit-vitest": [vitest, "vitest run --globals --reporter=junit"],
  "junit-node": [nodeTest, "node --test --test-reporter=junit"],
  "junit-pytest": [python, "pytest --junitxml=report.xml >/dev/null; cat report.xml"],
};

/** `again` is `fail` from another folder, with its lines moved. `other` fails with other values. */
const SUMS = {
  pass: "a + b",
  fail: "a - b",
  again: "a - b",
  colour: "a - b",
  other: "a * b",
  broken: "a + )",
};

const nodeModules = resolve(process.argv[2]!);
for (const [runner, [project, command, colourFlags]] of Object.entries(RUNNERS)) {
  const recordings: Record<string, object> = {};
  for (const [name, sum] of Object.entries(SUMS)) {
    if (name === "colour" && colourFlags === undefined) continue;
    const folder = mkdtempSync(join(tmpdir(), "shop-"));
    symlinkSync(nodeModules, join(folder, "node_modules"));
    for (const [path, text] of Object.entries({ "package.json": "{}", ...project(sum) })) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), name === "again" ? `\n\n${text}` : text);
    }
    const line = name === "colour" ? command + colourFlags : command;
    const colour = name === "colour" ? { FORCE_COLOR: "1", TERM: "xterm" } : { NO_COLOR: "1" };
    const env = {
      HOME: process.env.HOME,
      PATH: `${nodeModules}/.bin:${process.env.PATH}`,
      ...colour,
    };
    const { stdout, status } = spawnSync("sh", ["-c", `exec 2>&1; ${line}`], { cwd: folder, env });
    const output = stdout
      .toString()
      .replaceAll(nodeModules, "/shop/node_modules")
      .replace(/hostname="[^"]*"/g, 'hostname="shop"');
    recordings[name] = { command: line, exitCode: status, output };
    rmSync(folder, { recursive: true });
  }
  const fixture = new URL(`../src/fixtures/${runner}.json`, import.meta.url);
  writeFileSync(fixture, `${JSON.stringify(recordings, null, 2)}\n`);
}
