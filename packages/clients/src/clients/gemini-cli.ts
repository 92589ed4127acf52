import { dirname } from "node:path";
import {
  type Fields,
  fields,
  finished,
  lastEntry,
  list,
  OTHER,
  ownTools,
  prompted,
  readOwnTool,
  resolvePath,
  text,
  wholePlan,
} from "../hooks/payload.ts";
import { readFileEdit } from "../hooks/replacements.ts";
import { commonHandler, commonReply, commonSource, readSessionEvent } from "./common-form.ts";
import type { Client, Found, Hook, Reading } from "./descriptor.ts";
import type { Places } from "./places.ts";

const EDITS = ["replace", "write_file"];
const SHELL = "run_shell_command";
const OURS = ownTools("mcp_", "_");
/** Several model turns, even with large tool results. */
const TRANSCRIPT_BYTES = 512 * 1024;
/** By default the history is compressed at half of the models' window of 2^20 tokens. */
const COMPRESSED_AT = 2 ** 19;
/** Compression keeps a summary and about a third of the history. */
const SHRUNK_TO = 0.7;

const geminiHome = (at: Places): string =>
  at.join(at.env("GEMINI_CLI_HOME") ?? at.home(), ".gemini");

export const geminiCli: Client = {
  label: "Gemini CLI",
  syntax: "json-with-comments",
  project: {
    servers: [".gemini/settings.json"],
    hooks: ".gemini/settings.json",
    skills: ".gemini/skills",
  },
  editions(at) {
    const folder = geminiHome(at);
    const others = { hooks: "settings.json", skills: "skills", sessions: "tmp" };
    const edition = at.edition(folder, ["settings.json"], others);
    // Antigravity makes this folder too.
    const onlyAntigravity =
      at.hasAny(folder, "config", "antigravity") && !at.hasAny(folder, "settings.json", "tmp");
    return [{ ...edition, present: edition.present && !onlyAntigravity }];
  },
  hooks: {
    setup: {
      subscriptions: [
        { event: "BeforeTool", matcher: `^(${EDITS.join("|")})$`, isToBlock: true },
        // Every tool, so that the brief follows a compression whatever the agent does next.
        { event: "AfterTool", matcher: ".*" },
        { event: "SessionStart" },
        // The automatic one comes before every model turn, whether or not anything is compressed.
        { event: "PreCompress", matcher: "manual" },
        { event: "BeforeAgent" },
        { event: "AfterAgent", isExtra: true },
        { event: "SessionEnd", isExtra: true },
      ],
      handler: (command, seconds) => commonHandler(command, seconds * 1000),
    },
    ownFolders: (at) => [at.join(geminiHome(at), "tmp")],
    heard: ["AfterTool", "SessionStart", "BeforeAgent", "AfterAgent"],
    source(payload) {
      const below = payload.tool_name === SHELL ? fields(payload.tool_input).dir_path : "";
      return { ...commonSource(payload), folder: resolvePath(text(payload.cwd), text(below)) };
    },
    read,
    // The agent may read its project's temporary folder, which holds `chats`.
    escapesBrackets: {
      readableFolder: ({ transcript_path }) => dirname(dirname(text(transcript_path))),
    },
    reply: ({ deny, ...said }, name) =>
      deny ? { decision: "deny", reason: deny } : commonReply(said, name),
  },
};

function read(hook: Hook): Reading {
  const { name, payload, folder } = hook;
  if (name === "PreCompress") return payload.trigger === "manual" ? { kind: "compaction" } : [];
  if (name === "AfterAgent") return { kind: "stop", isRetry: payload.stop_hook_active === true };
  if (name === "BeforeTool" && EDITS.includes(text(payload.tool_name))) {
    return readFileEdit("before-edit", fields(payload.tool_input), folder, { isLoose: true });
  }
  if (name !== "AfterTool" && name !== "BeforeAgent") return readSessionEvent(hook);

  const transcript = hook.readTail(text(payload.transcript_path), TRANSCRIPT_BYTES) ?? "";
  if (name === "BeforeAgent") {
    // A headless run puts what we said at its start before the prompt.
    const prompt = text(payload.prompt).replace(/^<hook_context>.*?<\/hook_context>\s*/s, "");
    return [prompted(prompt), ...findCompression(transcript, true)];
  }
  const turn = lastEntry(transcript, '"type":"gemini"');
  const subagent = findSubagent(turn, payload);
  if (subagent) return { ...readTool(hook), subagent };
  const durationMs = Date.parse(text(payload.timestamp)) - Date.parse(text(turn.timestamp));
  return [readTool(hook, durationMs || undefined), ...findCompression(transcript, false)];
}

