import { execSync, spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { writeFiles } from "@x/testing";
import { expect, test } from "vitest";
import { CART, FIX, WRONG_GUESSES } from "../src/demo/shop.ts";
import { CLI, shop } from "./agents.ts";

test("run passes output and exit code through", async () => {
  const { hindbrain } = shop();
  const script = 'process.stdout.write("a\\r\\x1b[1mé"); console.error("b"); process.exitCode = 7';
  expect(await hindbrain("run", "--", "node", "-e", script)).toEqual({
    code: 7,
    stdout: "a\r\x1b[1mé",
    stderr: "b\n",
  });
  for (const program of ["no-such-program", ""]) {
    expect(await hindbrain("run", "--", program)).toMatchObject({
      code: 127,
      stderr: expect.stringContaining("not found"),
    });
  }
});

test("run keeps the exit code when its own settings are damaged", async () => {
  const { hindbrain, home } = shop();
  writeFiles(home, { ".hindbrain/settings.json": "{" });
  expect(await hindbrain("run", "--", "node", "-e", "")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("settings.json cannot be read"),
  });
});

test("run leaves a command its own flags, with no -- before it", async () => {
  const args = ["run", "--agent", "ci", "sh", "-c", 'echo "$@"; exit 3', "sh", "-v", "--json"];
  expect(await shop().hindbrain(...args)).toEqual({ code: 3, stdout: "-v --json\n", stderr: "" });
});

test.each([
  ["its reader has gone", "trap '' PIPE; while echo a; do :; done 2>&-; exit 3", "head -1", "a"],
  ["its reader is slow", "seq 40000; exit 3", "(sleep 2.5; tail -1)", "40000"],
  [
    "it leaves a process running",
    "while sleep 1.5 && kill -0 $PPID; do :; done 2>&- & echo a; exit 3",
    "cat",
    "a",
  ],
])("run ends with the command's exit code when %s", (_, script, reader, shown) => {
  const { cwd, env } = shop().where;
  const line = `{ node "$CLI" run -- sh -c "$SCRIPT"; echo $? >code; } | ${reader}; cat code`;
  const options = {
    cwd,
    env: { PATH: process.env.PATH, ...env, CLI, SCRIPT: script },
    timeout: 20_000,
  };
  expect(execSync(line, options).toString()).toBe(`${shown}\n3\n`);
});

test("run notices a loop and learns the fix, and status shows both", async () => {
  const project = shop();
  const runTests = () => project.hindbrain("run", "--", "node", "--test");
  for (const guess of WRONG_GUESSES) {
    expect(await runTests()).toMatchObject({ code: 1, stderr: "" });
    project.write({ [CART]: project.read(CART).replace(...guess) });
  }
  expect((await runTests()).stderr).toContain("like a loop");
  project.write({ [CART]: project.read(CART).replace(...FIX) });
  expect(await runTests()).toMatchObject({ code: 0, stderr: expect.stringContaining("learned") });

  const status = await project.json("status");
  expect(status).toMatchObject({ ok: true, lately: { counts: { lessons: 1, loops: 1 } } });
  const { lessonId } = status.lately.recent[0];
  expect((await project.hindbrain("lessons")).stdout).toContain(lessonId);
  await project.hindbrain("dismiss", lessonId);
  expect((await project.hindbrain("status")).stdout).toContain("(dismissed)");
  await project.hindbrain("calyx", "forget", lessonId);
  expect((await project.hindbrain("status")).stdout).toContain("(forgotten)");
});

test("install writes commands that work, learns the history, and uninstall takes them back", async () => {
  const project = shop();
  project.commit("Fix the overrun in total", { [CART]: project.read(CART).replace(...FIX) });
  const settings = join(project.home, ".claude/settings.json");
  writeFiles(project.home, { ".claude/settings.json": '{ "theme": "dark" }\n' });

  expect(await project.hindbrain("install", "--yes", "--learn", "--command-hooks")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("Learned 1 lesson"),
  });
  expect(await project.json("status")).toMatchObject({ ok: true });

  const [{ command }] = JSON.parse(readFileSync(settings, "utf8")).hooks.PreToolUse[0].hooks;
  const tool_input = {
    file_path: join(project.root, CART),
    old_string: FIX[1],
    new_string: FIX[0],
  };
  const input = JSON.stringify({
    hook_event_name: "PreToolUse",
    cwd: project.root,
    tool_name: "Edit",
    tool_input,
  });
  const reply = execSync(command, {
    input,
    env: { ...process.env, ...project.where.env },
    encoding: "utf8",
  });
  expect(reply).toContain("Fix the overrun in total");

  await project.hindbrain("uninstall", "--yes");
  expect(readFileSync(settings, "utf8")).toBe('{ "theme": "dark" }\n');
});

