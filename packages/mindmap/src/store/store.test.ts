import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, scratchRepo, writeFiles } from "@x/testing";
import Sqlite from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { sampleText, scratchStore, trackedMap } from "../fixtures/helpers.ts";
import { mayHaveUnread } from "../unread.ts";

const sample = JSON.parse(sampleText);
const SAMPLE_FILE = `${sample.id}.json`;

function storeWith(files) {
  const folder = scratchFolder();
  writeFiles(folder, files);
  return scratchStore(folder);
}

describe("Synapse's files", () => {
  test("appear by themselves, whole, and are left as they are", async () => {
    const store = storeWith({ [SAMPLE_FILE]: sampleText });
    expect(await store.get(sample.id)).toEqual({ ...sample, seq: 1 });
    await store.edit(sample.id, { op: "addNode", parentId: "root", label: "More" });
    expect((await store.list()).rows).toMatchObject([
      {
        nodeCount: 20,
        progress: { total: 9, completed: 2, blocked: 1 },
        activeTask: { id: "n_94LT9c" },
        loggedFiles: 8,
        autoFiles: 1,
      },
    ]);
    expect(readFileSync(join(store.folder, SAMPLE_FILE), "utf8")).toBe(sampleText);
  });

  test("may spell a time in any unambiguous way", async () => {
    const text = sampleText.replace("2026-10-20T09:00:00.000Z", "2026-10-20 11:00:00+0200");
    expect((await storeWith({ [SAMPLE_FILE]: text }).get(sample.id)).createdAt).toBe(
      sample.createdAt,
    );
  });

  test("are removed with their map, which does not come back", async () => {
    const store = storeWith({ [SAMPLE_FILE]: sampleText });
    await store.delete(sample.id);
    expect(existsSync(join(store.folder, SAMPLE_FILE))).toBe(false);
    expect((await scratchStore(store.folder).list()).total).toBe(0);
  });

  test("are never removed unless they were imported as that map", async () => {
    const store = storeWith({ [SAMPLE_FILE]: sampleText, "package.json": '{ "name": "shop" }' });
    await expect(store.delete("package")).rejects.toThrow("cannot be read");
    const elsewhere = scratchFolder();
    const named = JSON.stringify({ ...sample, id: "package" });
    writeFiles(elsewhere, { "map.json": named });
    await store.importFile(join(elsewhere, "map.json"));
    writeFiles(store.folder, { "copy.json": named, [SAMPLE_FILE]: '{ "other": true }' });
    await store.delete("package");
    await store.delete(sample.id);

    const left = readdirSync(store.folder).filter((name) => name.endsWith(".json"));
    expect(left.sort()).toEqual(["copy.json", SAMPLE_FILE, "package.json"]);
    expect((await store.list()).total).toBe(0);
  });

  test("are listed with the reason if damaged, and read again once mended", async () => {
    const store = storeWith({ [SAMPLE_FILE]: sampleText.slice(0, 500) });
    expect((await store.list()).unreadable).toMatchObject([{ reason: /not valid JSON/ }]);
    await expect(store.get(sample.id)).rejects.toThrow(/cannot be read.*not valid JSON/);
    writeFiles(store.folder, { [SAMPLE_FILE]: `\ufeff${sampleText.replaceAll("\n", "\r\n")}` });
    expect(await store.list()).toMatchObject({ total: 1, unreadable: [] });
  });

  test.each([
    [(map) => map.nodes.root.children.pop(), /cannot be reached/],
    [(map) => map.nodes.root.children.push("n_gone"), /node n_gone: .*missing/],
    [(map) => map.nodes.n_19qeBU.children.push("root"), /child twice/],
    [(map) => Object.assign(map.nodes.n_19qeBU, { parent: "n_opWZnw" }), /parent should be root/],
    [(map) => Object.assign(map.nodes.n_19qeBU, { id: "other" }), /differs from its key/],
    [
      (map) => Object.assign(map.nodes.n_19qeBU, { status: "done" }),
      /node n_19qeBU: status is "done"/,
    ],
    [(map) => Object.assign(map.links[0], { to: "n_gone" }), /link l_TlwcNR: .*not found/],
    [(map) => Object.assign(map, { id: "../x" }), /an id has only/],
    [(map) => Object.assign(map, { createdAt: "01/02/2026" }), /not a time/],
  ])("are checked, and nothing of a bad one is kept: case %#", async (damage, message) => {
    const map = structuredClone(sample);
    damage(map);
    const file = join(scratchFolder(), "map.json");
    writeFileSync(file, JSON.stringify(map));
    const store = scratchStore();
    await expect(store.importFile(file)).rejects.toThrow(message);
    expect((await store.list()).total).toBe(0);
  });
});

