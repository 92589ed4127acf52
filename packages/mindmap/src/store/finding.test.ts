import { cpSync, statSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@x/testing";
import { expect, test } from "vitest";
import { scratchStore } from "../fixtures/helpers.ts";
import { MindmapStore } from "../node.ts";

async function planned(store, initialPlan) {
  const { mindmapId: id, nodes } = await store.create({ title: "Goal", initialPlan });
  const ids = Object.fromEntries(nodes.map((node) => [node.label, node.id]));
  return { id, ids, edit: (operation, actor) => store.edit(id, operation, { actor }) };
}

test.each([
  ["A", "B"],
  ["B", "A"],
])("ties between two removed branches return, with %s restored first", async (...order) => {
  const store = scratchStore();
  const plan = [
    { label: "A", children: [{ label: "A1" }] },
    { label: "B", dependsOn: ["A1"] },
    { label: "C" },
  ];
  const { id, ids, edit } = await planned(store, plan);
  await edit({ op: "link", from: ids.A1, to: ids.B, label: "feeds" });
  await edit({ op: "link", from: ids.B, to: ids.A, label: "dropped" });
  await edit({ op: "unlink", from: ids.B, to: ids.A });
  const { links } = await store.get(id);
  for (const label of ["A", "B"]) await edit({ op: "removeNode", nodeId: ids[label] });
  for (const label of order) await edit({ op: "restoreNode", nodeId: ids[label] });
  const map = await store.get(id);
  expect([map.links, map.nodes[ids.B].dependsOn]).toEqual([links, [ids.A1]]);

  // What is undone on purpose afterwards stays undone.
  await edit({ op: "unlink", linkId: links[0].id });
  await edit({ op: "updateNode", nodeId: ids.B, dependsOn: [] });
  await edit({ op: "removeNode", nodeId: ids.B });
  await edit({ op: "restoreNode", nodeId: ids.B });
  const again = await store.get(id);
  expect([again.links, again.nodes[ids.B].dependsOn]).toEqual([[], undefined]);
});

test("a person who sets the status that a task has changes nothing", async () => {
  const store = scratchStore();
  const child = { label: "Child", status: "in_progress" };
  const { id, ids, edit } = await planned(store, [
    { label: "Parent", status: "in_progress", children: [child] },
  ]);
  const saved = await edit(
    { op: "setStatus", nodeId: ids.Parent, status: "in_progress" },
    "person",
  );
  expect(saved.entry).toBeUndefined();
  expect((await store.status(id)).activeTask.label).toBe("Child");
});

test("our own nodes keep their job under another label", async () => {
  const store = scratchStore();
  const { id, edit } = await planned(store, []);
  const map = (key) => edit({ op: "mapArchitecture", nodes: [{ key, label: key }] });
  const made = [await edit({ op: "touchFile", path: "a.ts" }), await map("api")];
  for (const { nodeId } of made)
    await edit({ op: "updateNode", nodeId, label: "Renamed" }, "person");
  await edit({ op: "touchFile", path: "b.ts" });
  await map("store");
  expect((await store.get(id)).nodes.root.children).toEqual(made.map(({ nodeId }) => nodeId));
});

test("a search names the tasks that touched a file or a symbol, and why", async () => {
  const store = scratchStore();
  const [one, two] = [
    await planned(store, [{ label: "A" }]),
    await planned(store, [{ label: "B" }]),
  ];
  const changes = [
    { kind: "rename", symbol: "Größe", previousSymbol: 'old"Name', detail: "Clearer" },
  ];
  await one.edit({ op: "touchFile", nodeId: one.ids.A, path: "src/cart.ts", changes });
  await two.edit({ op: "touchFile", nodeId: two.ids.B, path: "src/cart.ts", summary: "Round up" });
  const hits = async (search) => (await store.list({ search })).rows.flatMap((row) => row.hits);

  expect((await hits("CART.ts")).map(({ label, why }) => [label, why])).toEqual([
    ["B", "Round up"],
    ["A", undefined],
  ]);
  const renamed = { nodeId: one.ids.A, path: "src/cart.ts", symbol: "Größe", why: "Clearer" };
  for (const search of ["GRÖßE", 'old"name']) expect(await hits(search)).toMatchObject([renamed]);
  for (const search of ["timestamp", "c_rt", "%"]) expect(await hits(search)).toEqual([]);
});

test("pruning erases only maps that have been left alone, and gives the space back", async () => {
  const folder = scratchFolder();
  let now = Date.UTC(2026, 0, 1);
  const store = new MindmapStore({ folder, now: () => now });
  const steps = Array.from({ length: 50 }, () => ({ label: "Step", notes: "n".repeat(10_000) }));
  const [old, resumed] = [await planned(store, steps), await planned(store, [])];
  now = Date.UTC(2026, 6, 1);
  await resumed.edit({ op: "setSession", session: { client: "codex", id: "s", state: "idle" } });

  expect(await store.prune([old.id, resumed.id, "mm_gone"], new Date("2026-03-01"))).toEqual([
    old.id,
  ]);
  expect((await store.list()).rows.map((row) => row.id)).toEqual([resumed.id]);
  await store.close();
  expect(statSync(join(folder, "synapse.db")).size).toBeLessThan(300_000);
});

test("a store of format 1 gets fields for what it held in labels and notes", async () => {
  const folder = scratchFolder();
  cpSync(new URL("../fixtures/store-format-1-prose", import.meta.url), folder, { recursive: true });
  const store = scratchStore(folder);
  const [{ id, updatedAt }] = (await store.list()).rows;
  const fields = Object.values((await store.get(id)).nodes).flatMap(
    ({ label, role, resolution }) =>
      (role ?? resolution) ? `${label}: ${role ?? resolution}` : [],
  );
  expect(fields).toEqual([
    "Stuck on adds: loop",
    "Slow disk: refuted",
    "Cold cache: confirmed",
    "Touched Files: loose-files",
  ]);
  expect(updatedAt).toBe("2026-11-01T00:00:00.000Z");
  const brief = await store.resume(id);
  expect(brief).toMatch(/Open hypotheses: \S+ "Bad index"\n/);
  expect(brief).toContain("Stuck on naming");
  expect(brief).not.toContain("Stuck on adds");
  expect(await store.check()).toEqual([]);
});
