import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolder, scratchRepo, writeFiles } from "@x/testing";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { dirtyFiles, memoryTexts, takeSnapshot } from "./index.ts";
import { networkAddress } from "./project/remote.ts";
import { findProject, NO_PROJECT, settlePathIds } from "./project.ts";
import {
  findKnownProject,
  findRelatives,
  firstCommit,
  linkProject,
  splitProject,
} from "./projects.ts";

const SHOP = "https://git.example.com/acme/shop.git";

const newMachine = () => {
  const home = scratchFolder();
  vi.stubEnv("HOME", home);
  vi.stubEnv("USERPROFILE", home);
};
beforeEach(newMachine);

const git = (cwd, ...args) =>
  execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.com", ...args], {
    cwd,
    stdio: "pipe",
  });
const commit = (root, subject) => git(root, "commit", "--allow-empty", "-m", subject);
const setRemote = (root, url) => git(root, "config", "remote.origin.url", url);
const remove = (root) => rmSync(root, { recursive: true });
const place = (name) => join(scratchFolder(), name);
const idOf = (root) => findProject(root).id;
const relativesOf = async (root) => (await findRelatives(findProject(root))).map(({ id }) => id);

function clone(source, { to = place("clone"), url = "", flags = [] } = {}) {
  git(dirname(to), "clone", ...flags, pathToFileURL(source).href, to);
  if (url) setRemote(to, url);
  return to;
}

function start(root = place("shop")) {
  git(dirname(root), "init", "-b", "main", root);
  commit(root, `Start ${Math.random()}`);
  return root;
}

describe("finding a repository", () => {
  test("files, folders, links and paths yet to be made all find it", () => {
    const { root } = scratchRepo({ "src/a.ts": "a" });
    const link = place("link");
    symlinkSync(root, link);
    for (const path of [join(root, "src/a.ts"), join(root, "new/b.ts"), join(link, "src")]) {
      expect(findProject(path)).toMatchObject({ id: idOf(root), root });
    }
  });

  test("worktrees are one project with trees of their own, and a nested repository is another", () => {
    const [root, worktree] = [start(), place("feature")];
    git(root, "worktree", "add", worktree);
    const { id, treeIds } = findProject(worktree);
    expect(findProject(root)).toMatchObject({
      id,
      treeIds: expect.not.arrayContaining([...treeIds]),
    });
    git(root, "worktree", "move", worktree, `${worktree}-2`);
    expect(findProject(`${worktree}-2`)).toMatchObject({ id, treeIds, mainRoot: root });
    expect(idOf(start(join(root, "vendor")))).not.toBe(id);
  });

  test("a stray .git folder is no repository", () => {
    const folder = scratchFolder();
    writeFiles(folder, { ".git/notes": "" });
    expect(findProject(folder)).toBe(NO_PROJECT);
  });

  test("a repository at the home folder is the project only of what it tracks", () => {
    const home = start(homedir());
    writeFiles(home, { ".bashrc": "", ".config/nvim/init.lua": "" });
    git(home, "add", ".bashrc", ".config");
    writeFiles(home, { "scratch/cart.js": "", ".config/other/a": "", "notes.py": "" });
    const rootOf = (path) => findProject(join(home, path)).root;
    expect([".", ".bashrc", ".config/nvim"].map(rootOf)).toEqual([home, home, home]);
    for (const path of ["scratch", ".config/other", "notes.py", "new"]) {
      expect(rootOf(path)).toBeUndefined();
    }
  });

  test("git is not started for a known one, even after a commit, and never walks the history", () => {
    const root = start();
    const trace = place("trace");
    const commands = () => {
      writeFiles(dirname(trace), { trace: "" });
      vi.stubEnv("GIT_TRACE", trace);
      findProject(root);
      vi.stubEnv("GIT_TRACE", undefined);
      return new Set(readFileSync(trace, "utf8").match(/(?<=built-in: git )\S+/g));
    };
    expect(commands()).toEqual(new Set(["config", "for-each-ref", "cat-file"]));
    commit(root, "More");
    expect(commands()).toEqual(new Set());
  });

  test("a look that is not remembered creates nothing, and a home that takes no file does no harm", () => {
    const root = start();
    const { id } = findProject(root, { remember: false });
    expect(existsSync(join(homedir(), ".hindbrain"))).toBe(false);
    writeFiles(homedir(), { ".hindbrain": "a file, where the folder should be" });
    expect(idOf(root)).toBe(id);
  });

  test("a damaged register is reported and kept", () => {
    writeFiles(homedir(), { ".hindbrain/projects.json": '{"format":1,"repos' });
    expect(() => idOf(start())).toThrow(/projects.json cannot be read/);
    expect(readFileSync(join(homedir(), ".hindbrain/projects.json"), "utf8")).toContain("repos");
  });
});

