import { mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { startServer } from "@x/server-kit/client";
import { runCli } from "@x/testing";
import { estimateTokens } from "@x/text";
import { expect, onTestFinished, test } from "vitest";
import { CART, FIX } from "../src/demo/shop.ts";
import { agentIn, CLI, shop } from "./agents.ts";

async function serve(project, ...flags) {
  const server = await startServer(CLI, { args: ["mcp", ...flags], ...project.where });
  onTestFinished(() => server.close());
  const { tools } = await server.client.listTools();
  return { ...server, tools, names: tools.map(({ name }) => name) };
}

function kill({ client, pid }) {
  return new Promise((resolve) => {
    client.onclose = resolve;
    process.kill(pid, "SIGKILL");
  });
}

test("by default it lists four small tools, which still take every parameter", async () => {
  const project = shop();
  const { names, tools, client, json } = await serve(project, "--client", "claude-code");
  expect(names).toEqual(["create_mindmap", "map_architecture", "update_plan_status", "add_node"]);
  expect(estimateTokens(JSON.stringify(tools) + client.getInstructions())).toBeLessThan(650);
  const initialPlan = [{ label: "Mend it", notes: "Not advertised." }];
  const map = await json("create_mindmap", { title: "Cart", initialPlan });
  expect(map.workspacePath).toBe(project.root);
});

test("a client with no hooks and no skills gets the reflex and the procedures", async () => {
  const { names, text, call } = await serve(shop(), "--client", "zed", "--no-hooks", "--no-skill");
  expect(names).toEqual(expect.arrayContaining(["resume_mindmap", "check_code_reflex"]));
  expect(await text("check_code_reflex", { code: "let a = 1;" })).toContain("neutral");
  expect(await text("get_procedure", { query: "--this test fails one run in ten" })).toContain(
    "code/",
  );
  expect(await text("get_procedure", { id: "code/expand-contract" })).toContain("expand-contract");
  expect(await call("get_procedure", { id: "nonsense" })).toMatchObject({ isError: true });
  expect(await call("hook")).toMatchObject({
    isError: true,
    text: expect.stringContaining("No tool"),
  });
});

test("it does not serve HTTP", async () => {
  expect(await runCli(CLI, ["mcp", "--http"], shop().where)).toMatchObject({ code: 2, stdout: "" });
});

test.each([
  ["claude-code", { "claudecode/toolUseId": "toolu_1" }],
  ["codex", { callId: "call_1", threadId: "s" }],
])("in %s, the hook tool refuses the model's own call", async (id, _meta) => {
  const { client } = await serve(shop(), "--client", id);
  const reply = await client.callTool({ name: "hook", arguments: { session_id: "s" }, _meta });
  expect(reply).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("own hooks") }],
  });
});

test("a hook that is sent to the server is answered as a command would answer", async () => {
  const project = shop();
  const agent = agentIn(project);
  await agent.test();
  await agent.edit(CART, FIX);
  await agent.test();
  const { text } = await serve(project, "--client", "claude-code");
  const edit = { file_path: join(project.root, CART), old_string: FIX[1], new_string: FIX[0] };
  const input = { hook_event_name: "PreToolUse", session_id: "s", cwd: project.root, agent_id: "" };
  const reply = await text("hook", {
    ...input,
    tool_name: "Edit",
    tool_input: JSON.stringify(edit),
  });
  expect(JSON.parse(reply).hookSpecificOutput.additionalContext).toContain("brings back");
});

test("a command hands its event to the client's server, and does without a dead one", async () => {
  // Short, since a socket's path is.
  const hooksFolder = mkdtempSync("/tmp/hb-");
  onTestFinished(() => rmSync(hooksFolder, { recursive: true }));
  const project = shop();
  project.where.env.HINDBRAIN_DIR = hooksFolder;
  const agent = agentIn(project, "gemini-cli");
  await agent.test();
  await agent.edit(CART, FIX);
  await agent.test();
  // This test is the client of both. Only the server is told where the lessons have gone.
  const [lessons, moved] = [".calyx", "moved"].map((name) => join(project.home, name));
  renameSync(lessons, moved);
  const env = { ...project.where.env, CALYX_STORAGE_DIR: moved };
  const server = await serve({ where: { ...project.where, env } }, "--client", "gemini-cli");
  expect(await agent.edit(CART, FIX.toReversed())).toContain("brings back");

  await agent.edit(CART, FIX);
  await kill(server);
  renameSync(moved, lessons);
  expect(await agent.edit(CART, FIX.toReversed())).toContain("brings back");
});

test("the stop tells the person if the server never came, or died in the turn", async () => {
  const project = shop();
  const session = { session_id: "s", cwd: project.root };
  async function stop() {
    const input = JSON.stringify({ ...session, hook_event_name: "Stop" });
    const args = ["hook", "--client", "claude-code", "--served"];
    return (await runCli(CLI, args, { ...project.where, input })).stdout;
  }
  expect(Object.keys(JSON.parse(await stop()))).toEqual(["systemMessage"]);
  const server = await serve(project, "--client", "claude-code");
  await server.text("hook", { ...session, hook_event_name: "TurnStart" });
  expect(await stop()).toBe("");
  await kill(server);
  expect(await stop()).toContain("did not last this turn");
  expect((await project.hindbrain("status")).stdout).toContain("--command-hooks");
});
