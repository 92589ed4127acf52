import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { MindmapStore } from "@x/mindmap/node";
import { runCli, writeFiles } from "@x/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { CART, FIX, WRONG_GUESSES } from "../src/demo/shop.ts";
import { agentIn, CLI, CLIENT_IDS, shop } from "./agents.ts";

const UNDO = FIX.toReversed();
const occurrences = (text, part) => text.split(part).length - 1;
const lessonsOf = async (project) => (await project.json("calyx", "stats")).lessons;

async function mapOf(project) {
  const maps = new MindmapStore({ folder: join(project.home, ".synapse/data") });
  onTestFinished(() => maps.close());
  const initialPlan = [{ label: "Mend the total", status: "in_progress" }];
  await maps.create({ title: "Cart", workspacePath: project.root, initialPlan });
  const { id, activeTask } = await maps.current(project.root);
  return { maps, id, taskId: activeTask.id };
}

/** Fails three times with a wrong guess in between. Gives all that was said before the last run, and at it. */
async function circle(agent) {
  let said = "";
  for (const guess of WRONG_GUESSES) said += (await agent.test()) + (await agent.edit(CART, guess));
  return [said, await agent.test()];
}

async function shopWithLesson() {
  const project = shop();
  const teacher = agentIn(project);
  await teacher.test();
  await teacher.edit(CART, FIX);
  await teacher.test();
  return project;
}

describe.each(CLIENT_IDS)("%s", (client) => {
  test("learns a fix, warns of its return, notices a loop, and resumes after compaction", async () => {
    const project = shop();
    const { maps, id, taskId } = await mapOf(project);
    const agent = agentIn(project, client);

    expect((await agent.test()) + (await agent.edit(CART, FIX)) + (await agent.test())).toBe("");

    const warning = await agent.edit(CART, UNDO);
    expect(occurrences(warning, "brings back")).toBe(1);
    expect(warning).toMatch(/src\/cart\.js:3.*adds up a cart/);
    expect(warning.includes("+ for (let i = 0; i < items")).toBe(client !== "gemini-cli");

    expect(await circle(agent)).toEqual([
      "",
      expect.stringMatching(/loop.*3 attempts.*adds up a cart.*code\/scientific-debugging/),
    ]);
    expect(await agent.test()).toBe("");

    expect(await agent.compact()).toMatch(/Mend the total.*STUCK/is);
    expect(await agent.shell("ls")).toBe("");

    const { nodes } = await maps.get(id);
    expect(nodes[taskId].files).toMatchObject([{ path: CART, action: "modify" }]);
    expect(existsSync(join(project.home, ".hindbrain/errors.log"))).toBe(false);
  });

  test("with --block, denies the edit until the lesson is dismissed", async () => {
    const project = await shopWithLesson();
    const agent = agentIn(project, client, { block: true });
    const denial = await agent.edit(CART, UNDO);
    expect(denial).toContain('"deny"');
    await project.hindbrain("calyx", "dismiss", /dismiss (\w+)/.exec(denial)[1]);
    expect(await agent.edit(CART, UNDO)).toBe(client === "cursor" ? "{}" : "");
  });
});

test("an event that is delivered twice counts once", async () => {
  const project = await shopWithLesson();
  const agent = agentIn(project, "claude-code", { repeats: 2 });
  expect(occurrences(await agent.edit(CART, UNDO), "brings back")).toBe(1);
  const said = await circle(agent);
  expect(said.map((text) => occurrences(text, "like a loop"))).toEqual([0, 1]);
});

test("a pass teaches nothing if another agent has edited too", async () => {
  const project = shop();
  project.commit("Tax", {
    "src/tax.js": "export const tax = (cents) => Math.floor(cents * 0.2);\n",
  });
  const [first, second] = [agentIn(project), agentIn(project)];
  expect((await first.test()) + (await second.test()) + (await first.test())).toBe("");
  await second.edit("src/tax.js", ["floor", "ceil"]);
  await first.edit(CART, FIX);
  await first.test();
  expect(await lessonsOf(project)).toBe(0);
});

