import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, scratchRepo } from "@x/testing";
import { describe, expect, test, vi } from "vitest";
import { scratchStore, trackedMap } from "../fixtures/helpers.ts";

const fn = (name, value) => `export function ${name}() {\n  return ${value};\n}\n`;
const START = { "a.ts": fn("a", 1), "b.ts": fn("b", 1), ".gitignore": "secret/\n" };

async function started(files = START) {
  const repo = scratchRepo(files);
  return { repo, ...(await trackedMap(repo.root)) };
}

describe("a task's diff", () => {
  test("is its own, commits included, with the symbols that changed", async () => {
    const { repo, store, id, a, b, finish, sync, files, changes } = await started();
    repo.commit("Work", { "a.ts": fn("a", 2) + fn("helper", 0) });
    repo.write({ "b.ts": fn("b", 2) });
    await finish(a, b);
    repo.write({ "b.ts": fn("b", 3) });
    await sync();

    expect((await files(a))[0]).toMatchObject({
      path: "a.ts",
      summary: "Git modify (+4/-1 lines)",
      diff: {
        changes: [
          { kind: "modify", symbol: "a" },
          { kind: "add", symbol: "helper" },
        ],
      },
    });
    expect(await changes(b)).toEqual(["modify b.ts"]);
    const [ofA, ofB] = await store.diffs(id, { path: "b.ts" });
    expect([ofA.nodeId, ofB.nodeId]).toEqual([a, b]);
    expect(ofA.patch).toContain("-  return 1;\n+  return 2;");
    expect(ofB.patch).toContain("-  return 2;\n+  return 3;");
    expect(await store.check()).toEqual([]);
  });

  test("leaves out what another task did while it was paused", async () => {
    const { repo, store, id, a, b, finish, sync, files } = await started();
    repo.write({ "a.ts": fn("a", 2) });
    await finish(a, b);
    repo.write({ "a.ts": fn("a", 2) + fn("byB", 0) });
    await finish(b, a);
    repo.write({ "a.ts": fn("a", 3) + fn("byB", 0) });
    await sync();
    expect((await files(a))[0].diff).toMatchObject({
      addedLines: 1,
      removedLines: 1,
      changes: [{ kind: "modify", symbol: "a" }],
    });
    const [{ patch }, ...others] = await store.diffs(id, { nodeId: a });
    expect([patch.match(/^[+-].*/gm), others]).toEqual([["-  return 1;", "+  return 3;"], []]);
  });

  test("is the net effect: reverted files go, and renames remember their origin", async () => {
    const { repo, a, sync, log, changes, files } = await started({ ...START, "c.ts": fn("c", 1) });
    await log("a.ts", { action: "read", summary: "Looked" });
    repo.write({ "a.ts": fn("a", 2), "new.ts": "x\n", "b.ts": "y\n" });
    repo.git("mv", "c.ts", "d.ts");
    await sync();
    repo.write({ "a.ts": fn("a", 1), "new.ts": null, "b.ts": fn("b", 1) });
    repo.git("mv", "d.ts", "e.ts");
    await sync();
    expect(await changes(a)).toEqual(["read a.ts", "rename e.ts"]);
    expect(await files(a)).toMatchObject([{ summary: "Looked" }, { previousPath: "c.ts" }]);
  });

  test("is redacted and bounded, and nothing is written in the repository", async () => {
    const { repo, store, id, sync } = await started();
    const secret = `ghp_${"a1B2".repeat(9)}`;
    repo.write({ "env.sh": `TOKEN=${secret}\n`, "long.txt": "a long line\n".repeat(20_000) });
    const gitFiles = () =>
      readdirSync(join(repo.root, ".git"), { recursive: true }).map(
        (name) => `${name} ${statSync(join(repo.root, ".git", name)).mtimeMs}`,
      );
    const before = gitFiles();
    await sync();
    await store.create({ title: "Its baseline holds the file too", workspacePath: repo.root });
    expect(gitFiles()).toEqual(before);
    const [long] = await store.diffs(id, { path: "long.txt" });
    expect(long).toMatchObject({ truncated: true, addedLines: 20_000 });
    expect(long.patch.length).toBeLessThanOrEqual(65_536);
    for (const name of readdirSync(store.folder)) {
      expect(readFileSync(join(store.folder, name), "latin1")).not.toContain(secret);
    }
  });

  test("counts the lines of a file too large to keep, and committing it later is no change", async () => {
    const { repo, a, b, finish, sync, files } = await started();
    repo.write({ "lock.json": "a line\n".repeat(200_000) });
    await finish(a, b);
    repo.commit("Lock");
    await sync();
    expect(await files(a)).toMatchObject([{ summary: "Git create (+200000/-0 lines)" }]);
    expect(await files(b)).toEqual([]);
  });

  test("survives its task being removed and restored", async () => {
    const { repo, store, id, a, sync, changes } = await started();
    repo.write({ "a.ts": fn("a", 2) });
    await sync();
    await store.edit(id, { op: "removeNode", nodeId: a });
    await store.edit(id, { op: "restoreNode", nodeId: a });
    expect(await changes(a)).toEqual(["modify a.ts"]);
    expect(await store.diffs(id, { nodeId: a })).toHaveLength(1);
  });
});

