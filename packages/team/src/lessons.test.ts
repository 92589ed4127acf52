import { cpSync } from "node:fs";
import { scratchFolder } from "@x/testing";
import { usePostgres } from "@x/testing/database";
import fc from "fast-check";
import { expect, test } from "vitest";
import { lesson, lessonLine } from "./fixtures/lessons.ts";
import { machine, syncAll, teamOf } from "./fixtures/machine.ts";

const server = usePostgres();
const newDatabase = async () => (await server()).newDatabase();
const sql = async (url: string, text: string) => (await server()).sql(url, text);
const bodies = (url: string) => sql(url, "SELECT body FROM hindbrain.entries");

test("a lesson and an open failure warn on another machine, and nothing is sent twice", async () => {
  const url = await newDatabase();
  const [a, b] = await teamOf(url, 2);
  await a.teach(1);
  await a.memory.remember({ code: "await db.drop(table, { cascade: true });", outcome: "failure" });
  expect(await a.team.sync()).toMatchObject({ received: 0, canWrite: true });
  expect(await b.warns(1)).toBe(false);
  expect(await b.team.sync()).toMatchObject({ sent: 0 });
  expect(await b.warns(1)).toBe(true);
  expect((await b.memory.check("await db.drop(table, { cascade: true });")).status).toBe("avoid");
  for (const { team, store } of [a, b]) {
    expect(await team.sync()).toMatchObject({ sent: 0, received: 0 });
    expect(team.backlog()).toMatchObject({ unsent: 0, unread: 0 });
    expect(await store.verify()).toEqual([]);
  }
  expect((await a.memory.list()).entries.map(({ times }) => times)).toEqual([1, 1]);
});

test("secrets, code that worked, global lessons and other projects' stay on their machine", async () => {
  const url = await newDatabase();
  const [a] = await teamOf(url, 1);
  const token = `ghp_${"aB3".repeat(12)}`;
  await a.memory.remember({ code: `login("${token}", shared);`, outcome: "failure", error: token });
  await a.memory.remember({ code: "class Worked { inPrivate() {} }", outcome: "success" });
  await a.store.project({ id: "other" }).import(lessonLine(71));
  await a.store.project({ id: "other" }, { global: true }).import(lessonLine(72));
  await a.team.sync();
  expect(await bodies(url)).toContain("shared");
  expect(await bodies(url)).not.toMatch(/ghp_|inPrivate|sum7/);
});

test("what each clone learns from the history is stored once", async () => {
  const url = await newDatabase();
  const [a, b] = await teamOf(url, 2);
  a.repo.commit("Add a sum", { "sum.js": lesson(1).failing });
  a.repo.commit("Fix the overrun", { "sum.js": lesson(1).fixed });
  b.repo.git("fetch", "--quiet", a.repo.root, "main");
  b.repo.git("reset", "--quiet", "--hard", "FETCH_HEAD");
  for (const { memory } of [a, b])
    expect(await memory.learnHistory()).toMatchObject({ lessons: 1 });
  await syncAll([a, b]);
  expect(await sql(url, "SELECT count(*) FROM hindbrain.entries")).toBe("1");
});

test("the last dismissal or undoing wins, in the database's order and not by the clocks", async () => {
  const url = await newDatabase();
  const [ahead] = await teamOf(url, 1, { skewMs: 1e10 });
  const behind = await machine(url, "behind", { skewMs: -1e10 });
  const id = await ahead.teach(1);
  await syncAll([ahead, behind]);
  await behind.memory.dismiss(id);
  await behind.memory.dismiss(id, { undo: true });
  await ahead.memory.dismiss(id);
  await syncAll([ahead, behind]);
  expect([await ahead.warns(1), await behind.warns(1)]).toEqual([true, true]);

  await ahead.memory.dismiss(id, { undo: true });
  await behind.memory.dismiss(id);
  await syncAll([ahead, behind]);
  expect([await ahead.warns(1), await behind.warns(1)]).toEqual([false, false]);
});

test("a dismissed caution is dismissed for the whole team, until someone undoes that", async () => {
  const [a, b] = await teamOf(await newDatabase(), 2);
  const file = (body) => `export function target(url) {\n${body}}\n`;
  const rest = "  const parsed = parse(url)\n  return parsed.pathname + parsed.search\n";
  const fixed = file(`  if (url.startsWith('//')) {\n    return '/'\n  }\n${rest}`);
  const edits = [{ path: "go.js", before: fixed, after: file("  return normalize(url).href\n") }];
  a.repo.commit("Add redirects", { "go.js": file(rest) });
  const fix = a.repo.commit("Fix the redirect to another host", { "go.js": fixed });
  b.repo.git("fetch", "--quiet", a.repo.root, "main");
  b.repo.git("reset", "--quiet", "--hard", "FETCH_HEAD");
  const cautions = async () => (await b.memory.cautions(edits)).map(({ commit }) => commit);
  expect(await cautions()).toContain(fix);
  await a.memory.dismissCaution(fix);
  await syncAll([a, b]);
  expect(await cautions()).not.toContain(fix);
  await a.memory.dismissCaution(fix, { undo: true });
  await syncAll([a, b]);
  expect(await cautions()).toContain(fix);
});