/**
 * A subagent's payloads look like the main agent's. But the transcript is the main agent's alone,
 * so a call that is not in its latest turn belongs to the subagent that this turn started.
 */
function findSubagent(turn: Fields, { tool_name, tool_input }: Fields): string | undefined {
  const calls = list(turn.toolCalls).map(fields);
  const input = JSON.stringify(tool_input);
  const isOwn = ({ name, args }: Fields): boolean =>
    name === tool_name && (name === "invoke_agent" || JSON.stringify(args) === input);
  if (calls.some(isOwn)) return undefined;
  return text(calls.find(({ name }) => name === "invoke_agent")?.id) || undefined;
}

/**
 * No event follows a compression, but the sizes of the requests show one. What we say now is added
 * after a compression that is about to happen, so that one is foretold. Under a threshold of the
 * user's own it is seen one request later. Both get the same id, and so count once.
 */
function findCompression(transcript: string, isAtPrompt: boolean): Found[] {
  const counts = transcript.matchAll(/"tokens":\{"input":([1-9]\d{0,9})/g);
  const sizes = Array.from(counts, (match) => Number(match[1]));
  // A message is logged again each time that it changes.
  const latest = sizes.at(-1) ?? 0;
  const previous = sizes.findLast((size) => size !== latest) ?? 0;
  // History is cut only at a prompt, so a full one may stay as it is until the next.
  const isDue = latest >= COMPRESSED_AT && (isAtPrompt || previous < COMPRESSED_AT);
  if (!isDue && latest >= previous * SHRUNK_TO) return [];
  return [{ kind: "compaction", id: `compressed at ${isDue ? latest : previous}` }];
}

function readTool({ payload, folder }: Hook, durationMs?: number): Found {
  const tool = text(payload.tool_name);
  const input = fields(payload.tool_input);
  const response = fields(payload.tool_response);
  if (tool === SHELL) return readShell(input, response, durationMs);
  // What is said to a subagent that has finished reaches nobody.
  if (tool === "complete_task") return { kind: "subagent", phase: "stop", isHeard: false };
  if (response.error) return OTHER;
  const shown = fields(response.returnDisplay);
  if (EDITS.includes(tool)) {
    // In plan mode, the file is not where the input says.
    const placed = { ...input, file_path: shown.filePath ?? input.file_path };
    return readFileEdit("edit", placed, folder, { original: shown.originalContent });
  }
  if (tool === "write_todos") return wholePlan(input.todos, "description");
  if (tool.startsWith("tracker_")) return readTracker(tool, input, shown.todos);
  return readOwnTool(OURS, tool, input, response.returnDisplay);
}

/** Each of the tracker's tools shows the list, with entries such as `task: Title (d8883b)`. */
function readTracker(tool: string, input: Fields, todos: unknown): Found {
  if (!/create|update|dependency/.test(tool) || !Array.isArray(todos)) return OTHER;
  const entries = todos.map(fields).flatMap(({ description, status }) => {
    const [, title, id] = /^\s*\w+: (.*) \((\w+)\)$/s.exec(text(description)) ?? [];
    return id ? { id, title, status } : [];
  });
  const plan = wholePlan(entries, "title");
  const waiting = plan.kind === "plan" && plan.items.find(({ id }) => id === input.taskId);
  if (waiting && input.dependencyId) waiting.dependsOn = [text(input.dependencyId)];
  return plan;
}

/** The lines that follow the output, last first. Each is there only when it has a value. */
const TRAILER = ["Process Group PGID: ", "Background PIDs: ", "Signal: ", "Exit Code: "];

function readShell({ command }: Fields, response: Fields, durationMs?: number): Found {
  let report = text(response.llmContent).trim();
  if (report.startsWith("<untrusted_context>") && report.endsWith("</untrusted_context>")) {
    report = report.slice("<untrusted_context>".length, -"</untrusted_context>".length).trim();
  }
  // A cancelled, timed-out or background command gets a sentence in place of this report.
  if (!report.startsWith("Output: ")) {
    return finished(command, { output: "", durationMs, wasInterrupted: true });
  }
  const [, , signal, code] = TRAILER.map((label) => {
    const lastLine = report.lastIndexOf("\n");
    if (!report.startsWith(label, lastLine + 1)) return undefined;
    const value = report.slice(lastLine + 1 + label.length);
    report = report.slice(0, lastLine);
    return value;
  });
  const exitCode = Number(code ?? (response.error ? 1 : 0));
  return finished(command, {
    output: report === "Output: (empty)" ? "" : report.slice("Output: ".length),
    exitCode: Number.isInteger(exitCode) ? exitCode : undefined,
    durationMs,
    wasInterrupted: signal !== undefined,
  });
}
