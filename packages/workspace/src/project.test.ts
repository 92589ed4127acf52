import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, scratchRepo, writeFiles } from "@x/testing";
import { expect, test } from "vitest";
import { findProject, NO_PROJECT } from "./project.ts";

test("files, folders, links and paths yet to be made all find their repository", () => {
  const { root } = scratchRepo({ "src/a.ts": "a" });
  const link = join(scratchFolder(), "link");
  symlinkSync(root, link);
  for (const path of [root, join(root, "src/a.ts"), join(root, "new/b.ts"), join(link, "src")]) {
    expect(findProject(path)).toMatchObject({ id: join(root, ".git"), root });
  }
});

test("worktrees are one project, and a nested repository is another", () => {
  const repo = scratchRepo({ "a.ts": "a" });
  const worktree = join(scratchFolder(), "feature");
  repo.git("worktree", "add", worktree);
  repo.git("init", "vendor");
  const { id } = findProject(repo.root);
  expect(findProject(worktree)).toMatchObject({ id, root: worktree, mainRoot: repo.root });
  expect(findProject(join(repo.root, "vendor")).id).not.toBe(id);
});

test("a stray .git folder is no repository", () => {
  const folder = scratchFolder();
  writeFiles(folder, { ".git/notes": "" });
  expect(findProject(folder)).toBe(NO_PROJECT);
});
