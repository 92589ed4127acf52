import { readdirSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, scratchRepo } from "@x/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { changesBetween } from "./changes.ts";
import { streamGit } from "./git.ts";
import { patchBetween } from "./patch.ts";
import { takeSnapshot } from "./snapshot.ts";

async function changesAfter(repo, work, scope?) {
  const before = await takeSnapshot(repo.root, scope);
  work();
  const changes = await changesBetween(
    repo.root,
    before,
    await takeSnapshot(repo.root, scope),
    scope,
  );
  return changes.map(({ action, previousPath, path }) =>
    [action, previousPath, path].filter(Boolean),
  );
}

test("gives the net change, across commits, without what was dirty before", async () => {
  const repo = scratchRepo({ "kept.ts": "1", "gone.ts": "2", "back.ts": "3", ".gitignore": "out" });
  repo.write({ "earlier.ts": "dirty", "back.ts": "dirty" });
  const changes = await changesAfter(repo, () => {
    repo.commit("Work", { "kept.ts": "one", "gone.ts": null });
    repo.write({ "new dir/café -> b.ts": "4", "back.ts": "3", "out/x.js": "", "a.png": "\0" });
  });
  expect(changes).toEqual([
    ["create", "a.png"],
    ["modify", "back.ts"],
    ["delete", "gone.ts"],
    ["modify", "kept.ts"],
    ["create", "new dir/café -> b.ts"],
  ]);
});

test("finds renames, with and without edits", async () => {
  const repo = scratchRepo({ "a.ts": "a\nb\nc\nd\n", "same.ts": "same\n" });
  const work = () =>
    repo.write({ "a.ts": null, "b.ts": "a\nb\nc\nx\n", "same.ts": null, "moved.ts": "same\n" });
  expect(await changesAfter(repo, work)).toEqual([
    ["rename", "a.ts", "b.ts"],
    ["rename", "same.ts", "moved.ts"],
  ]);
});

test("works before the first commit, and inside one folder", async () => {
  const repo = scratchRepo();
  const work = () => repo.commit("First", { "app/[id]/a.ts": "a", "app/i/b.ts": "b" });
  expect(await changesAfter(repo, work, { within: "app/[id]" })).toEqual([
    ["create", "app/[id]/a.ts"],
  ]);
});

test("a snapshot holds no secret, and taking it leaves .git untouched", async () => {
  const repo = scratchRepo({ "a.ts": "a" });
  repo.write({ ".env": "DB_PASSWORD=correct-horse\n" });
  utimesSync(join(repo.root, "a.ts"), 1, 1);
  const gitDir = join(repo.root, ".git");
  const times = () =>
    readdirSync(gitDir, { recursive: true }).map((name) => statSync(join(gitDir, name)).mtimeMs);
  const before = times();
  expect((await takeSnapshot(repo.root)).dirty).toMatchObject([
    [".env", { text: "DB_PASSWORD=REDACTED\n" }],
  ]);
  expect(times()).toEqual(before);
});

test("says so when there is no repository, or no git", async () => {
  await expect(takeSnapshot(scratchFolder())).rejects.toMatchObject({ code: "not_a_repository" });
  const { root } = scratchRepo();
  vi.stubEnv("PATH", "");
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(takeSnapshot(root)).rejects.toMatchObject({ code: "git_missing" });
});

test("an error in a stream's reader stops git and reaches the caller", async () => {
  const { root } = scratchRepo({ "a.ts": "a" });
  const reading = streamGit(root, ["log"], () => {
    throw new Error("enough");
  });
  await expect(reading).rejects.toThrow("enough");
});

test("a patch counts its lines, however large the change", () => {
  expect(patchBetween("a\nb\n", "a\nc\n")).toEqual({
    text: "@@ -1,2 +1,2 @@\n a\n-b\n+c",
    added: 1,
    removed: 1,
  });
  expect(patchBetween("", "a\n")).toEqual({ text: "@@ -0,0 +1,1 @@\n+a", added: 1, removed: 0 });
  expect(patchBetween("a\n".repeat(2000), "b\n".repeat(3000))).toMatchObject({
    added: 3000,
    removed: 2000,
  });
});
