import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { kindsOf, shop } from "../fixtures/agent.ts";

/** The agent makes a map through our tool, and the hook on that tool tells us so. */
async function plan(project, agent, label) {
  const maps = project.maps();
  await agent.prompt();
  const initialPlan = [{ label, status: "in_progress" }];
  await maps.create({ title: label, workspacePath: project.root, initialPlan });
  const { id } = await maps.current(project.root);
  await agent.send({
    kind: "tool",
    name: "create_mindmap",
    input: {},
    result: JSON.stringify({ id }),
  });
  return {
    comment: (text) => maps.edit(id, { op: "comment", nodeId: "root", text }, { actor: "person" }),
  };
}

const textOf = (notices) => notices.map(({ text }) => text).join();

test("after compaction each of two agents in one tree gets its own plan", async () => {
  const project = shop();
  const [a, b] = [project.agent(), project.agent()];
  await plan(project, a, "Plan of A");
  await plan(project, b, "Plan of B");
  expect(textOf(await a.send({ kind: "compaction" }))).toMatch(/^(?!.*of B).*Plan of A/s);
  expect(await b.send({ kind: "compaction", isHeard: false })).toEqual([]);
  expect(textOf(await b.shell("ls"))).toContain("Plan of B");
  expect(await b.shell("ls")).toEqual([]);
  expect(await project.agent().send({ kind: "compaction" })).toEqual([]);
});

const DEAD_PID = spawnSync("true").pid;

test.each([
  ["still runs", { pid: process.pid }, {}, []],
  ["was heard a moment ago", {}, {}, []],
  ["has crashed", { pid: DEAD_PID }, {}, ["brief"]],
  ["has been silent for minutes", { at: Date.now() - 300_000 }, {}, ["brief"]],
  ["was cleared", { pid: process.pid }, { cause: "clear", pid: process.pid }, ["brief"]],
])("a new session, when the plan's own %s", async (_, owner, start, expected) => {
  const project = shop();
  await plan(project, project.agent(owner), "Unfinished");
  expect(kindsOf(await project.agent().send({ kind: "start", ...start }))).toEqual(expected);
});

test("a plan that was withheld at the start comes with the first prompt, if its session has ended", async () => {
  const project = shop();
  const [old, fresh] = [project.agent(), project.agent()];
  await plan(project, old, "Unfinished");
  expect(await fresh.send({ kind: "start" })).toEqual([]);
  await old.send({ kind: "end" });
  expect(kindsOf(await fresh.prompt())).toEqual(["brief"]);
  expect(await fresh.send({ kind: "start", cause: "resume" })).toEqual([]);
});

test("a comment goes to the map's main agent, and to no other", async () => {
  const project = shop();
  const agent = project.agent();
  await (await plan(project, agent, "Cart")).comment("Mind the rounding");
  for (const other of [agent.subagent(), project.agent()])
    expect(await other.shell("ls")).toEqual([]);
  expect(textOf(await agent.shell("ls"))).toContain("Mind the rounding");
  expect(await agent.shell("ls")).toEqual([]);
});

test("a waiting comment makes the agent go on, once", async () => {
  const project = shop();
  const agent = project.agent();
  const { comment } = await plan(project, agent, "Cart");
  expect(await agent.stop()).toEqual([]);
  await comment("One");
  expect(await agent.stop()).toMatchObject([{ kind: "comment", effect: "continue" }]);
  await comment("Two");
  expect(await agent.send({ kind: "stop", isRetry: true })).toEqual([]);
  expect(textOf(await agent.prompt())).toContain("Two");
});
