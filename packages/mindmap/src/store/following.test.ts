import { cpSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, scratchRepo, writeFiles } from "@x/testing";
import { findProject } from "@x/workspace/project";
import { linkProject } from "@x/workspace/projects";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { scratchStore } from "../fixtures/helpers.ts";
import { mayHaveUnread } from "../unread.ts";

const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url);
const [RELEASED] = JSON.parse(readFileSync(fixture("store-format-1.json"), "utf8")).maps;

const start = async (store, workspacePath) => {
  const initialPlan = [{ label: "Work", status: "in_progress" }];
  return (await store.create({ title: "Goal", workspacePath, initialPlan })).mindmapId;
};
const moved = (root) => {
  const to = join(scratchFolder(), "moved");
  renameSync(root, to);
  return to;
};
const changedPaths = async (store, id) => (await store.sync(id)).files.map(({ path }) => path);

/** The store of format 1, as if its map had been made in `root`. */
function releasedStoreAt(root) {
  const folder = scratchFolder();
  cpSync(fixture("store-format-1"), folder, { recursive: true });
  const database = new Database(join(folder, "synapse.db"));
  const sql = "UPDATE maps SET project = ?, folder = ? WHERE project NOTNULL";
  database.prepare(sql).run(join(root, ".git"), root);
  database.close();
  return scratchStore(folder);
}

test("a map follows its folder, with its open task's diff and its waiting comment", async () => {
  const { root, write } = scratchRepo({ "api/a.ts": "a\n" });
  const store = scratchStore();
  await start(store, root);
  const id = await start(store, join(root, "api"));
  write({ "api/a.ts": "b\n" });
  await store.edit(id, { op: "comment", nodeId: "root", text: "Hi" }, { actor: "person" });
  const { updatedAt } = await store.status(id);

  const to = moved(root);
  const workspacePath = join(to, "api");
  expect(await store.current(to)).toMatchObject({ id, workspacePath, repoPath: to, updatedAt });
  expect(mayHaveUnread({ folder: store.folder, root: to })).toBe(true);
  expect(await changedPaths(store, id)).toEqual(["a.ts"]);
  expect(await store.check()).toEqual([]);
});

test("a new repository at the old path gets no map, and gives the old one no diff", async () => {
  const { root } = scratchRepo({ "a.ts": "a\n" });
  const store = scratchStore();
  const id = await start(store, root);
  const to = moved(root);
  renameSync(scratchRepo({ "other.py": "x = 1\n" }).root, root);
  expect(await store.current(root)).toBeUndefined();
  expect((await store.list({ workspacePath: root })).total).toBe(0);
  await expect(store.sync(id)).rejects.toMatchObject({ code: "workspace_replaced" });

  findProject(to);
  expect((await store.sync(id)).workspacePath).toBe(to);
});

test("clones list each other's maps, and a later one carries on that of a clone that is gone", async () => {
  const repo = scratchRepo({ "a.ts": "a\n" });
  const [first, second, third] = [scratchFolder(), scratchFolder(), scratchFolder()];
  const store = scratchStore();
  for (const folder of [first, second]) repo.git("clone", ".", folder);
  writeFiles(first, { "uncommitted.ts": "u\n" });
  const id = await start(store, first);
  expect(await store.current(second)).toBeUndefined();
  expect((await store.list({ workspacePath: second })).total).toBe(1);

  rmSync(first, { recursive: true });
  repo.git("clone", ".", third);
  expect(await store.current(third)).toMatchObject({ id, workspacePath: third });
  expect(await store.current(second)).toBeUndefined();
  expect(await changedPaths(store, id)).toEqual([]);
});

test("a map of format 1 follows a repository that moves after the upgrade", async () => {
  const { root } = scratchRepo({ "a.ts": "a\n" });
  const store = releasedStoreAt(root);
  const to = moved(root);
  expect((await store.current(to))?.id).toBe(RELEASED.id);
  expect((await store.get(RELEASED.id)).nodes).toEqual(RELEASED.nodes);
  expect(await store.check()).toEqual([]);
});

test("one whose folder went before the upgrade is listed, and waits to be linked", async () => {
  const gone = join(scratchFolder(), "gone");
  const store = releasedStoreAt(gone);
  expect((await store.list({ workspacePath: gone })).rows).toMatchObject([{ id: RELEASED.id }]);
  const { root } = scratchRepo({ "a.ts": "a\n" });
  expect(await store.current(root)).toBeUndefined();
  linkProject(root, join(gone, ".git"));
  expect(await store.current(root)).toMatchObject({ id: RELEASED.id, workspacePath: root });
});
