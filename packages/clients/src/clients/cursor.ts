// Cursor cannot be run against a scripted model, so this follows its documentation alone.
import {
  type Fields,
  fields,
  finished,
  joinOutput,
  list,
  number,
  OTHER,
  parsed,
  prompted,
  resolvePath,
  text,
} from "../hooks/payload.ts";
import { readFileEdit } from "../hooks/replacements.ts";
import type { Client, Found, Hook } from "./descriptor.ts";

export const cursor: Client = {
  label: "Cursor",
  entryKeys: { type: "stdio" },
  project: { servers: [".cursor/mcp.json"], hooks: ".cursor/hooks.json", skills: ".cursor/skills" },
  editions: (at) => [
    at.edition(at.home(".cursor"), ["mcp.json"], { hooks: "hooks.json", skills: "skills" }),
  ],
  hooks: {
    setup: {
      subscriptions: [
        { event: "preToolUse", matcher: "Write", isToBlock: true, onlyToBlock: true },
        // `afterFileEdit` says what changed, but only `postToolUse` can tell the model.
        { event: "afterFileEdit" },
        { event: "postToolUse", matcher: "Write|Shell|MCP:.*" },
        { event: "postToolUseFailure", matcher: "Shell" },
        { event: "sessionStart" },
        { event: "preCompact" },
        { event: "beforeSubmitPrompt", isExtra: true },
        { event: "stop", isExtra: true },
        { event: "sessionEnd", isExtra: true },
      ],
      isFlat: true,
      handler: (command, timeout) => ({ command, timeout }),
    },
    alsoRuns: { hooksOf: "claude-code", isOwnPayload: (payload) => "cursor_version" in payload },
    // Through Claude Code's settings, its events may come with Claude Code's capitals.
    eventName: (payload) => text(payload.hook_event_name).replace(/^./, (c) => c.toLowerCase()),
    heard: ["postToolUse", "postToolUseFailure", "sessionStart", "stop"],
    source: (payload) => ({
      session: text(payload.conversation_id) || text(payload.session_id),
      folder: findFolder(payload),
      callId: text(payload.tool_use_id) || undefined,
      stamp: text(payload.generation_id),
    }),
    read,
    reply({ context, deny, goOn }, name) {
      if (deny) return { permission: "deny", agent_message: deny };
      if (goOn) return { followup_message: goOn };
      if (context) return { additional_context: context };
      return name === "beforeSubmitPrompt" ? { continue: true } : {};
    },
    // Before a tool, Cursor takes silence for a refusal. An unreadable event may be one before a
    // tool.
    needsReply: ["preToolUse", ""],
  },
};

function findFolder(payload: Fields): string {
  const input = fields(payload.tool_input);
  const roots = list(payload.workspace_roots).map(nativePath);
  const file = nativePath(payload.file_path ?? input.file_path);
  const holdsFile = (root: string): boolean =>
    file.startsWith(root) && /[\\/]/.test(file.charAt(root.length));
  const root = roots.find(holdsFile) ?? roots[0] ?? "";
  return resolvePath(root, nativePath(input.cwd) || nativePath(payload.cwd));
}

/** On Windows a root may come as a URL's path, `/c:/code`. */
function nativePath(value: unknown): string {
  return resolvePath("", text(value).replace(/^\/(?=[A-Za-z]:[\\/])/, ""));
}

/** Cursor names a tool without its server, so only these names are surely ours. */
const MAP_TOOLS = /^MCP:(\w+_mindmap|update_plan_status|map_architecture)$/;

function read({ name, payload, folder }: Hook): Found {
  if (name === "sessionStart") return { kind: "start", cause: "new" };
  if (name === "sessionEnd") return { kind: "end" };
  if (name === "preCompact") return { kind: "compaction" };
  if (name === "beforeSubmitPrompt") return prompted(text(payload.prompt));
  if (name === "stop") {
    const isHeard = payload.status === "completed";
    return { kind: "stop", isRetry: Boolean(payload.loop_count), isHeard };
  }
  if (name === "afterFileEdit") return readFileEdit("edit", payload, folder);
  const tool = text(payload.tool_name);
  const input = fields(payload.tool_input);
  if (tool === "Shell") return readShell(name, payload);
  if (tool === "Write" && name === "preToolUse") return readFileEdit("before-edit", input, folder);
  if (name !== "postToolUse") return OTHER;
  if (tool === "Write") return readFileEdit("edit", input, folder);
  const ours = MAP_TOOLS.exec(tool)?.[1];
  if (!ours) return OTHER;
  const [block] = list(fields(parsed(payload.tool_output)).content);
  const result = text(fields(block).text ?? payload.tool_output);
  return { kind: "tool", name: ours, input, result };
}

function readShell(name: string, payload: Fields): Found {
  const { command } = fields(payload.tool_input);
  const durationMs = number(payload.duration);
  // One call may be reported under both of these names.
  const id = text(payload.tool_use_id) || undefined;
  if (name === "postToolUseFailure") {
    // The other kinds of failure are a timeout and a refusal.
    const wasInterrupted = (payload.failure_type ?? "error") !== "error" || !!payload.is_interrupt;
    const output = text(payload.error_message);
    return { ...finished(command, { output, exitCode: 1, durationMs, wasInterrupted }), id };
  }
  if (name !== "postToolUse") return OTHER;
  const given = payload.tool_output;
  const result = fields(typeof given === "string" ? (parsed(given) ?? { output: given }) : given);
  const output = text(result.output) || joinOutput(result.stdout, result.stderr);
  return { ...finished(command, { output, exitCode: number(result.exitCode), durationMs }), id };
}
