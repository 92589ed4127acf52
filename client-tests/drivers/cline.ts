import { join } from "node:path";
import { chatAsker, type Driver, NO_HOLD, NO_LINE, NO_LIST, SUBTASK } from "../rig/driver.ts";
import { MODEL_URL } from "../rig/model.ts";

export const cline: Driver = {
  id: "cline",
  label: "Cline",
  package: `@cline/cli-linux-${process.arch}`,
  version: "3.0.76",
  program: (folder) => [join(folder, "bin/cline")],
  env: {
    CLINE_NO_AUTO_UPDATE: "1",
    CLINE_TELEMETRY_DISABLED: "1",
    CLINE_SESSION_BACKEND_MODE: "local",
  },
  async setUp(stage) {
    stage.writeHome({
      ".cline/data/settings/global-settings.json": {
        telemetryOptOut: true,
        autoUpdateEnabled: false,
      },
    });
    await stage.start([
      ...["auth", "--provider", "openai-compatible", "--apikey", "made-up"],
      ...["--modelid", "mock", "--baseurl", `${MODEL_URL}/v1`],
    ]);
  },
  args: (prompt) => ["--act", "-P", "openai-compatible", prompt],
  asker: chatAsker,
  call(action, project) {
    if ("shell" in action) return { name: "run_commands", args: { commands: [action.shell] } };
    if ("read" in action) {
      return { name: "read_files", args: { files: [{ path: join(project, action.read) }] } };
    }
    if ("tool" in action) return { name: `${action.server}__${action.tool}`, args: action.args };
    const path = join(project, action.edit);
    return { name: "editor", args: { path, old_text: action.from, new_text: action.to } };
  },
  delegation: {
    moves: [{ call: { name: "spawn_agent", args: { systemPrompt: "Help.", task: SUBTASK } } }],
  },
  hearsOnlyAfterTools: true,
  lacks: {
    denial:
      "Cline's hooks can refuse an edit only by ending the whole task. The warning follows the edit.",
    goOn: NO_HOLD,
    receipt: NO_LINE,
    taskList: NO_LIST,
    compaction: "Cline runs no hook when it compacts.",
  },
};
