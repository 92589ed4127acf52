import { join } from "node:path";
import {
  agentOf,
  type Driver,
  ESCAPES,
  mentions,
  SERVERS,
  STEPS,
  SUBTASK,
  SUMMARY,
} from "../rig/driver.ts";
import { MODEL_URL } from "../rig/model.ts";

export const geminiCli: Driver = {
  id: "gemini-cli",
  label: "Gemini CLI",
  package: "@google/gemini-cli",
  version: "0.72.0",
  program: (folder) => [process.execPath, join(folder, "bundle/gemini.js")],
  env: { GEMINI_API_KEY: "made-up", GOOGLE_GEMINI_BASE_URL: MODEL_URL },
  setUp: (stage) =>
    stage.writeHome({
      ".gemini/trustedFolders.json": { [stage.project]: "TRUST_FOLDER" },
      ".gemini/settings.json": {
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        security: { auth: { selectedType: "gemini-api-key" } },
        experimental: { taskTracker: true },
      },
      ".gemini/policies/tests.toml": [
        'toolName = "run_shell_command"\nallowRedirection = true',
        ...SERVERS.map((name) => `toolName = "*"\nmcpName = "${name}"`),
      ]
        .map((rule) => `[[rule]]\n${rule}\ndecision = "allow"\npriority = 100\n`)
        .join("\n"),
    }),
  args: (prompt) => ["-p", prompt, "-m", "gemini-2.5-pro", "--approval-mode", "auto_edit"],
  asker({ tools, contents }) {
    if (tools?.[0]?.functionDeclarations?.length) return agentOf(contents);
    return mentions(contents?.at(-1), "state_snapshot") ? "compaction" : "aside";
  },
  aside: ({ generationConfig }) =>
    generationConfig?.responseMimeType
      ? '{"next_speaker":"user","reasoning":"done"}'
      : `<state_snapshot>${SUMMARY}</state_snapshot>`,
  call(action) {
    if ("shell" in action) return { name: "run_shell_command", args: { command: action.shell } };
    if ("read" in action) return { name: "read_file", args: { file_path: action.read } };
    if ("tool" in action) return { name: `mcp_${action.server}_${action.tool}`, args: action.args };
    const { edit: file_path, from: old_string, to: new_string } = action;
    return { name: "replace", args: { file_path, instruction: "Edit.", old_string, new_string } };
  },
  delegation: {
    moves: [
      { call: { name: "invoke_agent", args: { agent_name: "generalist", prompt: SUBTASK } } },
    ],
    end: { call: { name: "complete_task", args: { result: { response: "Done." } } } },
  },
  planning: {
    moves: STEPS.map((title) => ({
      call: { name: "tracker_create_task", args: { title, description: "So.", type: "task" } },
    })),
  },
  fullAt: 600_000,
  compactsAtPrompt: true,
  forgivesIndentation: true,
  lacks: { quotedFix: ESCAPES },
};
