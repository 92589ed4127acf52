import type { Happening } from "./events.ts";
import {
  type Adapter,
  type Fields,
  fields,
  finished,
  OTHER,
  type ReadTail,
  resolvePath,
  text,
} from "./payload.ts";
import { readFileEdit } from "./replacements.ts";

const EDIT_TOOLS = ["replace", "write_file"];
const SHELL_TOOL = "run_shell_command";

export const geminiCli: Adapter = {
  contextEvents: ["AfterTool", "SessionStart", "BeforeAgent"],
  denyEvent: "BeforeTool",
  folder(payload) {
    const below = payload.tool_name === SHELL_TOOL ? fields(payload.tool_input).dir_path : "";
    return resolvePath(text(payload.cwd), text(below));
  },
  stamp: (payload) => text(payload.timestamp),
  read(name, payload, folder, readTail) {
    if (name === "SessionStart") return { kind: "start" };
    if (name === "PreCompress") return readCompression(payload, readTail);
    if (name === "BeforeAgent") return { kind: "prompt", prompt: text(payload.prompt) };
    const input = fields(payload.tool_input);
    const response = fields(payload.tool_response);
    if (name === "AfterTool" && payload.tool_name === SHELL_TOOL) return readShell(input, response);
    if (!EDIT_TOOLS.includes(text(payload.tool_name))) return OTHER;
    if (name === "BeforeTool") return readFileEdit("before-edit", input, folder);
    if (name !== "AfterTool" || response.error) return OTHER;
    return readFileEdit(
      "after-edit",
      input,
      folder,
      fields(response.returnDisplay).originalContent,
    );
  },
};

/** Compression keeps a summary and about a third of the history. */
const SHRUNK_TO = 0.7;

/**
 * `PreCompress` comes before every model turn, as Gemini CLI sends it before it checks whether the
 * history is long enough. What shows a real compression is that the next prompt is smaller.
 */
function readCompression(payload: Fields, readTail: ReadTail): Happening {
  const transcript =
    payload.trigger === "auto" ? readTail(text(payload.transcript_path)) : undefined;
  if (transcript === undefined) return { kind: "before-compaction" };
  const counts = transcript.matchAll(/"tokens":\{"input":([1-9]\d{0,9})/g);
  const sizes = Array.from(counts, (match) => Number(match[1]));
  // A message is logged again each time that it changes.
  const latest = sizes.at(-1) ?? 0;
  const previous = sizes.findLast((size) => size !== latest) ?? 0;
  return latest < previous * SHRUNK_TO ? { kind: "before-compaction" } : OTHER;
}

/** The lines that follow the output, last first. Each is there only when it has a value. */
const TRAILER = ["Process Group PGID: ", "Background PIDs: ", "Signal: ", "Exit Code: "];

function readShell(input: Fields, response: Fields): Happening {
  let report = text(response.llmContent).trim();
  if (report.startsWith("<untrusted_context>") && report.endsWith("</untrusted_context>")) {
    report = report.slice("<untrusted_context>".length, -"</untrusted_context>".length).trim();
  }
  // A cancelled, timed-out or refused command gets a sentence in place of this report.
  if (input.is_background === true || !report.startsWith("Output: ")) return OTHER;
  const [, , signal, code] = TRAILER.map((label) => {
    const lastLine = report.lastIndexOf("\n");
    if (!report.startsWith(label, lastLine + 1)) return undefined;
    const value = report.slice(lastLine + 1 + label.length);
    report = report.slice(0, lastLine);
    return value;
  });
  if (signal !== undefined) return OTHER;
  const output = report === "Output: (empty)" ? "" : report.slice("Output: ".length);
  if (code === undefined) return finished(input, output, response.error ? "failed" : "succeeded");
  return finished(input, output, /^-?\d{1,10}$/.test(code) ? Number(code) : "unknown");
}
