import { scratchRepo } from "@x/testing";
import { expect, test } from "vitest";
import { likelyTests } from "./rank.ts";
import { isTestFile } from "./test-files.ts";

const code = (name, value = 1) =>
  `export function ${name}(items) {\n  return items.length * ${value};\n}\n`;
const OTHERS = { "test/mail.test.js": "send();\n", "test/login.test.js": "signIn();\n" };
const change = (path, name) => ({ path, before: code(name), after: code(name, 9) });
const ranked = async (root, ...edits) => (await likelyTests(root, edits)).map(({ path }) => path);

test("a test file is found by its name, by what it uses, or by what it changed with", async () => {
  const { root, commit } = scratchRepo({
    ...OTHERS,
    "src/cart.js": code("total"),
    "src/tax.js": code("levy"),
    "src/core.js": code("weigh", 0),
    "test/cart.test.js": "run();\n",
    "test/checkout.test.js": "levy([]);\n",
    "test/parcels.test.js": "run();\n",
    ...Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`docs/${n}.md`, "text"])),
  });
  commit("Count grams", { "src/core.js": code("weigh"), "test/parcels.test.js": "run(1);\n" });
  commit("Sort the tests", {
    "test/parcels.test.js": null,
    "test/unit/parcels.test.js": "run(1);\n",
  });
  expect(await ranked(root, change("src/cart.js", "total"))).toEqual(["test/cart.test.js"]);
  expect(await ranked(root, change("src/tax.js", "levy"))).toEqual(["test/checkout.test.js"]);
  expect(await ranked(root, change("src/core.js", "weigh"))).toEqual(["test/unit/parcels.test.js"]);
  expect(await ranked(root, { path: "README.md", before: "cart", after: "total" })).toEqual([]);
});

test("the change's own tests come first, and a deleted one never", async () => {
  const { root, write } = scratchRepo({
    ...OTHERS,
    "src/cart.js": code("total"),
    "test/cart.test.js": "total([]);\n",
  });
  const added = { path: "test/new.test.js", before: "", after: "run();\n" };
  expect((await ranked(root, change("src/cart.js", "total"), added)).slice(0, 2)).toEqual([
    "test/new.test.js",
    "test/cart.test.js",
  ]);
  write({ "test/cart.test.js": null });
  expect(await ranked(root, change("src/cart.js", "total"))).not.toContain("test/cart.test.js");
});

test("it works before the first commit", async () => {
  const { root, write, git } = scratchRepo();
  write({ ...OTHERS, "test/cart.test.js": "total([]);\n" });
  git("add", "--all");
  const edit = { path: "src/cart.js", before: "", after: code("total") };
  expect(await ranked(root, edit)).toEqual(["test/cart.test.js"]);
});

test("test files are told from their helpers and data", () => {
  const tests =
    "a/cart_test.go tests/test_cart.py shop/tests.py src/test/java/CartTest.java test/spec_cart.rb spec/cart_spec.rb test/cart.js tests/cli.rs src/cart.spec.tsx";
  const others =
    "tests/conftest.py test/helper.js test/test_helper.rb test/fixtures/a.test.js src/env_spec.py src/main/java/TestRunner.java src/latest.js node_modules/a/a.test.js";
  expect(tests.split(" ").filter((path) => !isTestFile(path))).toEqual([]);
  expect(others.split(" ").filter(isTestFile)).toEqual([]);
});
