import { join } from "node:path";
import { chatAsker, type Driver, NO_LINE, NO_LIST, SERVERS, SUBTASK } from "../rig/driver.ts";
import { MODEL_URL } from "../rig/model.ts";

export const copilot: Driver = {
  id: "copilot",
  label: "Copilot CLI",
  package: `@github/copilot-linux-${process.arch}`,
  version: "1.0.102",
  program: (folder) => [join(folder, "copilot")],
  env: {
    COPILOT_OFFLINE: "true",
    COPILOT_AUTO_UPDATE: "false",
    COPILOT_PROVIDER_BASE_URL: `${MODEL_URL}/v1`,
    COPILOT_PROVIDER_API_KEY: "made-up",
    COPILOT_MODEL: "mock",
  },
  setUp: (stage) => stage.writeHome({ ".copilot/mcp-config.json": { mcpServers: {} } }),
  args: (prompt) => [
    ...["-p", prompt, "--disable-client-telemetry", "--disable-builtin-mcps"],
    ...["shell", "write", ...SERVERS].map((tool) => `--allow-tool=${tool}`),
  ],
  asker: chatAsker,
  call(action, project) {
    if ("shell" in action) {
      return { name: "bash", args: { command: action.shell, description: "Run it" } };
    }
    if ("read" in action) return { name: "view", args: { path: join(project, action.read) } };
    if ("tool" in action) return { name: `${action.server}-${action.tool}`, args: action.args };
    const path = join(project, action.edit);
    return { name: "edit", args: { path, old_str: action.from, new_str: action.to } };
  },
  delegation: {
    moves: [
      {
        call: {
          name: "task",
          args: {
            name: "look",
            description: "Look around",
            prompt: SUBTASK,
            agent_type: "general-purpose",
            mode: "sync",
          },
        },
      },
    ],
  },
  fullAt: 125_000,
  lacks: { receipt: NO_LINE, taskList: NO_LIST },
};