test("a lesson forgotten while a replica is offline is in no store once that has synced", async () => {
  const url = await newDatabase();
  const [a, b, offline] = await teamOf(url, 3);
  const [id] = [await a.teach(1), await a.teach(2)];
  await syncAll([a, b, offline]);
  await offline.teach(1);
  await offline.memory.dismiss(id, { undo: true });
  for (const { holds } of [a, b, offline]) expect(holds("price1")).toBe(true);

  await b.memory.forget({ ids: [id] });
  await syncAll([b, a]);
  const late = await machine(url, "late");
  await syncAll([offline, a, b, late]);
  expect(await bodies(url)).not.toMatch(/price1|number 1/);
  for (const { holds, warns, memory } of [a, b, offline, late]) {
    expect([holds("price1"), holds("Overrun number 1"), await warns(2)]).toEqual([
      false,
      false,
      true,
    ]);
    expect(await memory.forgottenAmong([id])).toEqual([id]);
  }

  await late.teach(1);
  await syncAll([late, a, b, offline]);
  for (const { warns } of [a, b, offline, late]) expect(await warns(1)).toBe(true);
});

test("the database keeps no text that arrives after its tombstone", async () => {
  const url = await newDatabase();
  const [a] = await teamOf(url, 1);
  const id = await a.teach(1);
  await a.memory.forget({ ids: [id] });
  await a.team.sync();
  const entry = { origin: "o", number: 1, kind: "lesson", subject: id, format: 1, body: "price1" };
  await sql(url, `SELECT hindbrain.push(1, 'lessons', '${JSON.stringify([entry])}')`);
  expect(await sql(url, "SELECT body IS NULL FROM hindbrain.entries WHERE origin = 'o'")).toBe("t");
});

test("whatever is taught, dismissed and forgotten between syncs, all end up agreeing", async () => {
  const url = await newDatabase();
  const members = await teamOf(url, 3);
  const act = fc.tuple(
    fc.nat(2),
    fc.constantFrom("teach", "teach", "dismiss", "undo", "forget", "sync", "sync", "sync"),
    fc.nat(1),
  );
  let first = 0;
  const agree = fc.asyncProperty(fc.array(act, { minLength: 20, maxLength: 40 }), async (acts) => {
    first += 2;
    const ids = new Map();
    for (const [who, what, which] of acts) {
      const { team, memory, teach } = members[who];
      const id = ids.get(which);
      const isKnown = id && (await memory.get(id).catch(() => false));
      if (what === "sync") await team.sync();
      else if (what === "teach") ids.set(which, await teach(first + which));
      else if (isKnown && what === "forget") await memory.forget({ ids: [id] });
      else if (isKnown) await memory.dismiss(id, { undo: what === "undo" });
    }
    await syncAll(members);
    for (const id of ids.values()) {
      const states = members.map(({ memory }) =>
        memory.get(id).then(
          ({ state }) => state,
          () => "gone",
        ),
      );
      expect(new Set(await Promise.all(states)).size).toBe(1);
    }
  });
  await fc.assert(agree, { numRuns: 12 });
});

test("two copies of one store, as from a container image, both get their lessons through", async () => {
  const url = await newDatabase();
  const [image, other] = await teamOf(url, 2);
  await image.teach(1);
  await image.team.sync();
  await image.team.close();
  await image.store.close();
  await image.maps.close();
  for (const number of [2, 3]) {
    const folder = scratchFolder();
    cpSync(image.folder, folder, { recursive: true });
    const container = await machine(url, "agent", { folder });
    await container.teach(number);
    await container.team.sync();
  }
  await other.team.sync();
  expect([await other.warns(1), await other.warns(2), await other.warns(3)]).not.toContain(false);
});

test("members refill a database that was restored from a backup, and a reset store refills", async () => {
  const url = await newDatabase();
  const [a, b, c] = await teamOf(url, 3);
  await a.teach(1);
  await a.team.sync();
  const head = await sql(url, "SELECT head FROM hindbrain.projects");
  await a.teach(2);
  await syncAll([a, b]);
  await sql(
    url,
    `DELETE FROM hindbrain.entries WHERE position > ${head}; UPDATE hindbrain.projects SET head = ${head}`,
  );
  await c.teach(3);
  await syncAll([c, b]);
  expect([await c.warns(2), await b.warns(3)]).toEqual([true, true]);
  await a.team.sync();
  expect(await sql(url, "SELECT count(*) FROM hindbrain.entries WHERE kind = 'lesson'")).toBe("3");

  await a.memory.reset();
  await a.team.sync();
  expect(await a.memory.stats()).toEqual(await b.memory.stats());
});

test("an entry that is newer or invalid is reported, and stops nothing", async () => {
  const url = await newDatabase();
  const [a, b] = await teamOf(url, 2);
  const good = { origin: "o", kind: "lesson", subject: "0123456789ab", format: 1 };
  const entries = [
    { ...good, number: 1, body: "{" },
    { ...good, number: 2, body: '{"failing":7}' },
    { ...good, number: 3, body: "null", subject: "../x" },
    { ...good, number: 4, body: "{}", format: 2 },
  ];
  await sql(url, `SELECT hindbrain.push(1, 'lessons', '${JSON.stringify(entries)}')`);
  await a.teach(1);
  await syncAll([a, b]);
  expect(await b.warns(1)).toBe(true);
  expect(b.team.backlog()).toEqual({
    unsent: 0,
    unread: 4,
    lastProblem: "lesson 0123456789ab is of a newer format; upgrade to read it",
  });
});
