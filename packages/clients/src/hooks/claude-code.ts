import type { Happening } from "./events.ts";
import {
  type Adapter,
  type Fields,
  fields,
  finished,
  joinOutput,
  OTHER,
  readSessionEvent,
  text,
} from "./payload.ts";
import { readFileEdit } from "./replacements.ts";

const EDIT_TOOLS = ["Edit", "Write", "MultiEdit"];
const SHELL_TOOLS = ["Bash", "PowerShell"];

export const claudeCode: Adapter = {
  contextEvents: [
    "PreToolUse",
    "PostToolUse",
    "PostToolUseFailure",
    "SessionStart",
    "UserPromptSubmit",
  ],
  denyEvent: "PreToolUse",
  folder: (payload) => text(payload.cwd),
  stamp: (payload) => (typeof payload.prompt === "string" ? text(payload.prompt_id) : ""),
  read(name, payload, folder) {
    const tool = text(payload.tool_name);
    if (SHELL_TOOLS.includes(tool)) return readShell(name, payload);
    if (!EDIT_TOOLS.includes(tool)) return readSessionEvent(name, payload);
    const input = fields(payload.tool_input);
    if (name === "PreToolUse") return readFileEdit("before-edit", input, folder);
    if (name !== "PostToolUse") return OTHER;
    const { type, originalFile } = fields(payload.tool_response);
    // A missing original means a new file only if the client says that it made one.
    const original = type === "create" ? null : (originalFile ?? undefined);
    return readFileEdit("after-edit", input, folder, original);
  },
};

function readShell(name: string, payload: Fields): Happening {
  const input = fields(payload.tool_input);
  if (name === "PostToolUseFailure") {
    const error = text(payload.error);
    // Without this line, the command was refused or never came to an end.
    const exit = /^Exit code (-?\d{1,10})(?:\r?\n|$)/.exec(error);
    if (!exit || payload.is_interrupt === true) return OTHER;
    return finished(input, error.slice(exit[0].length), Number(exit[1]));
  }
  const response = fields(payload.tool_response);
  const unfinished = response.backgroundTaskId || input.run_in_background || response.interrupted;
  if (name !== "PostToolUse" || unfinished) return OTHER;
  return finished(input, joinOutput(response.stdout, response.stderr), "succeeded");
}
