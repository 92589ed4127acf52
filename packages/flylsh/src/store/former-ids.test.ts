import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, scratchRepo } from "@x/testing";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { copyOf, openMemory } from "../fixtures/memory.ts";
import { BUGS, CART, PAGES } from "../fixtures/samples.ts";
import { findProject } from "../node.ts";

test("a store of format 1, under a path id, follows a repository that is then renamed", async () => {
  const { root } = scratchRepo({ "a.py": "a = 1\n" });
  const folder = copyOf("format-1");
  const database = new Database(join(folder, "lessons.db"));
  for (const table of ["log", "memories", "projects", "snapshots"]) {
    const sql = `UPDATE ${table} SET project = ? WHERE project = 'project'`;
    database.prepare(sql).run(join(root, ".git"));
  }
  database.close();
  const { store } = await openMemory({ folder });

  const renamed = join(scratchFolder(), "renamed");
  renameSync(root, renamed);
  const memory = store.project(findProject(renamed));
  expect((await memory.list({ all: true })).entries).toMatchObject(
    JSON.parse(readFileSync(join(folder, "entries.json"), "utf8")),
  );
  expect((await memory.check(PAGES.renamed)).status).toBe("avoid");
  expect([...(await store.countByProject())]).toEqual([[findProject(renamed).id, 4]]);
  expect(await store.verify()).toEqual([]);
});

test("linked projects have the lessons, dismissals and backups of both, in every process", async () => {
  const { store, folder, memory, teach } = await openMemory();
  await teach(BUGS[4]);
  await memory.reset();
  await teach(PAGES);
  await memory.dismiss(await teach(CART));
  const other = store.project({ id: "other" });
  for (const { failing, fixed } of [CART, BUGS[2]]) {
    await other.remember({ code: failing, outcome: "failure", fix: fixed, error: "boom" });
  }
  expect((await other.check(PAGES.renamed)).status).not.toBe("avoid");

  (await openMemory({ folder })).store.project({ id: "other", formerIds: ["project"] });
  await other.restore();
  const statuses = [PAGES, BUGS[2], BUGS[4], CART].map(({ renamed }) => other.check(renamed));
  expect((await Promise.all(statuses)).map(({ status }) => status === "avoid")).toEqual([
    true,
    true,
    true,
    false,
  ]);
  expect((await memory.list({ all: true })).total).toBe(0);
  expect(await store.verify()).toEqual([]);
});

test("a second clone does not read the history again", async () => {
  const repo = scratchRepo({ "cart.py": CART.failing });
  repo.commit("Fix the total", { "cart.py": CART.fixed });
  const { store, memory } = await openMemory({ root: repo.root });
  expect((await memory.learnHistory()).commits).toBe(2);
  const clone = scratchFolder();
  repo.git("clone", ".", clone);
  expect((await store.project(findProject(clone)).learnHistory()).commits).toBe(0);
});
