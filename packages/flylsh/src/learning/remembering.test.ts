import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openMemory } from "../fixtures/memory.ts";
import { amongOthers, BUGS, CART, PAGES, unrelated } from "../fixtures/samples.ts";

describe("with only a failure known", () => {
  test("the same code is avoid, renamed or among other functions; a changed copy quotes it", async () => {
    const { memory, status, fail } = await openMemory();
    await fail(CART.failing, "TypeError");
    expect(await memory.check(CART.failing)).toMatchObject({
      status: "avoid",
      valence: 0.775,
      alarms: [{ error: "TypeError" }],
    });
    expect(await status(CART.renamed)).toBe("avoid");
    expect((await memory.check(amongOthers(CART.renamed))).alarms).toMatchObject([{ line: 81 }]);
    for (const changed of [
      CART.fixed,
      amongOthers(CART.fixed),
      `import x from "x";\n${CART.failing}`.replace("= 0", "= x"),
    ]) {
      expect(await memory.check(changed)).toMatchObject({
        status: "neutral",
        similarFailure: { error: "TypeError" },
      });
    }
  });

  test("a Python function is found among others, but not with a line added to its end", async () => {
    const { status, fail } = await openMemory();
    await fail(PAGES.failing);
    const other = "def other():\n    pass\n\n";
    expect(await status(other + PAGES.failing + other)).toBe("avoid");
    expect(await status(`${other}${PAGES.failing}    log()\n${other}`)).toBe("neutral");
    expect(await status(`import math\n${PAGES.failing}`)).toBe("neutral");
  });

  test("it is avoid when a diff adds it, but not when a diff adds to it", async () => {
    const { status, fail } = await openMemory();
    await fail(CART.failing);
    const marked = (mark: string) => CART.failing.trimEnd().replace(/^/gm, mark);
    expect(await status(`@@ -1 +1 @@\n   done();\n }\n${marked("+")}\n run();`)).toBe("avoid");
    expect(await status(`@@ -1 +1 @@\n+const limit = 1;\n${marked(" ")}`)).toBe("neutral");
  });

  const query = "SELECT c.name FROM customers c\nJOIN shop.orders AS o ON o.customer_id = c.id;";
  test.each([
    [query, query.replace(/\bc\b/g, "cu").replace(/\bo\b/g, "od"), "avoid"],
    [query, query.toLowerCase(), "avoid"],
    [query, query.replace("JOIN", "LEFT JOIN"), "neutral"],
    [query, query.replace("customers", "clients"), "neutral"],
    [
      "$name = $_GET['name'];\necho '<h1>' . $name;",
      "$who = $_GET['name'];\necho '<h1>' . $who;",
      "avoid",
    ],
  ])("SQL aliases and case, and PHP variables, may change: %#", async (failing, code, expected) => {
    const { status, fail } = await openMemory();
    await fail(failing);
    expect(await status(code)).toBe(expected);
  });

  test("mending one misspelt name is no copy", async () => {
    const { status, fail } = await openMemory();
    await fail("def area(r):\n    return pie * r * r\n");
    expect(await status("def area(r):\n    return pi * r * r\n")).toBe("neutral");
  });

  const locking = (name) =>
    `fn add(&self) {\n    let ${name} = self.mutex.lock();\n    self.count.bump(1);\n}\n`;
  test.each([
    ["f(a, b)", "f(b, a)"],
    [
      "function save() {\n  copy(target, source);\n}",
      "function save() {\n  copy(source, target);\n}",
    ],
    [locking("_"), locking("_guard")],
  ])("a fix that looks like a rename is no copy, and is learned: %j", async (failing, fixed) => {
    const { status, fail, pass } = await openMemory();
    await fail(failing);
    expect(await status(fixed)).toBe("neutral");
    expect((await pass(fixed)).lessonIds).toHaveLength(1);
    expect([await status(failing), await status(fixed)]).toEqual(["avoid", "safe"]);
    expect(await status(amongOthers(`${fixed}\n`))).toBe("neutral");
  });

  test("a success clears it among other code, but not under other names", async () => {
    const { status, fail, pass } = await openMemory();
    await fail(CART.failing);
    for (const code of [CART.renamed, amongOthers(CART.renamed)]) await pass(code);
    expect(await status(CART.failing)).toBe("avoid");
    await pass(amongOthers(CART.failing));
    expect(await status(CART.failing)).toBe("neutral");
  });

  test("the latest outcome wins, and repeats merge", async () => {
    const { memory, status, fail, pass } = await openMemory();
    for (let turn = 0; turn < 5; turn++) await pass(CART.failing);
    expect(await status(CART.failing)).toBe("safe");
    const { id } = await fail(CART.failing);
    expect(await status(CART.failing)).toBe("avoid");
    await pass(CART.failing);
    expect([await status(CART.failing), await status(CART.renamed)]).toEqual(["safe", "neutral"]);
    expect((await fail(CART.failing, "")).total).toBe(2);
    expect(await memory.get(id)).toMatchObject({ state: "active", times: 2, error: "boom" });
  });
});

