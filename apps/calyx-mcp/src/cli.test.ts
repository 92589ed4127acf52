import { chmodSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { runCli, scratchFolder, scratchRepo, writeFiles } from "@x/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { BUG, CLI, FIX, RENAMED } from "./fixtures/cart.ts";

function commandLine(cwd: string, store = scratchFolder()) {
  const run = (args: string[], more = {}) =>
    runCli(CLI, args, { cwd, ...more, env: { CALYX_STORAGE_DIR: store, ...more.env } });
  const json = async (...args) => JSON.parse((await run([...args, "--json"])).stdout);
  return { run, json, store };
}

/** A repository whose one fix has been learned. */
async function learned() {
  const repo = scratchRepo({ "src/my cart.js": BUG, "notes.md": "" });
  const commit = repo.commit("Fix reading past the last item", { "src/my cart.js": FIX });
  const cli = commandLine(repo.root);
  expect((await cli.run(["learn"])).stdout).toBe("Learned 1 lesson from 1 fix in 2 commits.\n");
  const [{ id }] = (await cli.json("lessons")).lessons;
  return { ...cli, repo, commit, id };
}

test("check shows the place, the old error and the fix, for files, folders and stdin", async () => {
  const { run, json, repo, commit, id, store } = await learned();
  expect(await run(["check", "."])).toEqual({
    code: 0,
    stdout: "",
    stderr: "Checked against 1 lesson.\nNo known bug in 1 file.\n",
  });
  repo.write({ "src/my cart.js": `\ufeff${RENAMED.replaceAll("\n", "\r\n")}`, "empty.js": "" });
  expect(await run(["check", "src/my cart.js", "empty.js"])).toEqual({
    code: 1,
    stdout: [
      "src/my cart.js:3: a fixed bug is back",
      "  Fix reading past the last item",
      "  The fix was:",
      "    - for (let i = 0; i <= items.length; i++) {",
      "    + for (let i = 0; i < items.length; i++) {",
      `  lesson ${id}, commit ${commit.slice(0, 7)}, src/my cart.js\n`,
    ].join("\n"),
    stderr: `Checked against 1 lesson.\n1 alarm in 2 files checked. If one is wrong: calyx-mcp dismiss ${id}\n`,
  });
  expect(
    (await run(["check", "-"], { input: BUG, env: { FORCE_COLOR: "1", NO_COLOR: "" } })).stdout,
  ).toContain("\x1b[32m    + for");
  expect((await run(["check"], { input: `${repo.git("diff")}\n` })).stdout).toMatch(
    /^src\/my cart.js:3:/,
  );
  const elsewhere = commandLine(scratchFolder(), store);
  expect((await elsewhere.json("check", repo.root)).alarms).toMatchObject([
    { line: 3, lessonId: id, commit },
  ]);
  expect((await elsewhere.run(["check", "-"], { input: BUG })).code).toBe(0);
  expect((await elsewhere.run(["check", "-", "--all-projects"], { input: BUG })).code).toBe(1);

  const sarif = await json("check", "src", "--format", "sarif");
  expect(sarif).toMatchObject({
    version: "2.1.0",
    runs: [{ results: [{ ruleId: "regression", level: "error" }] }],
  });
  expect(sarif.runs[0].results[0].locations).toMatchObject([
    {
      physicalLocation: { artifactLocation: { uri: "src/my%20cart.js" }, region: { startLine: 3 } },
    },
  ]);
});

test("of a change, only new alarms count, and git's index is left alone", async () => {
  const { json, repo } = await learned();
  const files = async (...args) => (await json("check", ...args)).alarms.map(({ file }) => file);
  repo.write({ "src/my cart.js": BUG, "new.js": RENAMED });
  utimesSync(join(repo.root, "notes.md"), 1, 1);
  const index = readFileSync(join(repo.root, ".git/index"));
  expect(await files("--staged")).toEqual([]);
  expect(await files("--diff", "HEAD")).toEqual(["src/my cart.js", "new.js"]);
  expect(await files("--diff", "HEAD", "src")).toEqual(["src/my cart.js"]);
  expect(readFileSync(join(repo.root, ".git/index")).equals(index)).toBe(true);
  repo.git("add", "new.js");
  expect(await files("--staged")).toEqual(["new.js"]);

  repo.commit("Bring it back");
  expect(await files("--diff", "HEAD~1...HEAD")).toEqual(["new.js", "src/my cart.js"]);
  repo.git("mv", "new.js", "moved.js");
  repo.write({ "src/my cart.js": `${BUG}sumAll([]);\n` });
  expect([await files("--staged"), await files("--diff", "HEAD")]).toEqual([[], []]);
});

test("as a pre-commit hook, it stops `git commit -a`", async () => {
  const { repo, store } = await learned();
  vi.stubEnv("CALYX_STORAGE_DIR", store);
  onTestFinished(() => void vi.unstubAllEnvs());
  repo.write({
    ".git/hooks/pre-commit": `#!/bin/sh\nexec "${process.execPath}" "${CLI}" check --staged\n`,
  });
  chmodSync(join(repo.root, ".git/hooks/pre-commit"), 0o755);
  repo.write({ "src/my cart.js": RENAMED });
  expect(() => repo.git("commit", "-am", "Rename")).toThrow(
    "src/my cart.js:3: a fixed bug is back",
  );
  repo.write({ "src/my cart.js": RENAMED.replace("<=", "<") });
  expect(repo.git("commit", "-am", "Rename")).toContain("1 file changed");
});

test("lessons can be searched, shown, dismissed and forgotten", async () => {
  const { run, json, id, repo } = await learned();
  const alarms = async () => (await run(["check", "-"], { input: BUG })).code;
  expect((await run(["lessons", "LAST", "price"])).stdout).toMatch(
    new RegExp(`^${id} .* src/my cart.js +Fix reading`),
  );
  expect((await json("lessons", "nothing")).total).toBe(0);
  expect((await run(["show", id.slice(0, 5)])).stdout).toMatch(
    /Failing code\n {4}function sumAll.*Fix\n {4}- for/s,
  );
  expect((await run(["query", "src/my cart.js"])).stdout).toMatch(new RegExp(`\\d+% +${id}`));
  await run(["dismiss", id]);
  expect(await alarms()).toBe(0);
  expect(await json("stats")).toMatchObject({ project: repo.root, lessons: 0, dismissed: 1 });
  await run(["dismiss", id, "--undo"]);
  expect(await json("forget", "--before", "2001-01-01")).toEqual({ forgotten: [] });
  expect(await alarms()).toBe(1);
  expect(await json("forget", "--since", "2001-01-01")).toEqual({ forgotten: [id] });
  await run(["learn"]);
  expect(await alarms()).toBe(0);
});

test("a team shares lessons, and a reset can be taken back", async () => {
  const mine = await learned();
  const file = join(scratchFolder(), "team lessons.jsonl");
  await mine.run(["export", file]);
  expect(await mine.json("export", file)).toMatchObject({ exported: 1 });
  expect((await mine.run(["export"])).stdout).toBe(readFileSync(file, "utf8"));
  const theirs = commandLine(scratchRepo().root);
  expect(await theirs.json("import", file)).toEqual({ added: 1, known: 0 });
  expect((await theirs.run(["import", "-"], { input: readFileSync(file) })).stdout).toBe(
    "Added 0 memories; 1 already known.\n",
  );

  expect(await theirs.run(["reset"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--yes"),
  });
  expect(await theirs.json("reset", "--yes")).toMatchObject({ removed: 1 });
  expect((await theirs.json("stats")).lessons).toBe(0);
  expect(await theirs.json("restore")).toMatchObject({ added: 1 });

  const outside = commandLine(scratchFolder(), theirs.store);
  expect((await outside.json("stats")).lessons).toBe(0);
  await theirs.run(["import", file, "--global"]);
  expect(await outside.json("stats")).toMatchObject({ lessons: 1, global: 1 });
  expect((await outside.run(["export"])).stderr).toContain("Left out 1 global lesson");
  expect((await outside.run(["reset", "--yes"])).stderr).toContain("Kept 1 global lesson");
  expect((await outside.run(["dismiss", mine.id])).stdout).toContain("in every project");
});

test("the server starts with the flags of a config written for Calyx", async () => {
  const input = `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" })}\n`;
  const flags = ["--transport", "stdio", "--log-level", "INFO"];
  const { code, stdout } = await commandLine(scratchFolder()).run(flags, { input });
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { id: 1, result: {} }]);
});

