import { join } from "node:path";
import { type Driver, mentions, ON_SCREEN, STEPS, SUBTASK } from "../rig/driver.ts";
import { MODEL_URL, type ToolCall } from "../rig/model.ts";
import type { Stage } from "../rig/stage.ts";

export const codex: Driver = {
  id: "codex",
  label: "Codex",
  package: "@openai/codex",
  version: "0.177.4",
  program: (folder) => [process.execPath, join(folder, "bin/codex.js")],
  env: { MOCK_KEY: "made-up" },
  setUp: (stage) =>
    stage.writeHome({
      ".codex/config.toml": `model_provider = "mock"
check_for_update_on_startup = false
web_search = "disabled"
analytics.enabled = false
feedback.enabled = false
otel.metrics_exporter = "none"
features.apps = false
features.remote_plugin = false
features.daemon_auto_start = false
features.daemon_updates = false

[model_providers.mock]
name = "mock"
base_url = "${MODEL_URL}/v1"
env_key = "MOCK_KEY"
wire_api = "responses"

[projects.${JSON.stringify(stage.project)}]
trust_level = "trusted"
`,
    }),
  /** Records what `/hooks` would, for the scratch home's own hooks. */
  async approve(stage) {
    const listed = await askAppServer(stage, "hooks/list", { cwds: [stage.project] });
    const { data } = listed as { data: [{ hooks: { key: string; currentHash: string }[] }] };
    const value = Object.fromEntries(
      data[0].hooks.map(({ key, currentHash }) => [key, { trusted_hash: currentHash }]),
    );
    await askAppServer(stage, "config/batchWrite", {
      edits: [{ keyPath: "hooks.state", mergeStrategy: "upsert", value }],
    });
  },
  args: (prompt) => ["exec", "--sandbox", "workspace-write", prompt],
  asker({ input = [] }) {
    if (mentions(input.slice(-2), "CONTEXT CHECKPOINT COMPACTION")) return "compaction";
    const messages = input.filter(({ type }) => !type?.includes("call"));
    return mentions(messages, SUBTASK) ? "subagent" : "main";
  },
  call(action) {
    if ("tool" in action) return throughExec(`mcp__${action.server}__${action.tool}`, action.args);
    if ("edit" in action) {
      const hunk = `${action.from.replace(/^/gm, "-")}\n${action.to.replace(/^/gm, "+")}`;
      const patch = `*** Begin Patch\n*** Update File: ${action.edit}\n@@\n${hunk}\n*** End Patch\n`;
      return throughExec("apply_patch", patch);
    }
    const cmd = "shell" in action ? action.shell : `cat ${action.read}`;
    return throughExec("exec_command", { cmd, yield_time_ms: 30_000 });
  },
  delegation: {
    moves: [
      {
        name: "spawn_agent",
        args: { task_name: "look", message: SUBTASK, fork_turns: "none" },
      },
      { name: "wait_agent", args: { timeout_ms: 120_000 } },
    ].map((call) => ({ call: { namespace: "collaboration", ...call } })),
  },
  planning: {
    args: ["-c", "tools.update_plan.enabled=true"],
    moves: [
      {
        call: throughExec("update_plan", {
          plan: STEPS.map((step, at) => ({ step, status: at ? "pending" : "in_progress" })),
        }),
      },
    ],
  },
  fullAt: 265_000,
  lacks: { receipt: ON_SCREEN },
};

/** The default model has one tool, which runs JavaScript that calls the others. */
function throughExec(tool: string, args: object | string): ToolCall {
  return { name: "exec", args: `text(await tools.${tool}(${JSON.stringify(args)}));` };
}

async function askAppServer(stage: Stage, method: string, params: object): Promise<unknown> {
  const messages = [
    { id: 1, method: "initialize", params: { clientInfo: { name: "tests", version: "1" } } },
    { method: "initialized" },
    { id: 777, method, params },
  ];
  const text = messages.map((message) => `${JSON.stringify(message)}\n`).join("");
  const until = '"id":777';
  const { output } = await stage.start(["app-server"], { input: { text, until } });
  return JSON.parse(output.split("\n").find((line) => line.includes(until))!).result;
}