describe("a project keeps its id and its tree", () => {
  const changes = {
    "a rename": (root) => renameSync(root, `${root}-2`) ?? `${root}-2`,
    "a move to another disk": (root) => {
      cpSync(root, `${root}-2`, { recursive: true });
      return remove(root) ?? `${root}-2`;
    },
    "a restore from a backup": (root) => {
      cpSync(root, `${root}-2`, { recursive: true, preserveTimestamps: true });
      remove(root);
      renameSync(`${root}-2`, root);
    },
    "an orphan branch": (root) => {
      git(root, "checkout", "--orphan", "pages");
      commit(root, "Pages");
    },
    "a rewritten history": (root) =>
      void git(root, "commit", "--amend", "--allow-empty", "-m", "B"),
    "another remote": (root) => void setRemote(root, "git@other.example.com:new/store.git"),
    "a clone that replaces it": (root) => {
      const again = clone(root, { url: findProject(root).remote && SHOP });
      return remove(root) ?? again;
    },
  };
  const cases = Object.keys(changes).flatMap((name) => [
    [name, "no"],
    [name, "a"],
  ]);
  test.each(cases)("through %s, with %s remote", (name, remote) => {
    const root = start();
    if (remote === "a") setRemote(root, SHOP);
    const { id, treeIds } = findProject(root);
    const after = findProject(changes[name](root) ?? root);
    expect(after.id).toBe(id);
    expect(after.treeIds).toContain(treeIds[0]);
  });

  test("from before its first commit", () => {
    const repo = scratchRepo();
    const id = idOf(repo.root);
    repo.commit("Start");
    expect([idOf(repo.root), idOf(clone(repo.root))]).toEqual([id, id]);
  });

  test("when it is pushed, deleted and cloned again between two looks", () => {
    const root = start();
    const id = idOf(root);
    const server = clone(root, { to: place("shop.git"), flags: ["--bare"] });
    remove(root);
    expect(idOf(clone(server, { url: SHOP }))).toBe(id);
  });

  test("when a fresh clone took its path while it was elsewhere", () => {
    const root = clone(start(), { url: SHOP });
    const [tree] = findProject(root).treeIds;
    renameSync(root, `${root}-old`);
    findProject(clone(`${root}-old`, { to: root, url: SHOP }));
    expect(findProject(`${root}-old`).treeIds).toContain(tree);
    expect(findProject(root).treeIds).not.toContain(tree);
  });
});

