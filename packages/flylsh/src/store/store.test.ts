import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import Database from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { copyOf, openMemory } from "../fixtures/memory.ts";
import { amongOthers, BUGS, CART, PAGES, unrelated } from "../fixtures/samples.ts";

const lessonLines = (count: number) =>
  Array.from({ length: count }, (_, at) =>
    JSON.stringify({
      type: "lesson",
      failing: unrelated(at),
      fixed: unrelated(at).replace("(value", "(+value"),
      error: `e${at}`,
    }),
  ).join("\n");

function bytesIn(folder: string): string {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ name }) => readFileSync(join(folder, name), "latin1")).join("");
}

function tamper(folder: string, sql: string): void {
  new Database(join(folder, "lessons.db")).exec(sql).close();
}

test("a project sees its own lessons and the global ones, and others only when it asks", async () => {
  const { store, memory, status, teach } = await openMemory();
  const id = await teach(CART);
  await store
    .project({ id: "other" }, { global: true })
    .remember({ code: PAGES.failing, outcome: "failure" });
  const other = store.project({ id: "other" });
  expect((await other.check(CART.failing)).status).toBe("neutral");
  expect((await other.query(CART.failing)).map(({ isGlobal }) => isGlobal)).toEqual([true]);
  await expect(other.get(id)).rejects.toMatchObject({ code: "unknown_lesson" });
  expect(
    (await store.project({ id: "other" }, { allProjects: true }).check(CART.failing)).status,
  ).toBe("avoid");

  await other.remember({ code: PAGES.failing, outcome: "success" });
  expect((await other.check(PAGES.failing)).status).toBe("safe");
  await other.reset();
  expect([await status(CART.failing), await status(PAGES.failing)]).toEqual(["avoid", "avoid"]);
  expect(await memory.stats()).toMatchObject({ lessons: 1, openFailures: 1, global: 1 });
});

test("a second connection follows additions, snapshots, dismissals and deletions", async () => {
  const writer = await openMemory();
  const reader = await openMemory({ folder: writer.folder });
  expect(await reader.status(CART.renamed)).toBe("neutral");
  const id = await writer.teach(CART);
  expect(await reader.status(amongOthers(CART.renamed))).toBe("avoid");
  await writer.memory.import(lessonLines(300));
  await reader.teach(PAGES);
  const late = await openMemory({ folder: writer.folder });
  for (const { memory } of [writer, reader, late]) {
    expect((await memory.check(unrelated(299))).alarms).toMatchObject([{ error: "e299" }]);
    expect((await memory.check(PAGES.renamed)).status).toBe("avoid");
    expect((await memory.synapses()).total).toBe(304);
  }
  await writer.memory.forget({ ids: [id] });
  expect([await reader.status(CART.renamed), await reader.status(unrelated(7))]).toEqual([
    "neutral",
    "avoid",
  ]);
  await writer.memory.reset({ backup: false });
  expect(await reader.status(unrelated(7))).toBe("neutral");
});

test("no lesson is dropped, however many look alike", async () => {
  const { memory } = await openMemory();
  await memory.import(lessonLines(1200));
  for (const at of [0, 1, 599, 1199]) {
    expect((await memory.check(unrelated(9000) + unrelated(at))).alarms).toMatchObject([
      { error: `e${at}` },
    ]);
  }
});

test("indexes are rebuilt from the log when their version changes", async () => {
  const first = await openMemory();
  for (const bug of BUGS) await first.teach(bug, bug.file);
  await first.memory.dismiss((await first.memory.check(PAGES.failing)).alarms[0]!.lessonId);
  const before = await first.memory.list({ all: true });
  tamper(first.folder, "DELETE FROM records");
  expect(await first.store.verify()).not.toEqual([]);
  tamper(first.folder, "UPDATE meta SET value = 0 WHERE key = 'index_version'");
  const { store, memory, status } = await openMemory({ folder: first.folder });
  expect(await memory.list({ all: true })).toEqual(before);
  expect([await status(CART.renamed), await status(PAGES.renamed)]).toEqual(["avoid", "neutral"]);
  expect(await store.verify()).toEqual([]);
});

test("with a deadline, neither a rebuild nor a lock is waited for", async () => {
  const { folder, memory, teach } = await openMemory();
  await teach(CART);
  await memory.import(lessonLines(450));
  tamper(folder, "UPDATE meta SET value = 0 WHERE key = 'index_version'");
  const hurried = await openMemory({ folder, waitMs: 0 });
  expect(hurried.store.isIndexed).toBe(false);
  await expect(hurried.status(CART.renamed)).rejects.toMatchObject({ code: "store_indexing" });

  // Two openers take turns at one rebuild.
  const [{ store }] = await Promise.all([openMemory({ folder }), openMemory({ folder })]);
  expect(await store.verify()).toEqual([]);
  expect(await hurried.memory.stats()).toMatchObject({ lessons: 451 });

  const writer = new Database(join(folder, "lessons.db")).exec("BEGIN IMMEDIATE");
  const late = await openMemory({ folder, waitMs: 0 });
  expect(await late.status(CART.renamed)).toBe("avoid");
  await expect(late.fail("a()")).rejects.toMatchObject({ code: "store_busy" });
  writer.close();
});

