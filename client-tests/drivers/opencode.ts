import { join } from "node:path";
import { chatAsker, type Driver, NO_HOLD, ON_SCREEN, STEPS, SUBTASK } from "../rig/driver.ts";
import { MODEL_URL } from "../rig/model.ts";

export const opencode: Driver = {
  id: "opencode",
  label: "OpenCode",
  package: `opencode-linux-${process.arch}`,
  version: "1.19.5",
  program: (folder) => [join(folder, "bin/opencode")],
  env: {
    OPENCODE_DISABLE_AUTOUPDATE: "1",
    OPENCODE_DISABLE_MODELS_FETCH: "1",
    OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
    OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
    npm_config_offline: "true",
  },
  setUp: (stage) =>
    stage.writeHome({
      ".config/opencode/opencode.json": {
        autoupdate: false,
        share: "disabled",
        model: "mock/mock",
        enabled_providers: ["mock"],
        permission: { edit: "allow", bash: "allow" },
        provider: {
          mock: {
            npm: "@ai-sdk/openai-compatible",
            options: { baseURL: `${MODEL_URL}/v1`, apiKey: "made-up" },
            models: { mock: { limit: { context: 200_000, output: 8000 } } },
          },
        },
      },
    }),
  args: (prompt) => ["run", prompt],
  asker: chatAsker,
  call(action, project) {
    if ("shell" in action) {
      return { name: "bash", args: { command: action.shell, description: "Run it" } };
    }
    if ("read" in action) return { name: "read", args: { filePath: join(project, action.read) } };
    if ("tool" in action) return { name: `${action.server}_${action.tool}`, args: action.args };
    const filePath = join(project, action.edit);
    return { name: "edit", args: { filePath, oldString: action.from, newString: action.to } };
  },
  delegation: {
    moves: [
      {
        call: {
          name: "task",
          args: { description: "Look around", prompt: SUBTASK, subagent_type: "general" },
        },
      },
    ],
  },
  planning: {
    moves: [
      {
        call: {
          name: "todowrite",
          args: {
            todos: STEPS.map((content, at) => ({
              content,
              status: at ? "pending" : "in_progress",
              priority: "high",
            })),
          },
        },
      },
    ],
  },
  fullAt: 199_000,
  forgivesIndentation: true,
  lacks: { goOn: NO_HOLD, receipt: ON_SCREEN },
};