describe("clones are one project", () => {
  test.each([
    ["over ssh", { url: "git@git.example.com:Acme/shop" }],
    ["of a mirror", { url: "https://mirror.example.com/acme/shop" }],
    ["that is shallow, and newer", { url: SHOP, flags: ["--depth=1"] }],
    ["of an orphan branch alone", { url: SHOP, flags: ["--single-branch", "-b", "pages"] }],
  ])("a clone %s", (_name, options) => {
    const server = start();
    const first = findProject(clone(server, { url: SHOP }));
    git(server, "checkout", "--orphan", "pages");
    commit(server, "Pages");
    git(server, "checkout", "main");
    commit(server, "More");
    const second = findProject(clone(server, options));
    expect(second.id).toBe(first.id);
    expect(second.treeIds).not.toContain(first.treeIds[0]);
  });

  test("a clone of a clone, whichever is seen first, also once the first gets a remote", () => {
    const root = start();
    const far = clone(clone(root));
    const id = idOf(far);
    expect(idOf(root)).toBe(id);
    setRemote(root, SHOP);
    expect([idOf(root), idOf(far), idOf(clone(root, { url: SHOP }))]).toEqual([id, id, id]);
  });

  test("on a colleague's machine, and in a shallow checkout with a token in its URL", async () => {
    const server = start();
    commit(server, "More");
    const mine = findProject(clone(server, { url: SHOP }));
    expect(await firstCommit(mine)).toBe(String(git(server, "rev-parse", "HEAD~")).trim());
    newMachine();
    const url = "https://ci:t0ken@git.example.com/acme/shop";
    const theirs = findProject(clone(server, { url, flags: ["--depth=1"] }));
    expect(theirs).toMatchObject({ id: mine.id, remote: "git.example.com/acme/shop" });
    expect(await firstCommit(theirs)).toBeUndefined();
    expect(readFileSync(join(homedir(), ".hindbrain/projects.json"), "utf8")).not.toContain(
      "t0ken",
    );
  });

  test("one that moves to a fork stays; one that is renamed is apart until the other follows", () => {
    const server = start();
    const [one, other] = [clone(server, { url: SHOP }), clone(server, { url: SHOP })];
    const [id] = [idOf(one), idOf(other)];
    setRemote(other, "https://git.example.com/me/shop");
    expect(idOf(other)).toBe(id);
    setRemote(other, SHOP);
    idOf(other);

    setRemote(one, "https://git.example.com/acme/store");
    expect(idOf(one)).toBe(id);
    const interim = idOf(other);
    expect(interim).not.toBe(id);
    setRemote(other, "https://git.example.com/acme/store");
    expect(findProject(other)).toMatchObject({ id, formerIds: expect.arrayContaining([interim]) });
  });

  test.each([
    ["ssh://git@Git.Example.com:2222/acme/shop.git/", "git.example.com/acme/shop"],
    ["https://me:p@ss@git.example.com/acme/shop?token=1", "git.example.com/acme/shop"],
    ["git@ssh.dev.azure.com:v3/acme/web/shop", "dev.azure.com/acme/web/shop"],
    ["https://acme@dev.azure.com/acme/web/_git/shop", "dev.azure.com/acme/web/shop"],
    ["C:\\code\\shop", undefined],
    ["file:///code/shop", undefined],
    ["../a:b", undefined],
  ])("the address of %s", (url, address) => expect(networkAddress(url)).toBe(address));
});

