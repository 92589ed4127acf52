import { createHash } from "node:crypto";
import { appendFileSync, chmodSync } from "node:fs";
import { join } from "node:path";
import { openDatabase } from "@x/store";
import { scratchFolder, scratchRepo } from "@x/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { trackedMap } from "../fixtures/helpers.ts";
import { diffSize, touchedFiles } from "../index.ts";
import { MindmapStore } from "../node.ts";
import { MIGRATIONS } from "../store/schema.ts";

async function started(files, store?) {
  const repo = scratchRepo(files);
  return { repo, ...(await trackedMap(repo.root, store)) };
}

function databaseOf(store) {
  const database = openDatabase({ path: join(store.folder, "synapse.db"), migrations: MIGRATIONS });
  onTestFinished(() => database.close());
  return database.raw;
}

const storedTexts = (store) => databaseOf(store).prepare("SELECT text FROM texts").pluck().all();
const summaries = (files) => files.map(({ path, summary }) => `${path}: ${summary}`);

describe("a resumed task", () => {
  test("has one net diff of each file, and none of a file that it put back", async () => {
    const { repo, store, id, a, b, finish, sync, files } = await started({
      x: "0\n",
      y: "0\n",
      z: "z\n",
    });
    repo.write({ x: "1\n", y: "1\n", z: null, moved: "z\n" });
    await finish(a, b);
    await finish(b, a);
    repo.write({ x: "2\n", y: "0\n", moved: "z\nz\n" });
    await sync();
    expect(summaries(await files(a))).toEqual([
      "moved: Git rename (+1/-0 lines)",
      "x: Git modify (+1/-1 lines)",
    ]);
    expect((await store.diffs(id)).map(({ patch }) => patch)).toEqual([
      "@@ -1,1 +1,2 @@\n z\n+z",
      "@@ -1,1 +1,1 @@\n-0\n+2",
    ]);
  });

  test("keeps both diffs where another task changed the same line in between", async () => {
    const { repo, store, id, a, b, finish, sync, files } = await started({ x: "0\n" });
    repo.write({ x: "1\n" });
    await finish(a, b);
    repo.write({ x: "2\n" });
    await finish(b, a);
    repo.write({ x: "3\n" });
    await sync();
    expect(summaries(await files(a))).toEqual(["x: Git modify (+2/-2 lines)"]);
    expect(await store.diffs(id, { nodeId: a })).toHaveLength(2);
    expect(await store.diffs(id, { net: true })).toMatchObject([
      { patch: "@@ -1,1 +1,1 @@\n-0\n+3" },
    ]);
  });
});

test("the map's list of files has what all tasks did together", async () => {
  const start = { both: "0\n", first: "0\n", undone: "0\n" };
  const { repo, store, id, a, b, log, finish, sync } = await started(start);
  repo.write({ both: "1\n", first: "1\n", undone: "1\n", fresh: "1\n" });
  await finish(a, b);
  repo.write({ both: "2\n2\n", undone: "0\n", fresh: "2\n" });
  await log("first");
  await sync();
  const listed = touchedFiles(await store.get(id)).map(
    ({ touch }) =>
      `${touch.action} ${touch.path}: ${touch.diff ? diffSize(touch.diff) : touch.summary}`,
  );
  expect(listed).toEqual([
    "modify both: +2/-1 lines",
    "modify first: +1/-1 lines",
    "create fresh: +1/-0 lines",
    "modify undone: No net change",
  ]);
});

test("a change that its lines do not show says what it is", async () => {
  const code = (password) => `const password = "${password}";\n`;
  const { repo, store, id, a, sync, files } = await started({
    ".env": "WORD=walrus\n",
    "db.js": code("walrus-99"),
    "end.txt": "a",
    "lines.txt": "a\n",
    "run.sh": "a\n",
  });
  repo.write({ ".env": "WORD=penguin\n", "db.js": code("penguin-42") });
  repo.write({ "end.txt": "a\n", "lines.txt": "a\r\n" });
  chmodSync(join(repo.root, "run.sh"), 0o755);
  await sync();
  expect(summaries(await files(a))).toEqual([
    ".env: Git modify (a secret file, never read)",
    "db.js: Git modify (+1/-1 lines; a line with a redacted value changed)",
    "end.txt: Git modify (+1/-1 lines; only the final newline)",
    "lines.txt: Git modify (+1/-1 lines; only line ends or encoding)",
    "run.sh: Git modify (made executable)",
  ]);
  expect(JSON.stringify([await store.diffs(id), storedTexts(store)])).not.toMatch(/walrus|penguin/);
});

test("a text is stored once, and goes when no map needs it", async () => {
  const { repo, store, id, a, b, finish, sync } = await started({ x: "0\n" });
  repo.write({ x: "passing\n" });
  await sync();
  repo.write({ x: "kept\n" });
  await finish(a, b);
  const other = await trackedMap(repo.root, store);
  await store.delete(id);
  expect(storedTexts(store)).toEqual(["kept\n"]);
  await store.delete(other.id);
  expect(storedTexts(store)).toEqual([]);
});

test("the watcher records a growing log ever less often, and a sync at once", async () => {
  let now = Date.UTC(2027, 0, 1);
  const store = new MindmapStore({ folder: scratchFolder(), now: () => now });
  onTestFinished(() => store.close());
  const { repo, id, a, sync, files } = await started({ x: "" }, store);
  let synced = { againInMs: 0 };
  for (let line = 0; line < 20; line++, now += 10_000) {
    appendFileSync(join(repo.root, "server.log"), `GET /${line}\n`);
    synced = await sync({ background: true });
  }
  // Made, then seen to grow at 10 s, 40 s and 100 s, and due again at 220 s.
  expect(synced.againInMs).toBe(30_000);
  const { activityLog } = await store.get(id);
  expect(activityLog.filter(({ file }) => file === "server.log")).toHaveLength(4);
  await sync();
  expect(summaries(await files(a))).toEqual(["server.log: Git create (+20/-0 lines)"]);
});

test("a task that was under way in format 1 goes on from its baseline", async () => {
  const { repo, store, a, sync, files } = await started({ x: "0\n" });
  const secret = 'const password = "walrus-99";\n';
  repo.write({ x: "1\n2\n", "db.js": secret, ".env": "WORD=penguin\n" });
  const digest = (text) => createHash("sha256").update(text).digest("base64url").slice(0, 22);
  const dirty = [
    ["x", { id: digest("1\n"), text: "1\n" }],
    ["db.js", { id: digest(secret), text: 'const password = "REDACTED";\n' }],
    [".env", { id: digest("WORD=walrus\n"), text: "WORD=walrus\n" }],
  ];
  const base = { head: repo.git("rev-parse", "HEAD"), dirty };
  const baseline = { stretch: 1, nodeId: a, folder: repo.root, since: "", base, reflogEnd: 150 };
  databaseOf(store).prepare("UPDATE baselines SET body = ?").run(JSON.stringify(baseline));
  await sync();
  expect(summaries(await files(a))).toEqual([
    ".env: Git modify (a secret file, never read)",
    "x: Git modify (+1/-0 lines)",
  ]);
  expect(storedTexts(store).join()).not.toContain("walrus");
});