describe("what the agent logged", () => {
  const marks = async (files) => Object.fromEntries((await files).map((t) => [t.path, t.mark]));

  test("is kept, and set against what happened", async () => {
    const { repo, a, log, sync, files } = await started();
    const changes = [{ kind: "fix", symbol: "a" }];
    repo.write({ "a.ts": fn("a", 2), "b.ts": fn("b", 2), "secret/x": "" });
    await log(join(repo.root, "a.ts"), { summary: "Mine", changes });
    for (const path of ["never.ts", "secret/x", "/elsewhere/y"]) await log(path);
    await sync();
    expect((await files(a))[0]).toMatchObject({
      summary: "Mine",
      changes,
      diff: { addedLines: 1 },
    });
    expect(await marks(files(a))).toEqual({ "never.ts": "unconfirmed", "b.ts": "unlogged" });

    repo.write({ "never.ts": "" });
    await log("b.ts");
    await sync();
    expect(await marks(files(a))).toEqual({});
  });

  test("is not judged by the watcher, as the edit may be about to happen", async () => {
    const { a, b, log, sync, files, finish } = await started();
    await log("a.ts");
    await sync({ background: true });
    expect(await marks(files(a))).toEqual({});
    await finish(a, b);
    expect(await marks(files(a))).toEqual({ "a.ts": "unconfirmed" });
  });

  test("on a planned task starts that task, and takes the edit with it", async () => {
    const { repo, a, b, log, sync, files, changes } = await started();
    repo.write({ "a.ts": fn("a", 2), "b.ts": fn("b", 2) });
    await sync({ background: true });
    await log("b.ts", { nodeId: b });
    await sync();
    expect(await changes(a)).toEqual(["modify a.ts"]);
    expect(await files(b)).toMatchObject([{ path: "b.ts", diff: { addedLines: 1 } }]);
  });
});

