import { renameSync } from "node:fs";
import { join } from "node:path";
import { runCli, scratchFolder, scratchRepo, writeFiles } from "@x/testing";
import { expect, test } from "vitest";

const CLI = join(import.meta.dirname, "../dist/cli.js");
const LESSON = { type: "lesson", failing: "if (i <= n) go(i);", fixed: "if (i < n) go(i);" };

function machine() {
  const home = scratchFolder();
  const run = (cwd, args, options = {}) =>
    runCli(CLI, args, { cwd, ...options, env: { HOME: home, USERPROFILE: home, ...options.env } });
  const json = async (cwd, ...args) => JSON.parse((await run(cwd, [...args, "--json"])).stdout);
  const teach = (cwd) => run(cwd, ["calyx", "import", "-"], { input: JSON.stringify(LESSON) });
  const knows = async (cwd, ...flags) =>
    (await run(cwd, ["calyx", "export", ...flags])).stdout.includes(LESSON.fixed);
  return { home, run, json, teach, knows };
}

test("a folder in the settings is the servers' too, unless a variable names another", async () => {
  const { run, teach, knows } = machine();
  const [{ root }, folder] = [scratchRepo({ "a.js": "" }), scratchFolder()];
  await run(root, ["config", "lessonsFolder", folder]);
  await teach(root);
  const exported = async (CALYX_STORAGE_DIR) =>
    (await run(root, ["calyx", "export"], { env: { CALYX_STORAGE_DIR } })).stdout;
  expect(await exported(folder)).toContain(LESSON.fixed);
  expect(await exported(scratchFolder())).toBe("");
  await run(root, ["config", "lessonsFolder", "--unset"]);
  expect(await knows(root)).toBe(false);
});

test("a project's setting follows it, and a wider one says that it loses", async () => {
  const { run, json } = machine();
  const { root } = scratchRepo({ "a.js": "" });
  await run(root, ["config", "cautions", "off", "--project"]);
  const moved = join(scratchFolder(), "moved");
  renameSync(root, moved);
  expect(await json(moved, "config", "cautions")).toMatchObject({ value: false, from: "project" });
  expect((await run(moved, ["config", "cautions", "on"])).stderr).toContain("this project wins");
});

test.each([
  [["blok", "on"], "Nearest: block"],
  [["block", "maybe"], "on or off"],
  [["learn", "off", "--client", "codex"], "cannot be set for one client"],
  [["learn", "off", "--project"], "not in a git repository"],
  [["mapsFolder", "$HOME/maps"], "holds a variable"],
  [["codingProfile", "missing.json"], "There is no file"],
])("config %j is refused", async (args, message) => {
  const { home, run } = machine();
  expect(await run(home, ["config", ...args])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});

test("a damaged settings file stops a command with its name, and a hook in silence", async () => {
  const { home, run } = machine();
  writeFiles(home, { ".hindbrain/settings.json": "{ record: true }" });
  expect((await run(home, ["calyx", "lessons"])).stderr).toMatch(/settings.json cannot be read/);
  const input = JSON.stringify({ hook_event_name: "SessionStart", session_id: "s", cwd: home });
  expect(await run(home, ["hook", "--client", "claude-code"], { input })).toEqual({
    code: 0,
    stdout: "",
    stderr: "",
  });
});

test("what is kept apart says how to link it, and data whose folder has gone is listed", async () => {
  const { run, json, teach, knows } = machine();
  const repo = scratchRepo({ "a.js": "" });
  await teach(repo.root);
  const fork = scratchFolder();
  repo.git("clone", "--origin", "upstream", ".", fork);
  expect(await knows(fork)).toBe(false);
  const { id } = await json(repo.root, "project");

  renameSync(repo.root, join(scratchFolder(), "unseen"));
  expect(await json(fork, "project", "list")).toContainEqual(
    expect.objectContaining({ id, folders: [repo.root], isGone: true, lessons: 1 }),
  );
  expect(await knows(fork, "--project", repo.root)).toBe(true);
  expect((await run(fork, ["project"])).stdout).toContain(`hindbrain project link ${id}`);
  await run(fork, ["project", "link", id]);
  expect(await knows(fork)).toBe(true);
});

test("commands that meet a new repository at once agree on one entry", async () => {
  const { json } = machine();
  const { root } = scratchRepo({ "a.js": "" });
  const found = await Promise.all([1, 2, 3, 4].map(() => json(root, "project")));
  expect(await json(root, "project", "list")).toMatchObject([{ id: found[0].id, folders: [root] }]);
  expect(new Set(found.map(({ id }) => id)).size).toBe(1);
});