test("a bare repository is learned, for itself and its worktrees", async () => {
  const { repo } = await learned();
  const [bare, tree] = ["mirror.git", "tree"].map((name) => join(scratchFolder(), name));
  repo.git("clone", "--quiet", "--bare", repo.root, bare);
  repo.git("-C", bare, "worktree", "add", "--quiet", "--detach", tree);
  const { json, run } = commandLine(tree);
  expect(await json("learn", bare)).toMatchObject({ lessons: 1 });
  expect((await json("stats", "--project", bare)).lessons).toBe(1);
  expect((await run(["check", "-"], { input: BUG })).code).toBe(1);
  expect((await run(["share", "--project", bare])).stderr).toContain("no working tree");
});

test("terminal escapes in remembered text stay text", async () => {
  const { run, json } = commandLine(scratchFolder());
  const evil = "\x1b]0;title\x07\x9b2J\u202e";
  const lesson = {
    type: "lesson",
    failing: BUG,
    fixed: FIX.replace("i++) {", `i++) { // ${evil}`),
    error: evil,
    path: evil,
    tags: [evil],
    commit: evil,
  };
  await run(["import", "-"], { input: JSON.stringify(lesson) });
  const [{ id, error }] = (await json("lessons")).lessons;
  expect(error).toBe(evil);
  for (const args of [
    ["lessons"],
    ["show", id],
    ["check", "-"],
    ["check", "-", "--format", "sarif"],
    ["query", "-"],
    ["export"],
    ["dismiss", id],
  ]) {
    const { stdout, stderr } = await run(args, { input: BUG });
    expect(stdout).toContain("\\u001b");
    expect(
      [..."\x1b\x07\x9b\u202e"].filter((control) => (stdout + stderr).includes(control)),
    ).toEqual([]);
  }
});