test("a dismissal outlasts learning the same fix again, among any lines, until it is undone", async () => {
  const { memory } = await openMemory();
  const learn = async (path: string, above: string) => {
    const [failing, fixed] = [above + CART.failing, above + CART.fixed];
    return (await memory.learnFix({ path, failing, fixed, error: "" })).lessonIds[0]!;
  };
  const states = (ids: string[]) =>
    Promise.all(ids.map(async (id) => (await memory.get(id)).state));
  const ids = [await learn("cart.ts", ""), await learn("cart.ts", "open();\n")];
  await memory.dismiss(ids[0]!);
  ids.push(await learn("cart.ts", ""), await learn("cart.ts", "start();\n"));
  expect(await states(ids)).toEqual(Array(4).fill("dismissed"));
  expect(await states([await learn("order.ts", "begin();\n")])).toEqual(["active"]);
  await memory.dismiss(ids[0]!, { undo: true });
  expect(await states(ids)).toEqual(Array(4).fill("active"));
});

test.each([
  ["store_newer", (folder: string) => tamper(folder, "PRAGMA user_version = 99")],
  [
    "store_newer",
    (folder: string) => tamper(folder, "UPDATE meta SET value = 999 WHERE key = 'index_version'"),
  ],
  ["store_damaged", (folder: string) => truncateSync(join(folder, "lessons.db"), 5000)],
])("%s is reported, and the file is kept: %#", async (code, harm) => {
  const { folder, store, teach } = await openMemory();
  await teach(CART);
  await store.close();
  harm(folder);
  const bytes = readFileSync(join(folder, "lessons.db"));
  await expect(openMemory({ folder }).then(({ fail }) => fail("a()"))).rejects.toMatchObject({
    code,
  });
  expect(readFileSync(join(folder, "lessons.db")).equals(bytes)).toBe(true);
});

test("secrets are never stored, and their lesson still matches", async () => {
  const { folder, memory, status } = await openMemory();
  const token = `ghp_${"a1".repeat(18)}`;
  const failing = `function connect() {\n  const password = "hunter2-hunter2";\n  return db.open(HOST, password, "${token}", 5);\n}`;
  const fixed = failing.replace(", 5)", ", 5000)");
  await memory.remember({
    code: failing,
    fix: fixed,
    outcome: "failure",
    error: `401 for ${token}`,
    tags: [token],
  });
  await memory.learnFix({
    path: "db.js",
    failing: amongOthers(failing),
    fixed: amongOthers(fixed),
    error: token,
  });
  expect(bytesIn(folder)).not.toMatch(/hunter2|ghp_/);
  expect([await status(failing), await status(fixed)]).toEqual(["avoid", "safe"]);
  expect(statSync(join(folder, "lessons.db")).mode & 0o777).toBe(0o600);
});

test("forgetting removes the text itself, by id or by date", async () => {
  let now = Date.parse("2026-01-01");
  const { folder, memory, status, teach, fail } = await openMemory({ now: () => now });
  const id = await teach(CART, "TypeError");
  await teach(PAGES);
  now = Date.parse("2026-03-01");
  await fail(unrelated(1));
  expect(await memory.forget({ ids: [id] })).toEqual([id]);
  expect(bytesIn(folder)).not.toMatch(/sumAll|TypeError/);
  await memory.forget({ before: new Date("2026-02-01") });
  expect(bytesIn(folder)).not.toContain("page_count");
  expect([await status(PAGES.failing), await status(unrelated(1))]).toEqual(["neutral", "avoid"]);
  expect((await memory.synapses()).total).toBe(1);
  await expect(memory.forget({})).rejects.toMatchObject({ code: "nothing_chosen" });
});

test("a failure's id stands for the lessons that were cut from it", async () => {
  const { folder, memory, status } = await openMemory();
  const { id } = await memory.remember({ code: CART.failing, fix: CART.fixed, outcome: "failure" });
  await memory.dismiss(id);
  expect(await status(CART.failing)).toBe("neutral");
  await memory.dismiss(id, { undo: true });
  expect(await status(CART.renamed)).toBe("avoid");
  await memory.forget({ ids: [id] });
  expect(bytesIn(folder)).not.toContain("sumAll");
});

