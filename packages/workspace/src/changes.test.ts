import { chmodSync, readdirSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolder, scratchRepo, writeFiles } from "@x/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { streamGit } from "./git.ts";
import { changesBetween, dirtyFiles, memoryTexts, takeSnapshot } from "./index.ts";

async function changesOf(repo, work, scope = {}) {
  const stored = new Map();
  const options = { ...scope, texts: memoryTexts(stored) };
  const previous = await takeSnapshot(repo.root, options);
  work();
  const now = await takeSnapshot(repo.root, { ...options, previous });
  const changes = await changesBetween(repo.root, previous, now, options);
  return { changes, everything: JSON.stringify([previous, now, changes, [...stored]]) };
}

async function changesAfter(repo, work, scope?) {
  const { changes } = await changesOf(repo, work, scope);
  return changes.map(({ action, previousPath, path }) =>
    [action, previousPath, path].filter(Boolean),
  );
}

function stubEnv(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

const numbered = (count, text) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`gen/${at}.js`, text(at)]));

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

test("a file that becomes ignored is not deleted", async () => {
  const repo = scratchRepo({ "a.ts": "a" });
  repo.write({ "notes.txt": "mine" });
  const work = () => repo.write({ ".gitignore": "notes.txt\n" });
  expect(await changesAfter(repo, work)).toEqual([["create", ".gitignore"]]);
});

test("secret files are listed, and never read into anything", async () => {
  const manifest = (value) => `kind: Secret\nstringData:\n  word: ${value}\n`;
  const repo = scratchRepo({
    ".gitattributes": "vault/* filter=git-crypt\n",
    ".env": "A=walrus\n",
  });
  for (const way of ["clean", "smudge"]) repo.git("config", `filter.git-crypt.${way}`, "rev");
  repo.commit("Secrets", { "vault/a.txt": "walrus\n", "k8s/db.yaml": manifest("walrus") });
  const { changes, everything } = await changesOf(repo, () => {
    repo.write({
      ".env": "A=penguin\r\n",
      "vault/a.txt": "penguin\n",
      "vault/b.txt": "penguin 2\n",
    });
    repo.git("add", "vault/b.txt");
    repo.write({ "k8s/db.yaml": manifest("penguin") });
  });
  expect(changes.map(({ path, unread }) => [path, unread])).toEqual(
    [".env", "k8s/db.yaml", "vault/a.txt", "vault/b.txt"].map((path) => [path, "secret"]),
  );
  expect(everything).not.toMatch(/walrus|penguin|surlaw|niugnep/);
  expect(await changesAfter(repo, () => repo.commit("Commit them"))).toEqual([]);
});

test("a change that redaction hides is counted, and says so", async () => {
  const config = (password) => `const user = "shop";\nconst password = "${password}";\n`;
  const repo = scratchRepo({ "db.js": config("walrus-99") });
  const { changes, everything } = await changesOf(repo, () =>
    repo.write({ "db.js": config("penguin-42") }),
  );
  expect(changes).toMatchObject([
    { added: 1, removed: 1, hidden: true, after: { text: config("REDACTED") } },
  ]);
  expect(changes[0].patch).toBe(
    '@@ -1,2 +1,2 @@\n const user = "shop";\n-const password = "REDACTED";\n+const password = "REDACTED";',
  );
  expect(everything).not.toMatch(/walrus|penguin/);
});

test("a large file has git's counts and no text, also when it grows past the limit", async () => {
  const rows = (count) => Array.from({ length: count }, (_, at) => `é row ${at}\n`).join("");
  const repo = scratchRepo({ "large.csv": rows(100_000), "growing.csv": rows(50_000) });
  const { changes } = await changesOf(repo, () =>
    repo.write({ "large.csv": rows(99_998), "growing.csv": rows(100_000) }),
  );
  expect(changes).toMatchObject([
    { added: 50_000, removed: 0, unread: "large", patch: "" },
    { added: 0, removed: 2, unread: "large", patch: "" },
  ]);
});

test("nothing in .git is written, whatever git must convert", async () => {
  const repo = scratchRepo({ "a.ts": "a", ".gitattributes": "*.txt text\n*.up filter=up\n" });
  repo.git("config", "filter.up.clean", "tr a-z A-Z");
  repo.git("config", "core.splitIndex", "true");
  utimesSync(join(repo.root, "a.ts"), 1, 1);
  const gitDir = join(repo.root, ".git");
  const times = () =>
    readdirSync(gitDir, { recursive: true }).map((name) => statSync(join(gitDir, name)).mtimeMs);
  const before = times();
  const work = () => repo.write({ "b.txt": "b\r\n", 'c"\n.up': "a" });
  const { changes } = await changesOf(repo, work);
  expect(changes.map(({ after }) => after.text)).toEqual(["b\n", "A"]);
  expect(times()).toEqual(before);
});