describe("a failure and its fix", () => {
  test("each success finds its own failure among those that are open", async () => {
    const { memory, status, fail, pass } = await openMemory();
    for (const bug of BUGS) await fail(bug.failing, bug.file);
    expect((await pass(unrelated(1))).lessonIds).toEqual([]);
    for (const bug of BUGS) expect((await pass(bug.fixed)).lessonIds).toHaveLength(1);
    for (const bug of BUGS) {
      expect((await memory.check(bug.renamed)).alarms).toMatchObject([
        { error: bug.file, line: bug.line },
      ]);
      expect(await status(bug.fixed)).toBe("safe");
    }
    expect(await memory.stats()).toMatchObject({ lessons: BUGS.length, openFailures: 0 });
  });

  test.each([
    ["timeout = 5", "timeout = 5000"],
    ["if (!ready) start();", "if (ready) start();"],
    ["return index + 1", "return index - 1"],
    ["if (a == b) {}", "if (a === b) {}"],
    ["while (i <= n) i += 1;", "while (i < n) i += 1;"],
    ["eval(text)", "JSON.parse(text)"],
  ])("the smallest fix is learned, and is never flagged: %s", async (failing, fixed) => {
    const { memory, status, fail, pass } = await openMemory();
    await fail(failing);
    expect(await status(fixed)).toBe("neutral");
    await pass(fixed);
    expect(await status(fixed)).toBe("safe");
    expect((await memory.check(failing)).alarms).toMatchObject([{ fix: expect.any(String) }]);
    expect(await status(amongOthers(`${fixed}\n`))).toBe("neutral");
    expect(await status(amongOthers(`${failing}\n`))).toBe("avoid");
  });

  test("every failed attempt at a function becomes a lesson", async () => {
    const { fail, pass } = await openMemory();
    await fail(CART.failing);
    await fail(CART.failing.replace("<= items.length", "< items.length - 1"));
    expect((await pass(CART.fixed)).lessonIds).toHaveLength(2);
  });

  test("a function of another name is no fix, however alike", async () => {
    const { memory, fail, pass } = await openMemory();
    await fail(CART.failing);
    const sibling = CART.fixed.replace("sumAll", "countAll").replace("price", "quantity");
    expect((await pass(sibling)).lessonIds).toEqual([]);
    expect((await pass(CART.fixed)).lessonIds).toHaveLength(1);
    expect((await memory.check(CART.failing)).alarms[0].fix).not.toContain("countAll");
  });

  test.each([
    [CART, amongOthers(CART.fixed)],
    [PAGES, `def first():\n    pass\n\n${PAGES.fixed}\ndef last():\n    pass\n`],
  ])("a failing function finds its fix in a whole file: %#", async (bug, file) => {
    const { memory, status, fail, pass } = await openMemory();
    await fail(bug.failing);
    for (let at = 0; at < 9; at++) await fail(unrelated(at));
    const { id, lessonIds } = await pass(file);
    expect(lessonIds).toHaveLength(1);
    const [{ fix }] = (await memory.check(bug.renamed)).alarms;
    expect(fix).toMatch(/^- .*\n\+ .*$/);
    expect(await status(file)).toBe("safe");
    await memory.forget({ ids: lessonIds });
    await expect(memory.get(id)).rejects.toMatchObject({ code: "unknown_lesson" });
  });

  test("a failure in another file is not fixed by this success", async () => {
    const { memory } = await openMemory();
    await memory.remember({ code: CART.failing, outcome: "failure", path: "a.ts" });
    expect(
      (await memory.remember({ code: CART.fixed, outcome: "success", path: "b.ts" })).lessonIds,
    ).toEqual([]);
  });

  test("no success silences a lesson; dismissing does, until it is undone", async () => {
    const { memory, status, pass, teach } = await openMemory();
    const id = await teach(CART);
    for (const code of [CART.failing, CART.renamed])
      expect((await pass(code)).verdict.status).toBe("avoid");
    expect(await status(CART.fixed)).toBe("safe");
    await memory.dismiss(id.slice(0, 6));
    expect(await status(amongOthers(CART.failing))).toBe("neutral");
    await memory.dismiss(id, { undo: true });
    expect(await status(CART.failing)).toBe("avoid");
  });

  test("what is forgotten leaves the backups too", async () => {
    const { memory, status, teach } = await openMemory();
    const id = await teach(CART);
    await teach(PAGES);
    const { backupPath } = await memory.reset();
    await memory.restore();
    await memory.forget({ ids: [id] });
    expect(readFileSync(backupPath, "utf8")).not.toContain("sumAll");
    await memory.reset({ backup: false });
    await memory.restore();
    expect([await status(CART.failing), await status(PAGES.failing)]).toEqual(["neutral", "avoid"]);
  });

  test("fixing a second bug does not silence the first, but reversing a fix does", async () => {
    const { memory, status, teach } = await openMemory();
    const id = await teach(CART);
    await teach({ failing: CART.failing.replace("total = 0", "total"), fixed: CART.failing });
    expect(await status(CART.failing)).toBe("avoid");
    await teach({ failing: CART.fixed, fixed: CART.failing });
    expect(await memory.get(id)).toMatchObject({ state: "undone" });
    expect(await status(CART.fixed)).toBe("avoid");
  });

  test("many other outcomes neither bury a bug nor colour unseen code", async () => {
    const { status, fail, pass } = await openMemory();
    await fail(CART.failing);
    for (let at = 0; at < 600; at++) await (at % 5 === 0 ? fail : pass)(unrelated(at));
    expect(await status(CART.failing)).toBe("avoid");
    for (const code of [...BUGS.slice(1).map((bug) => bug.fixed), unrelated(5000)])
      expect(await status(code)).toBe("neutral");
  });

  test("a query ranks by likeness, and shows a fixed failure once, with its fix", async () => {
    const { memory, teach } = await openMemory();
    for (const bug of BUGS) await teach(bug, bug.file);
    expect(await memory.query(CART.renamed, { limit: 2 })).toMatchObject([
      {
        kind: "lesson",
        error: "cart.ts",
        similarity: 1,
        fix: expect.stringContaining("+ for (let i = 0; i < items"),
      },
      { kind: "success" },
    ]);
  });
});

