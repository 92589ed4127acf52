import {
  fields,
  finished,
  number,
  OTHER,
  ownTools,
  prompted,
  readOwnTool,
  resolvePath,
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
import type { Client, Found, Hook } from "./descriptor.ts";
import type { Places } from "./places.ts";

const EDITS = "edit|write_file";
const SHELL = "run_shell_command";
const OURS = ownTools("mcp__", "__");

const qwenHome = (at: Places): string => at.env("QWEN_HOME") ?? at.home(".qwen");
const temporary = (at: Places): string =>
  at.join(at.env("QWEN_RUNTIME_DIR") ?? qwenHome(at), "tmp");

export const qwen: Client = {
  label: "Qwen Code",
  syntax: "json-with-comments",
  project: {
    servers: [".qwen/settings.json"],
    hooks: ".qwen/settings.json",
    skills: ".qwen/skills",
  },
  editions: (at) => [
    at.edition(qwenHome(at), ["settings.json"], {
      hooks: "settings.json",
      skills: "skills",
      sessions: "projects",
    }),
  ],
  hooks: {
    setup: {
      subscriptions: [
        { event: "PreToolUse", matcher: `^(${EDITS})$` },
        { event: "PostToolUse", matcher: `^(${EDITS}|${SHELL}|todo_write|${OURS})$` },
        { event: "PostToolUseFailure", matcher: `^${SHELL}$` },
        ...SESSION_EVENTS,
      ],
      handler: commonHandler,
    },
    ownFolders: (at) => [temporary(at)],
    heard: ["PostToolUse", "PostToolUseFailure", "SessionStart", "UserPromptSubmit", "Stop"],
    source(payload) {
      const below = payload.tool_name === SHELL ? fields(payload.tool_input).directory : "";
      return { ...commonSource(payload), folder: resolvePath(text(payload.cwd), text(below)) };
    },
    read,
    escapesBrackets: { readableFolder: (_payload, at) => temporary(at) },
    reply: commonReply,
  },
};

function read(hook: Hook): Found {
  const { name, payload, folder } = hook;
  const tool = text(payload.tool_name);
  const input = fields(payload.tool_input);
  if (name === "UserPromptSubmit" && !payload.agent_id) {
    // It comes before every request, mostly with no text, or with a notification in tags.
    const prompt = text(payload.prompt);
    return prompted(text(payload.submitted_prompt) || (prompt.startsWith("<") ? "" : prompt));
  }
  if (tool === "") return readSessionEvent(hook);
  const isEdit = EDITS.split("|").includes(tool);
  if (name === "PreToolUse") {
    return isEdit ? readFileEdit("before-edit", input, folder, { isLoose: true }) : OTHER;
  }
  if (tool === SHELL) return readShell(hook);
  if (name !== "PostToolUse") return OTHER;
  const { llmContent, returnDisplay } = fields(payload.tool_response);
  const original = fields(returnDisplay).originalContent;
  if (isEdit) return readFileEdit("edit", input, folder, { original });
  if (tool === "todo_write") return wholePlan(input.todos, "content");
  return readOwnTool(OURS, tool, input, llmContent);
}

const SAVED = /^Tool output was too large.*\n.*saved to: (.+)/;
const TRAILER = /\nError: .*\nExit Code: (-?\d{1,10})\nSignal: (.*)\nProcess Group PGID: /g;

/** A command that exits with an error comes as a failure, with the same report. */
function readShell({ payload, readTail }: Hook): Found {
  const { command } = fields(payload.tool_input);
  const durationMs = number(payload.duration_ms);
  const given = text(payload.error) || text(fields(payload.tool_response).llmContent);
  const saved = SAVED.exec(given)?.[1];
  const whole = saved && readTail(saved);
  const report = whole ?? given;
  const end = [...report.matchAll(TRAILER)].at(-1);
  if (!end) return finished(command, { output: "", durationMs, wasInterrupted: true });
  const output = report.slice(report.indexOf("\nOutput: ") + "\nOutput: ".length, end.index);
  return finished(command, {
    output: output === "(empty)" ? "" : output,
    exitCode: Number(end[1]),
    durationMs,
    isCut: saved !== undefined && whole === undefined,
    wasInterrupted: !["(none)", "0"].includes(end[2]!),
  });
}