test("git gets the user's settings from the environment, but not another repository", async () => {
  const [repo, other] = [scratchRepo({ "a.sh": "a" }), scratchRepo({ b: "b" })];
  other.write({ ignore: "notes.txt\n" });
  const settings = { GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: "core.excludesFile" };
  stubEnv({
    ...settings,
    GIT_CONFIG_VALUE_0: join(other.root, "ignore"),
    GIT_DIR: join(other.root, ".git"),
    GIT_LITERAL_PATHSPECS: "1",
  });
  const work = () => {
    repo.write({ "notes.txt": "mine" });
    chmodSync(join(repo.root, "a.sh"), 0o755);
  };
  expect(await changesAfter(repo, work)).toEqual([["modify", "a.sh"]]);
});

test("a repository that git does not trust is read only where the user says that it is safe", async () => {
  const { root } = scratchRepo({ a: "a" });
  const look = () => takeSnapshot(root, { texts: memoryTexts() });
  stubEnv({ GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" });
  await expect(look()).rejects.toThrow(/safe\.directory/);
  stubEnv({ GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: "safe.directory", GIT_CONFIG_VALUE_0: root });
  expect((await look()).dirty).toEqual([]);
});

test("a later snapshot reads and stores only what has changed, or what the store has dropped", async () => {
  const repo = scratchRepo({ "a.ts": "a" });
  repo.write(numbered(300, (at) => `text ${at}`));
  // Files that are newer than a tick of the clock are read again.
  vi.setSystemTime(Date.now() + 5000);
  onTestFinished(() => void vi.useRealTimers());
  const stored = new Map();
  const texts = memoryTexts(stored);
  const previous = await takeSnapshot(repo.root, { texts });
  expect(JSON.stringify(previous).length).toBeLessThan(2000);
  repo.write({ "gen/5.js": "changed" });
  const put = vi.spyOn(texts, "put");
  const now = await takeSnapshot(repo.root, { texts, previous });
  stored.delete(dirtyFiles(now, texts).get("gen/7.js").textId);
  vi.setSystemTime(Date.now() + 3_600_000);
  await takeSnapshot(repo.root, { texts, previous: now });
  expect(put.mock.calls.map(([added]) => [...added.values()])).toEqual([
    ["changed"],
    [expect.stringContaining("gen/5.js")],
    ["text 7"],
  ]);

  stored.clear();
  await expect(changesBetween(repo.root, previous, now, { texts })).rejects.toMatchObject({
    code: "snapshot_expired",
  });
  expect(dirtyFiles(await takeSnapshot(repo.root, { texts, previous }), texts).size).toBe(300);
});

test("a crowd of untracked files that was there first is not read, and a change to one is still seen", async () => {
  const repo = scratchRepo({ "a.ts": "a" });
  repo.write({ ...numbered(1001, () => "generated\n"), "src/new.ts": "1\n" });
  const work = () => repo.write({ "gen/1.js": "edited\n", "src/new.ts": "2\n" });
  const { changes, everything } = await changesOf(repo, work);
  expect(changes).toMatchObject([
    { path: "gen/1.js", unread: "gone" },
    { added: 1, removed: 1 },
  ]);
  expect(everything).not.toContain("generated");
});

test("in a partial clone nothing is fetched, and what is missing is said to be", async () => {
  const origin = scratchRepo({ "a.ts": "0\n", "b.ts": "1\n" });
  const first = origin.git("rev-parse", "HEAD");
  origin.commit("Second", { "a.ts": "2\n" });
  origin.git("config", "uploadpack.allowFilter", "true");
  const root = join(scratchFolder(), "clone");
  origin.git("clone", "--quiet", "--filter=blob:none", pathToFileURL(origin.root).href, root);
  const packs = () => readdirSync(join(root, ".git/objects/pack"));
  const before = packs();
  writeFiles(root, { "b.ts": "2\n" });
  const options = { texts: memoryTexts() };
  const now = await takeSnapshot(root, options);
  expect(await changesBetween(root, { head: first, at: 0, dirty: [] }, now, options)).toMatchObject(
    [
      { path: "a.ts", unread: "gone" },
      { path: "b.ts", added: 1, removed: 1 },
    ],
  );
  expect(packs()).toEqual(before);
});

test("says so when there is no repository or no git, and stops when told to", async () => {
  const texts = memoryTexts();
  await expect(takeSnapshot(scratchFolder(), { texts })).rejects.toMatchObject({
    code: "not_a_repository",
  });
  const { root } = scratchRepo();
  const stop = new AbortController();
  const taking = takeSnapshot(root, { texts, signal: stop.signal });
  stop.abort(new Error("too late"));
  await expect(taking).rejects.toThrow("too late");
  stubEnv({ PATH: "" });
  await expect(takeSnapshot(root, { texts })).rejects.toMatchObject({ code: "git_missing" });
});

test("an error in a stream's reader stops git and reaches the caller", async () => {
  const { root } = scratchRepo({ "a.ts": "a" });
  const reading = streamGit(root, ["log"], () => {
    throw new Error("enough");
  });
  await expect(reading).rejects.toThrow("enough");
});