test("lines may end in a carriage return alone", async () => {
  const { memory, teach } = await openMemory();
  const withReturns = (code) => `# Paging\n${code}`.replaceAll("\n", "\r");
  const [before, after] = [withReturns(PAGES.fixed), withReturns(PAGES.failing)];
  await teach({ failing: after, fixed: before });
  expect((await memory.check(PAGES.renamed)).alarms).toMatchObject([{ line: 2 }]);
  expect((await memory.check(after)).alarms).toMatchObject([{ line: 3 }]);
  expect(await memory.checkChange({ before, after })).toMatchObject([{ line: 3 }]);
});

describe("a change", () => {
  const [failing, fixed] = [amongOthers(CART.failing), amongOthers(CART.fixed)];

  test("raises only the alarms that it adds", async () => {
    const { memory } = await openMemory();
    const { lessonIds } = await memory.learnFix({
      path: "cart.ts",
      failing,
      fixed,
      error: "TypeError",
    });
    const lines = async (before: string, after: string) =>
      (await memory.checkChange({ path: "cart.ts", before, after })).map(({ line }) => line);
    expect(await memory.checkChange({ before: fixed, after: failing })).toMatchObject([
      { lessonId: lessonIds[0], line: 83, error: "TypeError", path: "cart.ts" },
    ]);
    expect(await lines("", failing)).toEqual([83]);
    expect(await lines(failing, fixed)).toEqual([]);
    expect(await lines(failing, failing.replace("return total", "return total + 1"))).toEqual([]);
    expect(await lines(failing, failing.replaceAll("\n", "\r\n"))).toEqual([]);
    expect(await lines(failing, "")).toEqual([]);
  });

  test("is checked for a rewritten function, however large its file", async () => {
    const { memory, teach } = await openMemory();
    await teach(CART);
    const rewritten =
      "const cost = (rows) => {\n  let sum = 0;\n  log(rows);\n  for (let n = 0; n <= rows.length; n += 1) sum += rows[n].price;\n  return sum;\n};\n";
    expect(
      await memory.checkChange({ before: fixed, after: amongOthers(rewritten) }),
    ).toMatchObject([{ line: 84 }]);
  });

  test("may be a diff, of which the added side counts", async () => {
    const { memory, status, teach } = await openMemory();
    await teach(CART);
    const [bug, fix] = [CART.failing, CART.fixed].map((code) => code.split("\n")[2]);
    const diff = (old?: string, next?: string) =>
      `--- a/src/x.ts\n+++ b/src/x.ts\n@@ -40,3 +50,3 @@\n   let total = 0;\n-${old}\n+${next}\n     total += items[i].price;\n`;
    expect((await memory.check(diff(fix, bug))).alarms).toMatchObject([
      { file: "src/x.ts", line: 51 },
    ]);
    expect(await status(diff(bug, fix))).toBe("neutral");
  });

  test("that removes a guard is caught even when the diff shows only what follows it", async () => {
    const { status, teach } = await openMemory();
    const body = "  const name = user.profile.displayName.trim();\n  render(name);\n";
    const guard = "  if (!user.profile) return;\n";
    await teach({
      failing: `function show(user) {\n${body}}`,
      fixed: `function show(user) {\n${guard}${body}}`,
    });
    expect(await status(body)).not.toBe("avoid");
    expect(await status(`-${guard}${body.replace(/^ /gm, "  ")}`)).toBe("avoid");
  });
});

test.each([
  ["blank_code", { code: " \n" }],
  ["too_large", { code: "x".repeat(250_001) }],
  ["too_large", { error: "x".repeat(10_001) }],
  ["too_large", { tags: ["x".repeat(101)] }],
  ["bad_outcome", { outcome: "SUCCESS" }],
  ["fix_needs_failure", { outcome: "success", fix: "b()" }],
  ["same_code", { fix: "a( ) // again" }],
  ["unknown_lesson", { dismiss: "abcdef" }],
])("%s is refused and changes nothing: %#", async (code, change) => {
  const { memory } = await openMemory();
  await expect(
    memory.remember({ code: "a()", outcome: "failure", ...change }),
  ).rejects.toMatchObject({ code });
  expect((await memory.list({ all: true })).total).toBe(0);
});