test("guesses that made no difference do not become lessons", async () => {
  const project = shop();
  const padding =
    "  let unused = 0;\n  unused += 1;\n  unused += 2;\n  unused += 3;\n  return sum;";
  project.write({ [CART]: project.read(CART).replace("  return sum;", padding) });
  const agent = agentIn(project);
  await agent.test();
  await agent.edit(CART, WRONG_GUESSES[0]);
  await agent.test();
  await agent.edit(CART, FIX);
  await agent.test();
  expect(await agent.edit(CART, WRONG_GUESSES[0].toReversed())).toBe("");
  expect(await agent.edit(CART, UNDO)).toContain("brings back");
});

test("a piped failure is a failure, and a fix made by the shell and committed is learned", async () => {
  const project = shop();
  const agent = agentIn(project);
  await agent.shell("node --test | tail -12");
  project.commit("Fix", { [CART]: project.read(CART).replace(...FIX) });
  await agent.shell("cd . && node --test");
  expect(await lessonsOf(project)).toBe(1);
});

test("a pass is no fix if the work was stashed, or the expected output was rewritten", async () => {
  const project = shop();
  const [bug, fixed] = [project.read(CART), project.read(CART).replace(...FIX)];
  project.commit("Fix", { [CART]: fixed, "__snapshots__/cart.snap": "3\n" });
  const agent = agentIn(project);
  for (const makePass of [
    () => execSync("git -c user.name=a -c user.email=a@example.com stash", { cwd: project.root }),
    () => project.write({ [CART]: fixed, "__snapshots__/cart.snap": "4\n" }),
  ]) {
    project.write({ [CART]: bug });
    await agent.test();
    makePass();
    await agent.test();
    expect(await lessonsOf(project)).toBe(0);
  }
});

test("a comment from the viewer arrives once, with any event", async () => {
  const project = shop();
  const { maps, id, taskId } = await mapOf(project);
  const agent = agentIn(project);
  await maps.edit(
    id,
    { op: "comment", nodeId: taskId, text: "Mind the rounding" },
    { actor: "person" },
  );
  expect(await agent.shell("ls")).toContain("Mind the rounding");
  expect(await agent.shell("ls")).toBe("");
});

test("no secret from code or output is stored", async () => {
  const project = shop();
  project.write({
    [CART]: `const password = "hunter2-hunter2";\nconsole.log("password=" + password);\n${project.read(CART)}`,
  });
  const agent = agentIn(project);
  await agent.test();
  await agent.edit(CART, FIX);
  await agent.test();
  expect(await lessonsOf(project)).toBe(1);
  for (const entry of readdirSync(project.home, { recursive: true, withFileTypes: true })) {
    if (entry.isFile())
      expect(readFileSync(join(entry.parentPath, entry.name), "latin1")).not.toContain("hunter2");
  }
});

test("bad flags, bad payloads and a damaged store are logged, and the rest still works", async () => {
  const project = shop();
  writeFiles(project.home, {
    ".calyx/lessons.db": "not a database, but long enough to be read as one",
  });
  for (const args of [["hook"], ["hook", "--client", "codex", "--nonsense"]]) {
    expect(await runCli(CLI, args, { ...project.where, input: "{oops" })).toEqual({
      code: 0,
      stdout: "",
      stderr: "",
    });
  }
  expect(await circle(agentIn(project))).toEqual(["", expect.stringContaining("like a loop")]);

  const { code, stdout } = await project.hindbrain("status");
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /FAILED +lessons .*damaged.*needs --client.*not valid JSON.*While checking an edit/s,
  );
});

test("a file past the reflex's limit is skipped, and is no error", async () => {
  const project = shop();
  project.write({ "src/table.js": `export const a = 1;\n${"// padding\n".repeat(100_000)}` });
  expect(await agentIn(project).edit("src/table.js", ["1", "2"])).toBe("");
  expect(existsSync(join(project.home, ".hindbrain/errors.log"))).toBe(false);
});

test.each([
  ['{ "record": true, }', "settings.json cannot be read"],
  ['{ "record": "yes" }', "record must be true or false"],
])("with the settings %s, the person is told at the stop", async (settings, cause) => {
  const project = shop();
  writeFiles(project.home, { ".hindbrain/settings.json": settings });
  const agent = agentIn(project);
  expect(await agent.send({ hook_event_name: "UserPromptSubmit", prompt: "Mend it" })).toBe("");
  expect(await agent.edit(CART, FIX)).toBe("");
  expect(JSON.parse(await agent.send({ hook_event_name: "Stop" }))).toEqual({
    systemMessage: expect.stringMatching(`^Hindbrain is not checking or recording.*${cause}`),
  });
});
