import { readPatch } from "./patch.ts";
import { type Adapter, fields, finished, OTHER, readSessionEvent, text } from "./payload.ts";

export const codex: Adapter = {
  contextEvents: ["PreToolUse", "PostToolUse", "SessionStart", "UserPromptSubmit"],
  denyEvent: "PreToolUse",
  folder: (payload) => text(payload.cwd),
  stamp: (payload) => (typeof payload.prompt === "string" ? text(payload.turn_id) : ""),
  read(name, payload, folder) {
    if (name !== "PreToolUse" && name !== "PostToolUse") return readSessionEvent(name, payload);
    const input = fields(payload.tool_input);
    const { output, exitCode, running } = readResponse(text(payload.tool_response));
    if (payload.tool_name === "Bash" && name === "PostToolUse" && !running) {
      return finished(input, output, exitCode ?? "unknown");
    }
    if (payload.tool_name !== "apply_patch" || exitCode) return OTHER;
    const edits = readPatch(text(input.command), folder);
    if (edits.length === 0) return OTHER;
    return { kind: name === "PreToolUse" ? "before-edit" : "after-edit", edits };
  },
};

const HEADER =
  /^(?:(?:Chunk ID|Exit code|Wall time|Process (?:exited|running)|Original token count|Total output lines)[^\n]{0,80}\n){1,8}(?:Output:(?:\n|$))?/;

/** Some versions put a header before the output. Only there is an exit code the command's own. */
function readResponse(response: string): { output: string; exitCode?: number; running: boolean } {
  const header = HEADER.exec(response)?.[0] ?? "";
  const code = /^(?:Exit code:|Process exited with code) (-?\d{1,10})$/m.exec(header)?.[1];
  return {
    output: response.slice(header.length),
    exitCode: code === undefined ? undefined : Number(code),
    running: header.includes("Process running"),
  };
}
