import { join } from "node:path";
import { agentOf, type Driver, delegateWith, mentions, SERVERS, STEPS } from "../rig/driver.ts";
import { MODEL_URL } from "../rig/model.ts";

export const claudeCode: Driver = {
  id: "claude-code",
  label: "Claude Code",
  package: `@anthropic-ai/claude-code-linux-${process.arch}`,
  version: "2.1.358",
  program: (folder) => [join(folder, "claude")],
  env: {
    ANTHROPIC_API_KEY: "sk-ant-made-up",
    ANTHROPIC_BASE_URL: MODEL_URL,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    DISABLE_AUTOUPDATER: "1",
    DISABLE_TELEMETRY: "1",
    DISABLE_ERROR_REPORTING: "1",
  },
  setUp: (stage) => stage.writeHome({ ".claude/settings.json": {} }),
  args: (prompt) => [
    ...["-p", prompt, "--output-format", "stream-json", "--verbose", "--include-hook-events"],
    ...["--permission-mode", "acceptEdits"],
    ...["--allowedTools", ["Bash", ...SERVERS.map((name) => `mcp__${name}`)].join(",")],
  ],
  asker({ tools, messages }) {
    if (!tools?.length) return "aside";
    return mentions(messages?.slice(-2), "detailed summary of") ? "compaction" : agentOf(messages);
  },
  call(action, project) {
    if ("shell" in action) return { name: "Bash", args: { command: action.shell } };
    if ("read" in action) return { name: "Read", args: { file_path: join(project, action.read) } };
    if ("tool" in action) {
      return { name: `mcp__${action.server}__${action.tool}`, args: action.args };
    }
    const file_path = join(project, action.edit);
    return { name: "Edit", args: { file_path, old_string: action.from, new_string: action.to } };
  },
  delegation: delegateWith("Agent"),
  planning: {
    env: { CLAUDE_CODE_ENABLE_TODO_TOOLS: "1" },
    moves: [
      { call: { name: "ToolSearch", args: { query: "select:TaskCreate,TaskUpdate" } } },
      ...STEPS.map((subject) => ({
        call: { name: "TaskCreate", args: { subject, description: "As it says." } },
      })),
      { call: { name: "TaskUpdate", args: { taskId: "1", status: "in_progress" } } },
    ],
  },
  fullAt: 980_000,
  cutsFailures: true,
  lacks: {},
};
