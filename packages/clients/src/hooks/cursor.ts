import type { Happening } from "./events.ts";
import {
  type Adapter,
  type Fields,
  fields,
  finished,
  joinOutput,
  OTHER,
  resolvePath,
  text,
} from "./payload.ts";
import { readFileEdit } from "./replacements.ts";

export const cursor: Adapter = {
  contextEvents: ["postToolUse", "postToolUseFailure", "sessionStart"],
  denyEvent: "preToolUse",
  folder(payload) {
    const input = fields(payload.tool_input);
    const roots = (Array.isArray(payload.workspace_roots) ? payload.workspace_roots : []).map(
      nativePath,
    );
    const file = nativePath(payload.file_path ?? input.file_path);
    const holdsFile = (root: string) =>
      file.startsWith(root) && /[\\/]/.test(file.charAt(root.length));
    const root = roots.find(holdsFile) ?? roots[0] ?? "";
    return resolvePath(root, nativePath(input.cwd) || nativePath(payload.cwd));
  },
  stamp: (payload) => text(payload.generation_id),
  read(name, payload, folder) {
    if (name === "sessionStart") return { kind: "start" };
    if (name === "preCompact") return { kind: "before-compaction" };
    if (name === "beforeSubmitPrompt") return { kind: "prompt", prompt: text(payload.prompt) };
    if (name === "afterFileEdit") return readFileEdit("after-edit", payload, folder);
    if (payload.tool_name === "Shell") return readShell(name, payload);
    if (payload.tool_name !== "Write") return OTHER;
    const input = fields(payload.tool_input);
    if (name === "preToolUse") return readFileEdit("before-edit", input, folder);
    return name === "postToolUse" ? readFileEdit("after-edit", input, folder) : OTHER;
  },
};

/** On Windows a root may come as a URL's path, `/c:/code`. */
function nativePath(value: unknown): string {
  return resolvePath("", text(value).replace(/^\/(?=[A-Za-z]:[\\/])/, ""));
}

function readShell(name: string, payload: Fields): Happening {
  const input = fields(payload.tool_input);
  if (name === "postToolUseFailure") {
    // The other kinds of failure are a timeout and a refusal: no result.
    const ranToEnd = (payload.failure_type ?? "error") === "error" && payload.is_interrupt !== true;
    return ranToEnd ? finished(input, text(payload.error_message), "failed") : OTHER;
  }
  if (name !== "postToolUse") return OTHER;
  const { output, stdout, stderr, exitCode } = readToolOutput(payload.tool_output);
  const result = Number.isInteger(exitCode) ? (exitCode as number) : "unknown";
  return finished(input, text(output) || joinOutput(stdout, stderr), result);
}

function readToolOutput(value: unknown): Fields {
  try {
    return fields(typeof value === "string" ? JSON.parse(value) : value);
  } catch {
    return { output: value };
  }
}