test("the skill's commands work as they are written", async () => {
  const { hindbrain, home, where } = shop();
  await hindbrain("install", "--yes", "--client", "codex");
  const skill = readFileSync(join(home, ".codex/skills/hindbrain/SKILL.md"), "utf8");
  const printed = skill.match(/^ {4}.*/gm).map((line) => execSync(line, where).toString());
  expect(printed).toEqual([expect.stringContaining("code/"), expect.stringContaining("expand")]);
});

test("status makes nothing, and says when hooks record nothing", async () => {
  const project = shop();
  const files = () => readdirSync(project.home, { recursive: true }).sort();
  expect(await project.json("status")).toMatchObject({ ok: true });
  expect(files()).toEqual([]);

  await project.hindbrain("install", "--yes", "--client", "claude-code,zed");
  await project.hindbrain("config", "record", "--unset");
  const installed = files();
  const { code, stdout } = await project.hindbrain("status");
  expect(stdout).toMatch(/never fired.*hindbrain +starts, with 4 tools.*recording is off. To see/s);
  expect([code, files()]).toEqual([0, installed]);
});

test("status starts the servers that are registered, and finds a mistyped setting", async () => {
  const { hindbrain, json, home } = shop();
  await hindbrain("install", "zed", "--yes", "--tools", "all");
  writeFiles(home, { ".hindbrain/settings.json": '{ "clients": { "codex": { "blok": true } } }' });
  const { ok, servers, stores } = await json("status");
  expect(servers.map(({ name }) => name)).toEqual(["calyx", "synapse", "synapsen", "harness"]);
  expect([ok, [...servers, ...stores].flatMap(({ problems }) => problems)]).toEqual([
    false,
    [expect.stringContaining('"blok", which is no setting. Nearest: block')],
  ]);
});

test("help shows the flags of a command that a server answers, and a typo is named", async () => {
  const { hindbrain } = shop();
  expect((await hindbrain("help", "report")).stdout).toMatch(
    /^Usage: hindbrain synapse report .*--since/s,
  );
  expect((await hindbrain("help", "share")).stdout).toMatch(
    /^Usage: hindbrain calyx share .*--dry-run/s,
  );
  expect((await hindbrain("help", "run")).stdout).toContain("--agent");
  expect(await hindbrain("project", "lst")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/unknown command 'lst'.*list/s),
  });
});

test("advice from a server's command names a command that is installed", async () => {
  const { hindbrain } = shop();
  const { stdout, stderr } = await hindbrain("lessons");
  expect(stdout + stderr).toContain("Try: hindbrain calyx learn");
});

test("open says when no work would be recorded", async () => {
  const { hindbrain, where, home } = shop();
  const said = async (cwd = where.cwd) => {
    const env = { PATH: process.env.PATH, ...where.env };
    const viewer = spawn(process.execPath, [CLI, "open", "--no-browser", "--port=0"], { cwd, env });
    viewer.stdout.once("data", () => viewer.kill());
    return text(viewer.stderr);
  };
  expect(await said()).toMatch(/^Recording is off.*hindbrain install/);
  await hindbrain("config", "record", "on");
  expect(await said()).not.toContain("Recording");
  expect(await said(home)).toContain("is not in a git repository");
  await hindbrain("config", "record", "off", "--project");
  expect(await said()).toContain("hindbrain config record on --project");
});

test("the demo tells its story, and leaves the user's home alone", async () => {
  const { hindbrain, home } = shop();
  const { code, stdout, stderr } = await hindbrain("demo");
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toMatch(
    /like a loop.*brings back.*test weakened.*3 tasks.*no task owns.*--open.* install/s,
  );
  expect(readdirSync(home)).toEqual([]);
});
