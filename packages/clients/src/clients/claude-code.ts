import { tmpdir } from "node:os";
import {
  announced,
  type Fields,
  fields,
  finished,
  joinOutput,
  list,
  number,
  OTHER,
  ownTools,
  parsed,
  planStatus,
  readOwnTool,
  text,
  wholePlan,
} from "../hooks/payload.ts";
import { readFileEdit } from "../hooks/replacements.ts";
import {
  commonHandler,
  commonReply,
  commonSource,
  readSessionEvent,
  SESSION_EVENTS,
} from "./common-form.ts";
import type { Client, Found, Hook, Reading } from "./descriptor.ts";
import type { Places } from "./places.ts";

const EDITS = "Edit|Write|MultiEdit";
const SHELLS = "Bash|PowerShell";
const OURS = ownTools("mcp__", "__");
const CALL = ["agent_id", "tool_name", "tool_input", "tool_use_id"];

const configFolder = (at: Places): string => at.env("CLAUDE_CONFIG_DIR") ?? at.home(".claude");

export const claudeCode: Client = {
  label: "Claude Code",
  syntax: "json",
  privateEntries: {
    key: "projects",
    removeWith: (server) => `claude mcp remove ${server} --scope local`,
  },
  project: { servers: [".mcp.json"], hooks: ".claude/settings.json", skills: ".claude/skills" },
  editions(at) {
    const others = { hooks: "settings.json", skills: "skills", sessions: "projects" };
    const edition = at.edition(configFolder(at), [""], others);
    const servers = at.join(at.env("CLAUDE_CONFIG_DIR") ?? at.home(), ".claude.json");
    return [{ ...edition, servers, present: edition.present || at.machine.exists(servers) }];
  },
  hooks: {
    setup: {
      subscriptions: [
        { event: "PreToolUse", matcher: EDITS, servedMatcher: `${EDITS}|${SHELLS}`, fields: CALL },
        {
          event: "PostToolUse",
          matcher: `^(${EDITS}|NotebookEdit|${SHELLS}|Agent|TaskCreate|TaskUpdate|TodoWrite|${OURS})$`,
          fields: [...CALL, "tool_response", "duration_ms"],
        },
        {
          event: "PostToolUseFailure",
          matcher: SHELLS,
          fields: [...CALL, "error", "is_interrupt", "duration_ms"],
        },
        ...SESSION_EVENTS,
      ],
      handler: commonHandler,
      server: {
        isModelCall: (meta) => "claudecode/toolUseId" in meta,
        // Every field arrives as a string.
        payloadOf(input) {
          const keys = ["tool_input", "tool_response", "is_interrupt", "duration_ms"];
          const values = keys.map((key) => [key, parsed(input[key]) ?? input[key]]);
          return { ...input, ...Object.fromEntries(values) };
        },
      },
    },
    ownFolders(at) {
      const temporary = [at.env("CLAUDE_CODE_TMPDIR") ?? tmpdir(), "/tmp"];
      const names = ["claude", `claude-${process.getuid?.()}`];
      const own = temporary.flatMap((folder) => names.map((name) => at.join(folder, name)));
      return [at.join(configFolder(at), "projects"), ...own];
    },
    heard: [
      "PreToolUse",
      "PostToolUse",
      "PostToolUseFailure",
      "SessionStart",
      "UserPromptSubmit",
      "Stop",
    ],
    source: (payload) => ({
      ...commonSource(payload),
      stamp: payload.hook_event_name === "UserPromptSubmit" ? text(payload.prompt_id) : "",
    }),
    read,
    reply: commonReply,
  },
};

