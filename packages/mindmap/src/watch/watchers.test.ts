import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratchFolder, scratchRepo, writeFiles } from "@x/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { trackedMap } from "../fixtures/helpers.ts";
import { Watchers } from "../node.ts";

async function watching(folder, options) {
  const map = await trackedMap(folder);
  const errors = [];
  const watchers = new Watchers(map.store, {
    quietMs: 20,
    onError: (e) => errors.push(e),
    ...options,
  });
  onTestFinished(() => watchers.close());
  await watchers.follow(map.saved);
  const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 25 });
  return { ...map, watchers, errors, eventually };
}

const START = { "a.ts": "1\n", ".gitignore": "ignored/\n" };

test("sees edits after a save by rename, and inside folders that were made at once", async () => {
  const repo = scratchRepo(START);
  const { a, files, eventually } = await watching(repo.root);
  const added = async () => (await files(a)).map(({ path, diff }) => `${path} ${diff.addedLines}`);
  repo.write({ "a.ts.tmp": "1\n2\n", "x/y/z/b.ts": "1\n", "ignored/c.ts": "" });
  renameSync(join(repo.root, "a.ts.tmp"), join(repo.root, "a.ts"));
  await eventually(added).toEqual(["a.ts 1", "x/y/z/b.ts 1"]);
  repo.write({ "a.ts": "1\n2\n3\n" });
  await eventually(added).toEqual(["a.ts 2", "x/y/z/b.ts 1"]);
  await sleep(150);
  repo.write({ "x/y/z/b.ts": "1\n2\n" });
  await eventually(added).toEqual(["a.ts 2", "x/y/z/b.ts 2"]);
  expect((await files(a))[0]).toMatchObject({ source: "watcher", mark: "unlogged" });
});

test("goes on watching a folder that is deleted and made again at once", async () => {
  const repo = scratchRepo({ "gen/deep/0.ts": "1\n" });
  const { a, changes, eventually } = await watching(repo.root);
  for (let round = 1; round <= 3; round++) {
    rmSync(join(repo.root, "gen"), { recursive: true });
    repo.write({ [`gen/deep/made${round}.ts`]: `made ${round}` });
    await eventually(() => changes(a)).toContain(`create gen/deep/made${round}.ts`);
    await sleep(150);
    repo.write({ [`gen/deep/later${round}.ts`]: `later ${round}` });
    await eventually(() => changes(a)).toContain(`create gen/deep/later${round}.ts`);
  }
});

test("survives build-and-clean cycles and a branch switch", async () => {
  const repo = scratchRepo(START);
  repo.git("checkout", "-qb", "other");
  repo.commit("Other", { "lib/other.ts": "" });
  const { a, changes, errors, eventually } = await watching(repo.root, { maxWaitMs: 30 });
  for (let cycle = 0; cycle < 30; cycle++) {
    for (let at = 0; at < 20; at++) repo.write({ [`dist/${at}/deep/o.js`]: "" });
    await sleep(cycle % 7);
    rmSync(join(repo.root, "dist"), { recursive: true });
  }
  repo.git("checkout", "-q", "main");
  await sleep(150);
  repo.write({ "a.ts": "2\n" });
  await eventually(() => changes(a)).toEqual(["modify a.ts"]);
  expect(errors).toEqual([]);
});

test("constant writes do not stall it", async () => {
  const repo = scratchRepo(START);
  const { a, changes, eventually } = await watching(repo.root, {
    quietMs: 600_000,
    maxWaitMs: 100,
  });
  const writing = setInterval(() => repo.write({ "a.ts": `${Math.random()}` }), 10);
  try {
    await eventually(() => changes(a)).toEqual(["modify a.ts"]);
  } finally {
    clearInterval(writing);
  }
});

test("a folder's changes go to the map that was written last", async () => {
  const repo = scratchRepo(START);
  const first = await watching(repo.root);
  const second = await trackedMap(repo.root, first.store);
  await first.watchers.follow(second.saved);
  repo.write({ "a.ts": "2\n" });
  await first.eventually(() => second.changes(second.a)).toEqual(["modify a.ts"]);
  expect(await first.changes(first.a)).toEqual([]);
});

test.each([
  ["finished", ({ a, b, c, finish }) => Promise.all([finish(a), finish(b), finish(c)])],
  ["archived", ({ store, id }) => store.edit(id, { op: "archive", archived: true })],
  ["deleted", ({ store, id }) => store.delete(id)],
])("stops once the map is %s", async (_state, end) => {
  const repo = scratchRepo(START);
  const map = await watching(repo.root);
  const sync = vi.spyOn(map.store, "sync");
  await map.eventually(() => sync.mock.settledResults[0]?.type).toBe("fulfilled");
  await end(map);
  repo.write({ "a.ts": "2\n" });
  await sleep(200);
  await map.watchers.close();
  expect([sync.mock.calls.length, map.errors]).toEqual([1, []]);
});

test("outside a repository it compares sizes and times", async () => {
  const folder = scratchFolder();
  writeFiles(folder, { "a.txt": "1", "b.txt": "1" });
  const { a, files, changes, log, eventually } = await watching(folder);
  await log("a.txt", { summary: "Mine" });
  writeFiles(folder, { "a.txt": "22", "b.txt": null, "new/c.txt": "", "node_modules/x.js": "" });
  await eventually(() => changes(a)).toEqual(["create new/c.txt", "delete b.txt", "modify a.txt"]);
  expect((await files(a)).map((touch) => touch.summary).sort()).toEqual([
    "Auto-detected file create",
    "Auto-detected file delete",
    "Mine",
  ]);
});
