import { join } from "node:path";
import {
  chatAsker,
  type Driver,
  delegateWith,
  ESCAPES,
  SERVERS,
  STEPS,
  SUMMARY,
} from "../rig/driver.ts";
import { MODEL_URL } from "../rig/model.ts";

const NO_SHELL =
  "Not run: headless, Qwen Code refuses shell commands although its settings allow them. We read its shell results as its source writes them.";

export const qwen: Driver = {
  id: "qwen",
  label: "Qwen Code",
  package: "@qwen-code/qwen-code",
  version: "0.24.4",
  program: (folder) => [process.execPath, join(folder, "cli.js")],
  env: { OPENAI_API_KEY: "made-up", OPENAI_BASE_URL: `${MODEL_URL}/v1`, OPENAI_MODEL: "mock" },
  setUp: (stage) =>
    stage.writeHome({
      ".qwen/settings.json": {
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        general: { enableAutoUpdate: false },
        tools: { todoWrite: { enabled: true } },
        memory: { enableManagedAutoMemory: false },
        security: { auth: { selectedType: "openai" } },
        permissions: { allow: ["Bash", ...SERVERS.map((name) => `mcp__${name}`)] },
      },
    }),
  args: (prompt) => ["-p", prompt, "--approval-mode", "auto-edit"],
  asker: chatAsker,
  aside: () => `<state_snapshot>${SUMMARY}</state_snapshot>`,
  call(action, project) {
    if ("shell" in action) {
      return { name: "run_shell_command", args: { command: action.shell, is_background: false } };
    }
    if ("read" in action) {
      return { name: "read_file", args: { file_path: join(project, action.read) } };
    }
    if ("tool" in action) {
      return { name: `mcp__${action.server}__${action.tool}`, args: action.args };
    }
    const file_path = join(project, action.edit);
    return { name: "edit", args: { file_path, old_string: action.from, new_string: action.to } };
  },
  delegation: delegateWith("agent"),
  planning: {
    moves: [
      {
        call: {
          name: "todo_write",
          args: {
            todos: STEPS.map((content, at) => ({
              id: String(at + 1),
              content,
              status: at ? "pending" : "in_progress",
            })),
          },
        },
      },
    ],
  },
  fullAt: 170_000,
  refusesShell: true,
  lacks: {
    quotedFix: ESCAPES,
    shellEdit: NO_SHELL,
    loop: NO_SHELL,
    longOutput: NO_SHELL,
    receipt: NO_SHELL,
  },
};
