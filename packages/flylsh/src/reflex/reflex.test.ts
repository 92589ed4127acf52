import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readCode } from "../code/features.ts";
import { amongOthers, BUGS, CART, unrelated } from "../fixtures/samples.ts";
import { claimOf } from "../history/messages.ts";
import { judgeFix, Reflex } from "../index.ts";
import { exactMatch } from "./exact-route.ts";
import { KeyIndex } from "./key-index.ts";
import { matchInPlace } from "./matcher.ts";
import { compileLesson } from "./pattern.ts";

describe.each(BUGS)(
  "$file, among lessons in every other language",
  ({ file, line, failing, fixed, renamed }) => {
    const reflex = new Reflex();
    for (const bug of BUGS) reflex.learn({ ...bug, error: bug.file });

    test.each([
      ["as it was", failing],
      ["renamed", renamed],
      ["saved on Windows", `\ufeff${failing.replaceAll("\n", "\r\n")}`],
      ["indented", failing.replace(/^(?!#!)/gm, "    ")],
    ])("is caught %s", (_, code) => {
      expect(reflex.check(code)).toMatchObject([{ line, error: file }]);
    });

    test("is silent about the fix", () => {
      expect(reflex.check(fixed)).toEqual([]);
    });
  },
);

function taught(failing: string, fixed: string): (code: string) => number[] {
  const reflex = new Reflex();
  reflex.learn({ failing, fixed });
  return (code) => reflex.check(code).map(({ line }) => line);
}

test("a bug is found in a large file, in a bare line, and in other scripts", () => {
  const lines = taught(CART.failing, CART.fixed);
  expect(lines(amongOthers(CART.renamed, 200))).toEqual([803]);
  expect(lines(amongOthers(CART.fixed, 200))).toEqual([]);
  expect(lines("for (let i = 0; i <= items.length; i++) {")).toEqual([1]);
  expect(lines("for (let i = 0; i < items.length; i++) {")).toEqual([]);
  expect(lines(CART.failing.replaceAll("items", "商品").replaceAll("total", "größe"))).toEqual([3]);
});

test("a restructured function is caught, and its restructured fix is not", () => {
  const lines = taught(
    "def load(text):\n    job = yaml.load(text)\n    return job['steps']\n",
    "def load(text):\n    job = yaml.safe_load(text)\n    return job['steps']\n",
  );
  expect(lines("def steps(raw):\n    return yaml.load(raw).get('steps', [])\n")).toEqual([2]);
  expect(lines("def steps(raw):\n    return yaml.safe_load(raw).get('steps', [])\n")).toEqual([]);
});

test.each([
  [
    "swapped arguments",
    "function f(a, b) {\n  log.write(LEVEL, b, a);\n  return a.done();\n}",
    "b, a)",
    "a, b)",
  ],
  [
    "one of two equal lines",
    "function f(q) {\n  q.items.pop();\n  q.items.pop();\n  q.flush();\n}",
    "  q.items.pop();\n",
    "",
  ],
  [
    "indentation",
    "def f(rows):\n    for row in rows:\n        save(row)\n        commit(rows)\n    return len(rows)",
    "        commit",
    "    commit",
  ],
  [
    "a last statement",
    "def f(queue):\n    while True:\n        item = queue.poll()\n        handle(item)",
    "handle(item)",
    "handle(item)\n        sleep(1)",
  ],
])("a fix of %s is told from its bug", (_, failing, from, to) => {
  const fixed = failing.replace(from, to);
  const lines = taught(failing, fixed);
  expect([lines(failing).length, lines(fixed).length]).toEqual([1, 0]);
});

test("a fix inside a long template is found from its file, and from a few of its lines", () => {
  const columns = Array.from({ length: 60 }, (_, at) => `  SUM(c${at}) AS s${at},\n`).join("");
  const failing = `const report = \`SELECT\n${columns}  COUNT(a) - MIN(b) AS gap,\n${columns}\`;\n`;
  const lines = taught(failing, failing.replace("MIN", "MAX"));
  expect([lines(failing), lines(failing.split("\n").slice(59, 64).join("\n"))]).toEqual([
    [62],
    [3],
  ]);
});

test("a twin that the fix left alone is passed over, and the fixed one is still guarded", () => {
  const twin = CART.failing
    .replace("sumAll", "sumWithSentinel")
    .replace("return total", "return round(total)");
  const lines = taught(amongOthers(CART.failing) + twin, amongOthers(CART.fixed) + twin);
  expect(lines(amongOthers(CART.fixed) + twin)).toEqual([]);
  expect(lines(amongOthers(CART.failing) + twin)).toEqual([83]);
});

test("the key index finds whatever trying every lesson at every place finds", () => {
  const bugs = Array.from({ length: 60 }, (_, at) => unrelated(at));
  const patterns = bugs.map(
    (failing) =>
      compileLesson(
        { failing, fixed: failing.replace("(value,", "(value ?? 0,"), line: 1 },
        "general",
      ).pattern,
  );
  const keys = new KeyIndex();
  for (const [at, pattern] of patterns.entries()) keys.add(at + 1, keys.chooseKeys(pattern));
  const lessonIndex = {
    keys: () => new KeyIndex(keys.table.slice()),
    pattern: (ref: number) => patterns[ref - 1]!,
  };
  fc.assert(
    fc.property(fc.array(fc.nat(90), { maxLength: 12 }), fc.boolean(), (numbers, rename) => {
      const code = readCode(
        numbers
          .map(unrelated)
          .join("")
          .replaceAll("value", rename ? "other" : "value"),
      );
      const everywhere = patterns.flatMap((pattern, at) =>
        code.tokens.statements.some((offset) => exactMatch(pattern, code, offset)) ? [at + 1] : [],
      );
      const indexed = new Set(matchInPlace(lessonIndex, code).map(({ ref }) => ref));
      expect([...indexed].sort((a, b) => a - b)).toEqual(everywhere);
    }),
    { seed: 8, numRuns: 25 },
  );
});

test("any two texts can be learned and checked", () => {
  const unit = fc.constantFrom(
    ..."{}();\n\"'`#/*:,=ab1 ",
    "def f():\n",
    "    ",
    "x.y(z)",
    "if ",
    "import q\n",
  );
  const text = fc.string({ unit, maxLength: 40 }).map((code) => `a${code}`);
  fc.assert(
    fc.property(text, text, text, (head, old, next) => {
      const lines = taught(head + old, head + next)(head + old);
      expect(lines.every((line) => line >= 1 && line <= (head + old).split("\n").length)).toBe(
        true,
      );
    }),
    { seed: 9, numRuns: 400 },
  );
});

describe("what counts as a fix", () => {
  const pair = {
    path: "src/cart.ts",
    failing: amongOthers(CART.failing),
    fixed: amongOthers(CART.fixed),
  };

  test("a small change to source gives an excerpt with its place", () => {
    const judged = judgeFix(pair);
    const [excerpt] = judged.isFix ? judged.excerpts : [];
    expect(excerpt!.failing.replace("<=", "<")).toBe(excerpt!.fixed);
    expect(
      pair.failing
        .split("\n")
        .slice(excerpt!.line - 1)
        .join("\n")
        .startsWith(excerpt!.failing),
    ).toBe(true);
  });

  test.each([
    ["not-source", { path: "src/cart.test.ts" }],
    ["not-source", { path: "tests/cart.py" }],
    ["not-source", { path: "pkg/cart_test.go" }],
    ["not-source", { path: "node_modules/cart/index.js" }],
    ["not-source", { path: "README.md" }],
    ["generated", { fixed: `// Code generated by a tool. DO NOT EDIT.\n${pair.fixed}` }],
    ["generated", { fixed: "\0binary" }],
    ["no-change", { fixed: `// A note.\n${pair.failing.replaceAll("\n", "\r\n")}` }],
    ["no-change", { fixed: `import { a } from "a";\n${pair.failing}` }],
    ["too-large", { fixed: pair.failing.replaceAll("input", "given") }],
    ["too-large", { fixed: pair.fixed.repeat(300) }],
    ["feature", { failing: "" }],
    ["feature", { fixed: amongOthers(CART.failing + unrelated(7)) }],
    [
      "feature",
      {
        failing: 'function f() {\n  throw new Error("not implemented");\n}',
        fixed: "function f() {\n  return 1;\n}",
      },
    ],
  ])("%s: %#", (reason, change) => {
    expect(judgeFix({ ...pair, ...change })).toEqual({ isFix: false, reason });
  });

  test.each([
    ["fix(router): match a trailing slash", true],
    ["unix: prevent a leak in getaddrinfo", true],
    ['Revert "Revert "Fix the race""', true],
    ['Revert "Fix the race"', false],
    ["Fix a typo", false],
    ["docs: fix the example", false],
    ["Add a prefix option", false],
  ])("the subject %j", (subject, isFix) => {
    expect(claimOf(subject, "") === "fix").toBe(isFix);
  });
});