test("a person's edits are given out once, in order, across processes", async () => {
  const { store, id, a, b } = await trackedMap(undefined);
  const viewer = scratchStore(store.folder);
  const version = await store.version();
  const person = (operation) => viewer.edit(id, operation, { actor: "person" });
  await person({ op: "comment", nodeId: a, text: "Use Redis" });
  await person({ op: "moveNode", nodeId: b, beforeId: a });
  await person({ op: "updateNode", nodeId: b, label: "B first" });
  expect(await store.version()).not.toBe(version);

  expect(await store.resume(id, { peek: true })).toContain("Use Redis");
  expect(await store.takeUnread(id, { maxLength: 1 })).toMatchObject({
    messages: [{ message: 'Comment on "A": "Use Redis"', nodeId: a }],
    remaining: 2,
  });
  expect(await viewer.resume(id)).toContain(
    `From the user: ${b}: Moved "B" ahead of "A"; ${b}: Updated node "B": reworded to "B first"`,
  );
  expect(await store.takeUnread(id)).toEqual({ messages: [], remaining: 0 });
});

test("whether anything is unread can be told without opening the store", async () => {
  const root = scratchFolder();
  const { store, id, a } = await trackedMap(join(root, "api"));
  const waits = (root) => mayHaveUnread({ folder: store.folder, root });
  const comment = () =>
    store.edit(id, { op: "comment", nodeId: a, text: "Hi" }, { actor: "person" });
  expect(waits(root)).toBe(false);
  for (const clear of ["takeUnread", "resume", "delete"]) {
    await comment();
    expect([waits(root), waits(scratchFolder())]).toEqual([true, false]);
    await store[clear](id);
    expect(waits(root)).toBe(false);
  }
});

test("a comment too long for the brief still arrives whole", async () => {
  const { store, id, a } = await trackedMap(undefined);
  const text = "x".repeat(2_000);
  await store.edit(id, { op: "comment", nodeId: a, text }, { actor: "person" });
  expect(await store.resume(id)).toContain("xxx…");
  expect((await store.takeUnread(id)).messages[0].message).toContain(text);
});

test("nothing falls off the log, and replaced notes stay in it", async () => {
  const { store, id, a, log } = await trackedMap(undefined);
  await store.edit(id, { op: "updateNode", nodeId: a, notes: "Design" });
  await store.edit(id, { op: "setStatus", nodeId: a, status: "blocked", notes: "Stuck" });
  for (let at = 0; at < 120; at++) await log(`f${at}`);
  expect((await store.get(id)).activityLog).toHaveLength(123);
  expect((await store.get(id, { activityLimit: 2 })).activityLog).toMatchObject([
    { file: "f119" },
    {},
  ]);
  expect((await store.get(id, { at: 2 })).nodes[a].notes).toBe("Design");
  expect(await store.entries(id, { after: 2, limit: 2 })).toMatchObject([{ seq: 3 }, { seq: 4 }]);
  await expect(store.get(id, { at: 999 })).rejects.toThrow(/runs from 1 to 123/);
});

test("the current map is the newest of this working tree, and never another project's", async () => {
  const [repo, other, plain] = [scratchRepo({ "src/a": "" }), scratchRepo(), scratchFolder()];
  const worktree = join(scratchFolder(), "tree");
  repo.git("worktree", "add", "-q", worktree);
  const store = scratchStore();
  const current = async (path) => (await store.current(path))?.title;
  await store.create({ title: "Old" }, { projectFolder: join(repo.root, "src") });
  const { mindmapId } = await store.create({ title: "New", workspacePath: repo.root });
  await store.create({ title: "Tree", workspacePath: worktree });
  await store.create({ title: "Plain", workspacePath: plain });

  const paths = [join(repo.root, "src"), worktree, other.root, join(plain, "x"), scratchFolder()];
  expect(await Promise.all(paths.map(current))).toEqual([
    "New",
    "Tree",
    undefined,
    "Plain",
    undefined,
  ]);
  await store.edit(mindmapId, { op: "archive", archived: true });
  expect(await current(repo.root)).toBe("Old");

  const titles = async (options) => (await store.list(options)).rows.map((row) => row.title);
  expect(await titles({ workspacePath: worktree })).toEqual(["Tree", "New", "Old"]);
  expect(await titles({ includeArchived: false, offset: 1, limit: 1 })).toEqual(["Tree"]);
  expect(await titles({ search: "pLAIN" })).toEqual(["Plain"]);
});

test("deleting a map removes its text from the disk", async () => {
  const repo = scratchRepo({});
  const { store, id, a, b, finish } = await trackedMap(repo.root);
  repo.write({ "plan.txt": "Project Nightjar" });
  await store.edit(id, { op: "addNode", parentId: "root", label: "Project Nightjar" });
  await finish(a, b);
  const onDisk = () =>
    readdirSync(store.folder)
      .map((name) => readFileSync(join(store.folder, name)))
      .join();
  expect(onDisk()).toContain("Nightjar");
  await store.delete(id);
  expect(onDisk()).not.toContain("Nightjar");
});

test("check finds tables that have drifted from the log", async () => {
  const { store, id, b } = await trackedMap(undefined);
  const database = new Sqlite(join(store.folder, "synapse.db"));
  database.prepare("DELETE FROM nodes WHERE id = ?").run(b);
  database.close();
  expect(await store.check()).toEqual([`Mindmap "${id}" differs from its log.`]);
});