describe("sync", () => {
  test("records every file under its real name, with line counts", async () => {
    const repo = scratchRepo();
    const { a, sync, files } = await trackedMap(repo.root);
    const names = [
      "a -> b.ts",
      "a b.ts",
      "café.ts",
      "data/x.json",
      "feat/x/y.ts",
      'q"t.ts',
      "src/build/z.ts",
    ];
    repo.write(Object.fromEntries(names.map((name) => [name, `${name}\n`])));
    repo.write({
      "z.png": new Uint8Array([0, 1]),
      "node_modules/p/i.js": "",
      "dist/o.js": "",
      "x.swp": "",
    });
    await sync();
    expect((await files(a)).map(({ path, summary }) => [path, summary])).toEqual([
      ...names.map((name) => [name, "Git create (+1/-0 lines)"]),
      ["z.png", "Git create (binary)"],
    ]);
  });

  test("in a subfolder, reached by a link, sees only that folder and spells paths as the agent does", async () => {
    const repo = scratchRepo({ "api/a.ts": "1\n", "web/b.ts": "1\n" });
    const link = join(scratchFolder(), "link");
    symlinkSync(join(repo.root, "api"), link);
    const { a, log, sync, changes } = await trackedMap(link);
    repo.write({ "api/a.ts": "2\n", "web/b.ts": "2\n" });
    for (const path of ["./a.ts", join(link, "a.ts"), join(repo.root, "api/a.ts")]) await log(path);
    await sync();
    expect(await changes(a)).toEqual(["modify a.ts"]);
  });

  test("takes thousands of files as one line of history", async () => {
    const { repo, store, id, a, sync, files } = await started();
    const folder = "long-folder-name-".repeat(12);
    const names = Array.from({ length: 5_200 }, (_, at) => `${folder}/${at}.txt`);
    repo.write(Object.fromEntries(names.map((name) => [name, ""])));
    await sync();
    expect(await files(a)).toHaveLength(5_200);
    const { activityLog } = await store.get(id);
    expect(activityLog.map((line) => line.message)).toEqual([
      '5,200 files changed (on "A")',
      'Created mindmap "Goal"',
    ]);
  });

  test("of hundreds of files compares each with its own committed version", async () => {
    const numbered = (text) =>
      Object.fromEntries(Array.from({ length: 150 }, (_, at) => [`é ${at}/a.txt`, text(at)]));
    const { repo, store, id, sync } = await started(numbered((at) => `old ${at}\n`));
    repo.write({ ...numbered(() => "new\n"), "z.txt": "z\n" });
    await sync();
    const diffs = await store.diffs(id);
    expect(diffs.shift()).toMatchObject({ path: "z.txt", action: "create" });
    expect(Object.fromEntries(diffs.map(({ path, patch }) => [path, patch]))).toEqual(
      numbered((at) => `@@ -1,1 +1,1 @@\n-old ${at}\n+new`),
    );
  });

  describe("of much code, which replies before it has parsed it", () => {
    const version = (value) =>
      Object.fromEntries(
        Array.from({ length: 20 }, (_, at) => [
          `${at}.ts`,
          `// ${"padding ".repeat(200)}\n${fn(`f${at}`, value)}`,
        ]),
      );
    const ALL = Array.from({ length: 20 }, (_, at) => `f${at}`).sort();
    const symbols = (files) =>
      files.flatMap(({ diff }) => diff.changes.map((c) => c.symbol)).sort();

    async function synced() {
      const map = await started(version(1));
      map.repo.write(version(2));
      const { files } = await map.sync();
      expect([files.length, symbols(files)]).toEqual([20, []]);
      return map;
    }

    test("has every symbol at the next read, and is one line of history", async () => {
      const { store, id, a, files } = await synced();
      expect(symbols(await files(a))).toEqual(ALL);
      expect((await store.diffs(id))[0].changes).toEqual([{ kind: "modify", symbol: "f0" }]);
      expect((await store.get(id)).activityLog).toHaveLength(2);
    });

    test("records them unasked, for other processes", async () => {
      const { store, id, a } = await synced();
      const other = scratchStore(store.folder);
      await expect.poll(async () => symbols((await other.get(id)).nodes[a].files)).toEqual(ALL);
    });

    test("loses none when another process ends the task first", async () => {
      const { store, id, a, b } = await synced();
      const other = scratchStore(store.folder);
      await other.edit(id, { op: "setStatus", nodeId: a, status: "completed", nextNodeId: b });
      expect(symbols((await other.get(id)).nodes[a].files)).toEqual(ALL);
    });
  });

  test("does not take a committed file with a line break in its name for a deleted one", async () => {
    const { repo, a, b, finish, sync, changes } = await started();
    repo.write({ "two\nlines.ts": "1\n" });
    await finish(a, b);
    repo.commit("Odd name");
    await sync();
    expect([await changes(a), await changes(b)]).toEqual([["create two\nlines.ts"], []]);
  });

  test("puts what was changed before the map began aside, once", async () => {
    const repo = scratchRepo(START);
    repo.write({ "a.ts": fn("a", 2) });
    const { a, sync, changes } = await trackedMap(repo.root);
    const { earlier } = await sync();
    expect(await changes(a)).toEqual([]);
    expect(await changes(earlier.nodeId)).toEqual(["modify a.ts"]);
    const again = await sync();
    expect([again.earlier, again.entry]).toEqual([undefined, undefined]);
  });

  test("gives a map its workspace, and then counts everything uncommitted", async () => {
    const repo = scratchRepo(START);
    const { store, id, a, sync, changes } = await trackedMap(undefined);
    await expect(sync({ workspacePath: scratchFolder() })).rejects.toThrow(/not a git repository/);
    expect((await store.get(id)).workspacePath).toBeUndefined();
    repo.write({ "a.ts": null });
    await sync({ workspacePath: repo.root });
    expect(await changes(a)).toEqual(["delete a.ts"]);
    expect(await store.get(id)).toMatchObject({ workspacePath: repo.root, repoPath: repo.root });
  });

  test("to another node takes over what the watcher gave the active task", async () => {
    const { repo, a, c, sync, changes } = await started();
    repo.write({ "a.ts": fn("a", 2) });
    await sync({ background: true });
    await sync({ targetNodeId: c });
    await sync();
    expect([await changes(a), await changes(c)]).toEqual([[], ["modify a.ts"]]);
  });

  test("by two processes at once records each change once", async () => {
    const { repo, store, id, a, b, finish, changes } = await started();
    const other = scratchStore(store.folder);
    repo.write({ "a.ts": fn("a", 2) });
    await Promise.all([other.sync(id), finish(a, b), other.sync(id, { background: true })]);
    expect([await changes(a), await changes(b)]).toEqual([["modify a.ts"], []]);
    expect(await store.diffs(id)).toHaveLength(1);
  });

  test("does not take our own store for a change", async () => {
    const repo = scratchRepo(START);
    const { sync } = await trackedMap(repo.root, scratchStore(join(repo.root, "data")));
    expect(await sync()).toMatchObject({ files: [], isClean: true });
  });

  test("starts over when the repository has been made anew", async () => {
    const { repo, a, sync, changes } = await started();
    rmSync(join(repo.root, ".git"), { recursive: true });
    repo.git("init", "--quiet");
    repo.git("add", "--all");
    repo.git("-c", "user.name=T", "-c", "user.email=t@example.com", "commit", "-qm", "Anew");
    repo.write({ "b.ts": fn("b", 2) });
    await sync();
    expect(await changes(a)).toEqual(["modify b.ts"]);
  });

  test("in a repository that has gone, a change of task says so", async () => {
    const { repo, a, b, finish } = await started();
    rmSync(join(repo.root, ".git"), { recursive: true });
    expect((await finish(a, b)).warnings[0]).toMatch(/^Saved, but .* not a git repository/);
  });

  test("without git is an error, but a change of task is still saved", async () => {
    const { a, b, store, id, sync, finish } = await started();
    const empty = join(scratchFolder(), "bin");
    mkdirSync(empty);
    vi.stubEnv("PATH", empty);
    try {
      await expect(sync()).rejects.toThrow(/git was not found/);
      expect((await finish(a, b)).warnings[0]).toMatch(/^Saved, but .* git was not found/);
    } finally {
      vi.unstubAllEnvs();
    }
    expect((await store.status(id)).activeTask.id).toBe(b);
  });
});