function read(hook: Hook): Reading {
  const { name, payload, folder } = hook;
  const tool = text(payload.tool_name);
  const input = fields(payload.tool_input);
  if (text(payload.prompt).startsWith("<task-notification>")) return readBackgroundEnds(hook);
  if (tool === "") return readSessionEvent(hook);
  if (SHELLS.split("|").includes(tool)) return readShell(hook);
  const isEdit = EDITS.split("|").includes(tool);
  if (name === "PreToolUse" && isEdit) return readFileEdit("before-edit", input, folder);
  if (name !== "PostToolUse") return OTHER;

  const response = fields(payload.tool_response);
  // A missing original means a new file only if the client says that it made one.
  const original = response.type === "create" ? "" : response.originalFile;
  if (isEdit) return readFileEdit("edit", input, folder, { original });
  if (tool === "NotebookEdit") {
    return readFileEdit("edit", { file_path: input.notebook_path }, folder);
  }
  if (tool === "TodoWrite") return wholePlan(input.todos, "content");
  if (tool === "TaskCreate") return changedTask(fields(response.task).id, input, "pending");
  if (tool === "TaskUpdate" && response.success) return changedTask(input.taskId, input);
  return readOwnTool(OURS, tool, input, payload.tool_response);
}

function changedTask(id: unknown, input: Fields, status = input.status): Found {
  const blockers = list(input.addBlockedBy).map(text);
  const task = {
    id: text(id),
    title: text(input.subject) || undefined,
    status: planStatus(status),
    dependsOn: blockers.length > 0 ? blockers : undefined,
  };
  const blocked = list(input.addBlocks).map((other) => ({ id: text(other), dependsOn: [task.id] }));
  return task.id === "" ? OTHER : { kind: "plan", items: [task, ...blocked], isWhole: false };
}

function readShell({ name, payload, readTail }: Hook): Found {
  const { command } = fields(payload.tool_input);
  const durationMs = number(payload.duration_ms);
  if (name === "PostToolUseFailure") {
    const error = text(payload.error);
    // Without this line, the command was refused or never came to an end.
    const exit = /^Exit code (-?\d{1,10})(?:\r?\n|$)/.exec(error);
    const output = error.slice(exit?.[0].length);
    if (!exit || payload.is_interrupt === true) {
      return finished(command, { output, durationMs, wasInterrupted: true });
    }
    // The client keeps no whole copy of a failed command's output.
    const isCut = /\.\.\. \[\d+ characters truncated\] \.\.\./.test(output);
    return finished(command, { output, exitCode: Number(exit[1]), durationMs, isCut });
  }
  if (name === "PreToolUse") return announced(command);
  const response = fields(payload.tool_response);
  if (name !== "PostToolUse") return OTHER;
  if (response.backgroundTaskId) return { kind: "before-command", command: text(command) };
  const saved = text(response.persistedOutputPath);
  const whole = readTail(saved);
  return finished(command, {
    output: whole ?? joinOutput(response.stdout, response.stderr),
    // The client also calls it a success when `grep` finds nothing, and the like.
    exitCode: response.returnCodeInterpretation ? undefined : 0,
    durationMs,
    isCut: saved !== "" && whole === undefined,
    wasInterrupted: response.interrupted === true,
  });
}

/** A background command's end comes as a prompt, which names the call that started it. */
function readBackgroundEnds({ payload, readTail }: Hook): Found[] {
  const notices = text(payload.prompt).split("<task-notification>").slice(1);
  return notices.map((notice) => {
    const tag = (name: string): string => new RegExp(`<${name}>([^<]*)<`).exec(notice)?.[1] ?? "";
    const callId = tag("tool-use-id");
    if (callId === "" || !tag("summary").startsWith("Background command")) return OTHER;
    const output = readTail(tag("output-file"));
    const code = /exit code (-?\d{1,10})\)?<\/summary>/.exec(notice)?.[1];
    return {
      kind: "command",
      command: "",
      callId,
      id: `${callId}:ended`,
      output: output?.replace(/\n\[exited with code -?\d+\]\s*$/, "") ?? "",
      exitCode: code === undefined ? undefined : Number(code),
      isCut: output === undefined,
      wasInterrupted: code === undefined,
    };
  });
}
