import { readPatch } from "../hooks/patch.ts";
import {
  announced,
  fields,
  finished,
  lastEntry,
  number,
  OTHER,
  ownTools,
  readOwnTool,
  text,
  wholePlan,
} from "../hooks/payload.ts";
import {
  commonHandler,
  commonReply,
  commonSource,
  readSessionEvent,
  SESSION_EVENTS,
} from "./common-form.ts";
import type { Client, Found, Hook, JsonSetup } from "./descriptor.ts";
import type { Places } from "./places.ts";

const OURS = ownTools("mcp__", "__");
/** Not `agent_id`: a hook that names a field which its event lacks fails. */
const CALL = ["tool_name", "tool_input", "tool_use_id"];
/** Codex keeps at most 64 KiB of a command's output, and little is written after it. */
const TRANSCRIPT_BYTES = 512 * 1024;

const codexHome = (at: Places): string => at.env("CODEX_HOME") ?? at.home(".codex");

/** Codex notes each approved hook under its place in the file, with a hash of its settings. */
const trust: JsonSetup["trust"] = {
  advice: "Codex runs new or changed hooks only once you trust them: start it, and type /hooks.",
  of({ file, event, matcher, position, handler }, userConfig) {
    const event_name = event.replace(/\B[A-Z]/g, "_$&").toLowerCase();
    const state = fields(userConfig(["hooks", "state", [file, event_name, ...position].join(":")]));
    if (!state.trusted_hash || state.enabled === false) return "untrusted";
    const hooks = [handler.type === "command" ? { async: false, ...handler } : handler];
    const sorted = JSON.stringify({ event_name, hooks, matcher }, (_key, value) =>
      value?.constructor === Object
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value,
    );
    // Loaded here, as every hook loads this file and none needs it.
    const hash = process.getBuiltinModule("node:crypto").createHash("sha256").update(sorted);
    return state.trusted_hash === `sha256:${hash.digest("hex")}` ? "trusted" : "changed";
  },
};

export const codex: Client = {
  label: "Codex",
  syntax: "toml",
  serversKey: "mcp_servers",
  passesVariables: { key: "env_vars", own: ["CODEX_HOME"] },
  project: { servers: [".codex/config.toml"], hooks: ".codex/hooks.json", skills: ".codex/skills" },
  editions: (at) => [
    at.edition(codexHome(at), ["config.toml"], {
      hooks: "hooks.json",
      skills: "skills",
      sessions: "sessions",
    }),
  ],
  hooks: {
    setup: {
      subscriptions: [
        {
          event: "PreToolUse",
          matcher: "^apply_patch$",
          servedMatcher: "^(apply_patch|Bash)$",
          fields: CALL,
          isToBlock: true,
        },
        {
          event: "PostToolUse",
          matcher: `^(apply_patch|Bash|update_plan|.*wait_agent|${OURS})$`,
          fields: [...CALL, "tool_response", "transcript_path"],
        },
        ...SESSION_EVENTS,
      ],
      handler: commonHandler,
      server: {
        isModelCall: (meta) => "callId" in meta,
        // A subagent has a thread of its own, in its parent's session.
        payloadOf: (input, { threadId }) =>
          threadId === input.session_id ? input : { agent_id: threadId, ...input },
      },
      trust,
    },
    ownFolders: (at) => [at.join(codexHome(at), "sessions")],
    // Some versions reject context before a tool. The model would read it after the edit anyway.
    heard: ["PostToolUse", "SessionStart", "UserPromptSubmit", "Stop"],
    source: (payload) => ({
      ...commonSource(payload),
      stamp: payload.hook_event_name === "UserPromptSubmit" ? text(payload.turn_id) : "",
    }),
    read,
    // It takes 2,500 tokens, and counts four bytes as one.
    maxReplyBytes: 10_000,
    reply: commonReply,
  },
};

function read(hook: Hook): Found {
  const { name, payload, folder } = hook;
  const tool = text(payload.tool_name);
  const input = fields(payload.tool_input);
  if (tool === "") return readSessionEvent(hook);
  if (tool === "apply_patch" && !readResponse(text(payload.tool_response)).exitCode) {
    return readPatch(name === "PreToolUse" ? "before-edit" : "edit", text(input.command), folder);
  }
  if (name !== "PostToolUse") return tool === "Bash" ? announced(input.command) : OTHER;
  if (tool === "Bash") return readShell(hook);
  if (tool === "update_plan") return wholePlan(input.plan, "step");
  return readOwnTool(OURS, tool, input, payload.tool_response);
}

/** The payload has no exit code, and only what a slow command printed since it was last polled. */
function readShell({ payload, readTail }: Hook): Found {
  const { command } = fields(payload.tool_input);
  const transcript = readTail(text(payload.transcript_path), TRANSCRIPT_BYTES);
  const id = `"id":${JSON.stringify(payload.tool_use_id)}`;
  const item = fields(fields(lastEntry(transcript, '"CommandExecution"', id).payload).item);
  const exitCode = number(item.exit_code);
  if (exitCode === undefined) {
    const { isRunning, ...result } = readResponse(text(payload.tool_response));
    // With no such items at all, as in older versions, the payload is all that there is to go by.
    const isCut =
      transcript?.includes('"CommandExecution"') || result.output.startsWith("Warning: truncated");
    return isRunning ? OTHER : finished(command, { ...result, isCut });
  }
  const output = text(item.aggregated_output);
  const { secs, nanos } = fields(item.duration);
  return finished(command, {
    output,
    exitCode,
    durationMs: Math.ceil((number(secs) ?? 0) * 1000 + (number(nanos) ?? 0) / 1e6),
    isCut: output.includes("... command output truncated"),
  });
}

const HEADER =
  /^(?:(?:Chunk ID|Exit code|Wall time|Process (?:exited|running)|Original token count|Total output lines)[^\n]{0,80}\n){1,8}(?:Output:(?:\n|$))?/;

/** Some versions put a header before the output. Only there is an exit code the command's own. */
function readResponse(response: string): { output: string; exitCode?: number; isRunning: boolean } {
  const header = HEADER.exec(response)?.[0] ?? "";
  const code = /^(?:Exit code:|Process exited with code) (-?\d{1,10})$/m.exec(header)?.[1];
  return {
    output: response.slice(header.length),
    exitCode: code === undefined ? undefined : Number(code),
    isRunning: header.includes("Process running"),
  };
}
