import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, scratchRepo } from "@x/testing";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { scratchStore, sketch, trackedMap } from "../fixtures/helpers.ts";
import { forExport, importMindmap, withheldText } from "../index.ts";

test("an export has no removed file or node, and no new file that no task touched", async () => {
  const repo = scratchRepo({ "a.ts": "one\n" });
  repo.write({ "diary.txt": "older than the map\n" });
  const { store, id, a, b, c, finish, sync } = await trackedMap(repo.root);
  await sync();
  repo.write({ "a.ts": "two\n", "notes.txt": "taken off\n", "db.yml": "kind: Secret\ndata: {}\n" });
  await finish(a, b);
  await store.edit(id, { op: "updateNode", nodeId: a, removeFiles: ["notes.txt"] });
  await store.edit(id, { op: "updateNode", nodeId: c, label: "Abandoned" });
  await store.edit(id, { op: "removeNode", nodeId: c });

  const { map, diffs, withheld } = forExport(await store.get(id), await store.diffs(id));
  expect(JSON.stringify([map, diffs])).not.toMatch(
    /diary|older than|notes\.txt|taken off|Abandoned/,
  );
  expect(diffs).toMatchObject([
    { path: "a.ts", patch: expect.stringContaining("+two") },
    { path: "db.yml", patch: "" },
  ]);
  expect(withheldText(withheld)).toMatch(
    /^Withheld: the text of 1 secret file, 2 files that no task holds, \d lines of activity/,
  );
});

test.each([
  ["See /home/dev one/shop/src/a.ts, in /home/dev one/shop.", "See src/a.ts, in .."],
  ["Like /home/dev one/shop-2/b.ts", "Like …/b.ts"],
  ["Log at file:///tmp/run-1/out.log:12", "Log at …/out.log:12"],
  ["C:\\Users\\dev\\plan.md and \\\\nas\\clients\\acme.txt", "…/plan.md and …/acme.txt"],
  ["cd /Users/dev", "cd ~"],
  ["GET /api/users, https://example.com/home/a, src/tmp/a.ts", undefined],
])("local paths leave %j", (notes, shown = notes) => {
  const { map } = sketch([{ label: "A", notes }], { workspacePath: "/home/dev one/shop" });
  const exported = forExport(map, [], { homeFolder: "/home/dev one" }).map;
  expect(Object.values(exported.nodes)[1].notes).toBe(shown);
  expect(exported.workspacePath).toBe("shop");
});

test("files outside the workspace go by their names, and the export can be imported", () => {
  const draft = sketch([{ label: "A", status: "in_progress" }], { workspacePath: "/srv/shop" });
  for (const path of ["/data/acme corp/a.ts", "/data/other/a.ts"])
    draft.edit({ op: "touchFile", path });
  const { map } = forExport(draft.map, []);
  expect(JSON.stringify(map)).not.toMatch(/acme|\/data|\/srv/);
  const { files } = importMindmap(map, { now: 0 }).map.nodes[draft.id("A")];
  expect(files.map(({ path }) => path)).toEqual(["…/a.ts", "…2/a.ts"]);
});

test("a task from a prompt goes by its commit or its change, unless prompts are asked for", () => {
  const draft = sketch([], { title: "private words", titleFromPrompt: true });
  const add = (path) => {
    const task = { op: "addNode", parentId: "root", type: "task", labelFromPrompt: true };
    const { nodeId } = draft.edit({ ...task, label: "private words" }, "hook");
    draft.edit({ op: "touchFile", nodeId, path });
    return nodeId;
  };
  add("src/cart.ts");
  const session = { client: "codex", id: "private-id", state: "idle" };
  draft.edit({ op: "setSession", session }, "hook");
  const commits = [{ hash: "abcdef1", subject: "Round the total" }];
  draft.edit({ op: "setEvidence", nodeId: add("b.ts"), commits }, "hook");

  const { map, withheld } = forExport(draft.map, []);
  expect(JSON.stringify(map)).not.toContain("private");
  const labels = Object.values(map.nodes).map(({ label }) => label);
  expect(labels).toEqual(["Round the total", "Changed cart.ts", "Round the total"]);
  expect(withheld.prompts).toBe(3);
  expect(forExport(draft.map, [], { prompts: true }).map.title).toBe("private words");
});

test("what the first release let into a store is gone from it once it is opened", async () => {
  const folder = scratchFolder();
  cpSync(new URL("../fixtures/store-format-1", import.meta.url), folder, { recursive: true });
  const old = new Sqlite(join(folder, "synapse.db"));
  const label = old.prepare("SELECT body ->> 'label' FROM nodes WHERE id != 'root'").pluck().get();
  const leaks = [JSON.stringify(label), '"DB_PW=swordfish"'];
  old.prepare("UPDATE nodes SET body = replace(body, ?, ?)").run(leaks);
  old.prepare("UPDATE log SET patches = replace(patches, ?, ?)").run(leaks);
  const copy = old.prepare(
    `INSERT INTO diffs SELECT map, node, stretch, :path, json_set(body, '$.path', :path), :patch
     FROM diffs LIMIT 1`,
  );
  copy.run({ path: ".env", patch: "@@ -0,0 +1 @@\n+LICENCE=swordfish" });
  copy.run({ path: "db.yml", patch: "@@ -0,0 +1 @@\n+  password: swordfish" });
  const dirty = [[".env", { id: "a", text: "LICENCE=swordfish" }]];
  const baseline = "UPDATE baselines SET body = json_set(body, '$.base.dirty', json(?))";
  expect(old.prepare(baseline).run(JSON.stringify(dirty)).changes).toBeGreaterThan(0);
  const id = old.prepare("SELECT id FROM maps JOIN diffs ON map = number").pluck().get();
  old.close();

  const store = scratchStore(folder);
  expect(await store.diffs(id, { path: ".env" })).toMatchObject([{ patch: "", notes: ["secret"] }]);
  expect((await store.diffs(id, { path: "db.yml" }))[0].patch).toContain("+  password: REDACTED");
  expect(await store.check()).toEqual([]);
  for (const name of readdirSync(folder).filter((name) => name.startsWith("synapse.db"))) {
    expect(readFileSync(join(folder, name), "latin1")).not.toContain("swordfish");
  }
});