describe("other people's work", () => {
  async function withBranch() {
    const repo = scratchRepo(START);
    repo.git("checkout", "-qb", "theirs");
    repo.commit("Theirs", { "b.ts": fn("b", 9), "theirs.ts": fn("t", 9) });
    repo.git("checkout", "-q", "main");
    return { repo, ...(await trackedMap(repo.root)) };
  }

  test.each([
    ["checkout", "-q", "theirs"],
    ["merge", "-q", "--no-edit", "theirs"],
    ["rebase", "-q", "theirs"],
    ["reset", "-q", "--hard", "theirs"],
  ])("that git %s brings in is one line of history, and not the task's", async (...command) => {
    const { repo, store, id, a, sync, changes } = await withBranch();
    repo.commit("Mine", { "a.ts": fn("a", 2) });
    repo.git(...command);
    repo.write({ "b.ts": fn("b", 10) });
    await sync();
    await sync();
    expect(await changes(a)).toEqual(["modify a.ts", "modify b.ts"]);
    expect((await store.diffs(id, { path: "b.ts" }))[0].patch).toContain("-  return 9;");
    const { activityLog } = await store.get(id);
    expect(activityLog.filter(({ message }) => message.startsWith("Git "))).toHaveLength(1);
  });

  test("that a merge brings in before it stops on a conflict is not the task's, but the resolution is", async () => {
    const { repo, a, b, finish, sync, changes } = await withBranch();
    repo.commit("Mine", { "b.ts": fn("b", 2) });
    expect(() => repo.git("merge", "theirs")).toThrow();
    await finish(a, b);
    repo.commit("Merged", { "b.ts": fn("b", 11) });
    await sync();
    expect([await changes(a), await changes(b)]).toEqual([["modify b.ts"], ["modify b.ts"]]);
  });

  test("is not what a task has stashed and popped", async () => {
    const { repo, a, sync, files } = await withBranch();
    repo.write({ "a.ts": fn("a", 2) });
    repo.git("stash");
    await sync();
    repo.git("stash", "pop");
    repo.write({ "a.ts": fn("a", 3) });
    await sync();
    expect(await files(a)).toMatchObject([{ summary: "Git modify (+1/-1 lines)" }]);
  });

  test("is not what a soft reset, or undoing one's own commit, is", async () => {
    const { repo, a, sync, changes } = await withBranch();
    repo.commit("Before", { "a.ts": fn("a", 2) });
    repo.commit("Mistake", { "oops.ts": "" });
    await sync();
    repo.git("reset", "-q", "--hard", "HEAD~");
    repo.git("reset", "-q", "--soft", "theirs");
    await sync();
    expect(await changes(a)).toEqual(["modify a.ts"]);
  });
});