describe("unrelated projects stay apart", () => {
  test.each(["deleted", "renamed"])("a new repository where one was %s", (fate) => {
    const root = start();
    const old = findProject(root);
    findProject(clone(root, { flags: ["--depth=1"] }));
    if (fate === "deleted") remove(root);
    else renameSync(root, `${root}-2`);
    git(dirname(root), "init", root);
    const { id, formerIds, treeIds } = findProject(root);
    const oldKeys = [old.id, ...old.formerIds, ...old.treeIds];
    expect([id, ...formerIds, ...treeIds].filter((key) => oldKeys.includes(key))).toEqual([]);
  });

  test("another history under the same remote", async () => {
    const [one, other] = [clone(start(), { url: SHOP }), clone(start(), { url: SHOP })];
    expect(idOf(one)).not.toBe(idOf(other));
    expect(await relativesOf(other)).toEqual([idOf(one)]);
  });

  const makeOwn = {
    "gets its own remote": (root, name) => setRemote(root, `https://git.example.com/me/${name}`),
    "drops the remote": (root) => git(root, "remote", "remove", "origin"),
    "keeps it as upstream": (root) => git(root, "remote", "rename", "origin", "upstream"),
  };
  const cases = Object.keys(makeOwn).flatMap((how) =>
    ["never", "at once", "both first"].map((seen) => [how, seen]),
  );
  test.each(cases)("from one starter: each %s; seen before that: %s", async (how, seen) => {
    const starter = start();
    const roots = ["blog", "wiki"].map((name) => clone(starter, { to: place(name), url: SHOP }));
    if (seen === "both first") roots.forEach(idOf);
    for (const [at, root] of roots.entries()) {
      if (seen === "at once") idOf(root);
      makeOwn[how](root, `own-${at}`);
    }
    const ids = roots.map(idOf);
    expect(ids[0]).not.toBe(ids[1]);
    expect(await relativesOf(roots[1])).toEqual([ids[0]]);
    expect(ids).not.toContain(idOf(clone(starter, { url: SHOP })));
  });

  test("a project that was the starter keeps its data, though its offspring was seen first", () => {
    const shop = start();
    const blog = clone(shop, { to: place("blog") });
    const id = idOf(blog);
    idOf(shop);
    setRemote(blog, "https://git.example.com/me/blog");
    expect(idOf(blog)).not.toBe(id);
    expect(idOf(shop)).toBe(id);
  });

  test("clones of a starter that still name it, and copies of one", () => {
    const starter = start();
    const url = "https://git.example.com/acme/web-template";
    const copy = () => {
      const root = place("copy");
      cpSync(starter, root, { recursive: true });
      return root;
    };
    const ids = [clone(starter, { url }), clone(starter, { url }), copy(), copy()].map(idOf);
    expect(new Set(ids).size).toBe(4);
  });

  test("a second project from the starter, at the path of the first", () => {
    const [starter, root] = [start(), place("app")];
    const ids = [1, 2].map(() => {
      cpSync(starter, root, { recursive: true });
      const id = idOf(root);
      return remove(root) ?? id;
    });
    expect(ids[0]).not.toBe(ids[1]);
  });

  test("until they are linked, and again once they are split", async () => {
    const [one, other] = [start(), start()];
    const [id, former] = [idOf(one), idOf(other)];
    expect(await relativesOf(one)).toEqual([]);
    linkProject(other, id);
    expect(findProject(other)).toMatchObject({ id, formerIds: expect.arrayContaining([former]) });
    splitProject(other);
    expect([id, former]).not.toContain(idOf(other));
    expect(() => splitProject(other)).toThrow("with no other");
  });
});

describe("ids that were paths", () => {
  test("go to the repository that is there, which may then move unseen", () => {
    const root = start();
    settlePathIds([join(root, ".git"), "none"]);
    renameSync(root, `${root}-2`);
    expect(findProject(start(root)).formerIds).toEqual([]);
    expect(findProject(`${root}-2`).formerIds).toEqual([join(root, ".git")]);
  });

  test("wait for a disk that was away, and not for a new repository", () => {
    const [away, gone] = [start(), place("gone")];
    utimesSync(join(away, ".git/description"), 1e9, 1e9);
    renameSync(away, `${away}-2`);
    settlePathIds([join(away, ".git"), join(gone, ".git")]);
    renameSync(`${away}-2`, away);
    expect(findProject(away).formerIds).toEqual([join(away, ".git")]);
    expect(findKnownProject(gone)).toMatchObject({ id: join(gone, ".git"), isGone: true });
    expect(findProject(start(gone)).formerIds).toEqual([]);
  });
});

test("a snapshot of a repository at the home folder leaves out its untracked files", async () => {
  const home = start(homedir());
  writeFiles(home, { ".bashrc": "a" });
  git(home, "add", ".bashrc");
  writeFiles(home, { "Documents/payroll.py": "salary = 1" });
  const texts = memoryTexts();
  expect([...dirtyFiles(await takeSnapshot(home, { texts }), texts).keys()]).toEqual([".bashrc"]);
});
