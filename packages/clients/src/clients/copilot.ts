import { tmpdir } from "node:os";
import { readPatch } from "../hooks/patch.ts";
import {
  announced,
  fields,
  finished,
  OTHER,
  ownTools,
  readOwnTool,
  text,
} from "../hooks/payload.ts";
import { readFileEdit } from "../hooks/replacements.ts";
import { commonSource, readSessionEvent } from "./common-form.ts";
import type { Client, Found, Hook } from "./descriptor.ts";

// With events that are named in capitals, Copilot CLI gives its tools Claude Code's names.
const EDITS = "Edit|Write|apply_patch";
const SHELLS = "Bash|read_bash|powershell|read_powershell";
const OURS = ownTools("", "-");

export const copilot: Client = {
  label: "Copilot CLI",
  syntax: "json",
  entryKeys: { type: "local", tools: ["*"] },
  editions: (at) => [
    at.edition(at.env("COPILOT_HOME") ?? at.home(".copilot"), ["mcp-config.json"], {
      hooks: "hooks/hindbrain.json",
      skills: "skills",
      sessions: "session-state",
    }),
  ],
  hooks: {
    setup: {
      subscriptions: [
        { event: "PreToolUse", matcher: `${EDITS}|Bash` },
        { event: "PostToolUse", matcher: `${EDITS}|${SHELLS}|Agent|${OURS}` },
        ...["SessionStart", "UserPromptSubmit", "PreCompact"].map((event) => ({ event })),
        ...["Stop", "SubagentStop", "SessionEnd"].map((event) => ({ event })),
      ],
      isFlat: true,
      handler: (command, timeoutSec) => ({ type: "command", command, timeoutSec }),
    },
    // It has no folder of its own for long output. `SAVED` admits only its own files there.
    ownFolders: () => [tmpdir()],
    // Those in a project's `.claude/settings.json`.
    alsoRuns: {
      hooksOf: "claude-code",
      isOwnPayload: ({ timestamp, transcript_path: path }) =>
        timestamp !== undefined && (path === undefined || text(path).includes("session-state")),
    },
    heard: ["PreToolUse", "PostToolUse", "SessionStart", "UserPromptSubmit", "Stop"],
    // A subagent has a session id of its own.
    source: (payload) => ({
      ...commonSource(payload),
      session: text(payload.parent_agent_id) || text(payload.session_id),
    }),
    read,
    reply({ context, deny, goOn }) {
      if (deny) return { permissionDecision: "deny", permissionDecisionReason: deny };
      if (goOn) return { decision: "block", reason: goOn };
      return context ? { additionalContext: context } : {};
    },
  },
};

function read(hook: Hook): Found {
  const { name, payload, folder } = hook;
  const tool = text(payload.tool_name);
  const input = fields(payload.tool_input);
  if (tool === "") return readSessionEvent(hook);
  const isBefore = name === "PreToolUse";
  const result = fields(payload.tool_result);
  if (!isBefore && result.result_type !== "success") return OTHER;
  const printed = text(result.text_result_for_llm);
  if (SHELLS.split("|").includes(tool)) {
    return isBefore ? announced(input.command) : readShell(hook, printed);
  }
  if (!EDITS.split("|").includes(tool)) {
    return isBefore ? OTHER : readOwnTool(OURS, tool, input, printed);
  }
  const kind = isBefore ? "before-edit" : "edit";
  // GPT models edit with a patch.
  const patch = text(payload.tool_input) || text(input.input);
  if (patch !== "") return readPatch(kind, patch, folder);
  const { path: file_path, old_str: old_string, new_str: new_string, file_text: content } = input;
  // `Write` only makes new files.
  const original = tool === "Write" ? "" : undefined;
  return readFileEdit(kind, { file_path, old_string, new_string, content }, folder, { original });
}

const SAVED =
  /^Output too large[^\n]{0,60} Saved to: ([^\n]*[\\/]\d+-copilot-tool-output-[\w-]+\.txt)\n/;
const ENDED = /\n?<shellId: (\S+) completed with exit code (-?\d{1,10})>$/;

/** A slow command goes to the background, and the agent reads on by its shell's id. */
function readShell({ payload, readTail }: Hook, printed: string): Found {
  const command = text(fields(payload.tool_input).command);
  const lastLine = printed.slice(printed.lastIndexOf("\n") + 1);
  const shell = /^<.*shellId: ([^\s>]+)/.exec(lastLine)?.[1];
  const code = ENDED.exec(lastLine)?.[2];
  if (code === undefined) {
    if (shell && command) return { kind: "before-command", command, callId: `shell ${shell}` };
    return finished(command, { output: printed });
  }
  const saved = SAVED.exec(printed)?.[1];
  const whole = saved && readTail(saved);
  const result = {
    output: (whole ?? printed).replace(ENDED, ""),
    exitCode: Number(code),
    isCut: saved !== undefined && whole === undefined,
  };
  if (command !== "") return finished(command, result);
  // Each read gives only what is new.
  return { kind: "command", command, callId: `shell ${shell}`, ...result, isCut: true };
}