test("init keeps what is there, and is safe to repeat", async () => {
  const folder = scratchFolder();
  const { json, run } = commandLine(folder);
  const read = (name) => readFileSync(join(folder, name), "utf8");
  writeFiles(folder, {
    "CLAUDE.md": "\ufeff# Rules\r\nBe kind",
    "open.md": "<!-- calyx:start -->\nMine",
  });
  expect([(await json("init")).changed, (await json("init", "--force")).changed]).toEqual([
    true,
    false,
  ]);
  expect(read("AGENTS.md")).toMatch(/check_code_reflex.*Act on any `warning`/s);
  await run(["init", "CLAUDE.md"]);
  const written = read("CLAUDE.md");
  expect(written).toBe(
    `\ufeff# Rules\r\nBe kind\r\n\r\n${read("AGENTS.md").replaceAll("\n", "\r\n")}`,
  );
  writeFiles(folder, { "CLAUDE.md": `${written.replace("Before you", "Outdated")}More` });
  await run(["init", "CLAUDE.md"]);
  expect(read("CLAUDE.md")).toBe(`${written}More`);
  expect((await run(["init", "open.md"])).code).toBe(2);
});

test.each([
  [["check", "missing.js"], "There is no file missing.js"],
  [["check", "huge.js"], "larger than the limit"],
  [["check", "--diff", "nowhere"], 'no commit "nowhere"'],
  [["check", "--diff=--output=x"], "no commit"],
  [["check", "--staged", "--diff", "HEAD"], "cannot be used with"],
  [["learn", "/"], "no git repository"],
  [["learn", "missing"], "There is no folder"],
  [["show", "abcd"], 'No lesson "abcd"'],
  [["forget"], "either ids"],
  [["forget", "--before", "01/02/2026"], "such as 2026-01-31"],
  [["forget", "--before", "2026-02-30"], "such as 2026-01-31"],
  [["import", "a.js"], "Line 1 is not an exported lesson"],
  [["export", "a.js"], "a.js exists and is not an export"],
  [["export", "missing/a.jsonl"], "There is no folder"],
  [["restore"], "no backup"],
])("%j is refused with its cause", async (args, cause) => {
  const repo = scratchRepo({ "a.js": FIX });
  repo.write({ "huge.js": "x".repeat(1_000_001) });
  expect(await commandLine(repo.root).run(args)).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});