test("a reset leaves a backup from which everything returns", async () => {
  const { folder, memory, status, teach, fail, pass } = await openMemory();
  expect(await memory.reset()).toEqual({ removed: 0 });
  await teach(CART);
  await memory.dismiss(await teach(PAGES));
  await fail(unrelated(1));
  await pass(unrelated(2));
  const before = await memory.list({ all: true });
  expect(await memory.reset()).toMatchObject({ removed: 6 });
  expect(bytesIn(folder)).not.toContain("sumAll");
  expect(await status(CART.failing)).toBe("neutral");
  await memory.restore();
  expect(await memory.list({ all: true })).toEqual(before);
  expect((await memory.synapses()).total).toBe(6);
});

describe("sharing", () => {
  test("exports merge without duplicates, with their vetoes and dismissals", async () => {
    const [mine, theirs] = [await openMemory(), await openMemory()];
    const twin = CART.failing.replace("return total", "return round(total)");
    const pair = {
      failing: amongOthers(CART.failing) + twin,
      fixed: amongOthers(CART.fixed) + twin,
    };
    await mine.memory.learnFix({ ...pair, path: "cart.ts", error: "größe" });
    const id = await mine.teach(PAGES);
    await theirs.teach(PAGES);
    await mine.memory.dismiss(id);
    const lines = await mine.memory.export();
    expect(await theirs.memory.import(`\ufeff${lines.replaceAll("\n", "\r\n\r\n")}`)).toEqual({
      added: 1,
      known: 1,
    });
    expect([await theirs.status(pair.failing), await theirs.status(pair.fixed)]).toEqual([
      "avoid",
      "neutral",
    ]);
    expect(await theirs.memory.get(id)).toMatchObject({ state: "dismissed" });
    await theirs.memory.dismiss(id, { undo: true });
    expect(await theirs.memory.import(lines)).toEqual({ added: 0, known: 2 });
    expect(await theirs.memory.get(id)).toMatchObject({ state: "active" });
  });

  test.each([
    ["{", "not one whole JSON object"],
    ["null", "not one whole JSON object"],
    ['{"type":"lesson","failing":"a()"}', '"fixed" must be text'],
    ['{"type":"note"}', '"type" must be one of lesson, failure, success'],
    ["[]", '"type" must be one of'],
    ['{"type":"failure","code":" "}', '"code" must be text'],
    ['{"type":"failure","code":"a()","tags":[1]}', '"tags" must be text'],
    ['{"type":"failure","code":"a()","state":"new"}', '"state" must be one of active'],
    ['{"type":"failure","code":"a()","vetoes":[{}]}', '"code" must be text'],
    ['{"type":"failure","code":"a()","at":"01/02/2026"}', '"at" is not an ISO date'],
    ['{"format":2}', "newer version"],
  ])("the line %s stops the whole import", async (line, cause) => {
    const { memory } = await openMemory();
    await expect(memory.import(`${lessonLines(1)}\n${line}`)).rejects.toThrow(
      new RegExp(`^Line 2 .*${cause}`),
    );
    expect((await memory.list()).total).toBe(0);
  });
});

describe("a folder that Calyx left", () => {
  const registry = "memory_registry.json";

  test("is imported once, for every project, and is left as it was", async () => {
    const folder = copyOf("calyx-store");
    const original = readFileSync(join(folder, registry), "utf8");
    const [bug, fix, cut, odd] = JSON.parse(original).map((record) => record.code_snippet);
    const { store, memory, status } = await openMemory({ folder });
    expect((await memory.synapses()).total).toBe(4);
    expect((await memory.check(bug)).alarms).toMatchObject([
      { line: 3, error: expect.stringContaining("price") },
    ]);
    expect([await status(fix), await status(odd)]).toEqual(["safe", "avoid"]);
    expect(await memory.check(`${cut}parcel.label)\n    return labels\n`)).toMatchObject({
      status: "neutral",
      similarFailure: { error: expect.stringContaining("labels") },
    });
    await store.project({ id: "any" }, { global: true }).reset();
    expect(await (await openMemory({ folder })).status(bug)).toBe("neutral");
    expect(readFileSync(join(folder, registry), "utf8")).toBe(original);
  });

  test("is reported when damaged, stops nothing, and is imported once mended", async () => {
    const folder = copyOf("calyx-store");
    const whole = readFileSync(join(folder, registry), "utf8");
    writeFileSync(join(folder, registry), whole.slice(0, -30));
    const damaged = await openMemory({ folder });
    expect(damaged.store.warning).toContain("was not imported");
    expect((await damaged.fail("a()")).total).toBe(1);
    writeFileSync(
      join(folder, registry),
      JSON.stringify([null, { outcome: "bug", code_snippet: "b()" }, ...JSON.parse(whole)]),
    );
    const mended = await openMemory({ folder });
    expect(mended.store.warning).toContain("1 record");
    expect((await mended.memory.synapses()).total).toBe(6);
  });
});
