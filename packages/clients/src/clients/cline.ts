import { readPatch } from "../hooks/patch.ts";
import {
  type Fields,
  fields,
  finished,
  list,
  number,
  OTHER,
  ownTools,
  parsed,
  prompted,
  readOwnTool,
  text,
} from "../hooks/payload.ts";
import { readFileEdit } from "../hooks/replacements.ts";
import { joinCommand } from "../install/shell-command.ts";
import type { Client, Found, Hook, Reading } from "./descriptor.ts";
import type { Places } from "./places.ts";

/** Not `PreToolUse`: its only way to refuse an edit ends the whole task. */
const EVENTS = ["TaskStart", "TaskResume", "PostToolUse", "TaskComplete", "TaskCancel"];
const OURS = ownTools("", "__");
const SERVERS = "settings/cline_mcp_settings.json";

const clineHome = (at: Places): string => at.env("CLINE_DIR") ?? at.home(".cline");
const dataFolder = (at: Places): string =>
  at.env("CLINE_DATA_DIR") ?? at.join(clineHome(at), "data");

export const cline: Client = {
  label: "Cline",
  editions: (at) => [
    {
      ...at.edition(dataFolder(at), [SERVERS], { sessions: "sessions" }),
      present: at.machine.exists(at.env("CLINE_DATA_DIR") ?? clineHome(at)),
      hooks: at.join(clineHome(at), "hooks"),
      skills: at.join(clineHome(at), "skills"),
    },
    at.edition(at.editorExtension("saoudrizwan.claude-dev"), [SERVERS]),
  ],
  hooks: {
    setup: {
      // Cline runs every file that has an event's name, so the ending leaves the user's own alone.
      scripts({ words, mark, platform }) {
        const command = joinCommand(words, platform);
        const [ending, script] =
          platform === "win32"
            ? ["ps1", `# ${mark}\n${command}\n`]
            : ["sh", `#!/bin/sh\n# ${mark}\nexec ${command}\n`];
        return Object.fromEntries(EVENTS.map((event) => [`${event}.${ending}`, script]));
      },
    },
    ownFolders: (at) => [at.join(dataFolder(at), "sessions")],
    eventName: (payload) => text(payload.hookName),
    // Cline does not wait for the replies to its other hooks.
    heard: ["tool_result"],
    source: (payload) => ({
      session: sessionOf(payload),
      folder: text(list(payload.workspaceRoots)[0]),
      subagent: payload.parent_agent_id ? text(payload.agent_id) : undefined,
      callId: text(fields(payload.tool_result).id) || undefined,
      stamp: text(payload.timestamp),
    }),
    read,
    reply: ({ context }) => (context ? { contextModification: context } : {}),
  },
};

function sessionOf(payload: Fields): string {
  return text(fields(payload.sessionContext).rootSessionId) || text(payload.taskId);
}

function read(hook: Hook): Reading {
  const { name, payload } = hook;
  if (name === "tool_result") {
    const opensTurn = payload.iteration === 1 && !payload.parent_agent_id;
    return [
      opensTurn ? readPrompt(hook) : [],
      readTool(fields(payload.tool_result), hook.folder),
    ].flat();
  }
  const starts = name === "agent_start" || name === "agent_resume";
  if (!starts && name !== "agent_end" && name !== "agent_abort") return OTHER;
  if (payload.parent_agent_id) return { kind: "subagent", phase: starts ? "start" : "stop" };
  if (!starts) return { kind: "stop" };
  // This comes with every prompt. With one id for all, only the first starts the session.
  const cause = name === "agent_start" ? "new" : "resume";
  return { kind: "start", cause, id: name };
}

/** No event has the prompt. It is saved with the model's first answer, and so read after a tool. */
function readPrompt({ payload, at, readTail }: Hook): Found[] {
  const id = sessionOf(payload);
  const saved = parsed(readTail(at.join(dataFolder(at), "sessions", id, `${id}.messages.json`)));
  const textOf = ({ content }: Fields): string => text(fields(list(content)[0]).text);
  const message = list(fields(saved).messages)
    .map(fields)
    .findLast((message) => message.role === "user" && textOf(message).startsWith("<user_input"));
  if (!message) return [];
  const typed = textOf(message).replace(/^<user_input[^>]*>|<\/user_input>\s*$/g, "");
  return [{ ...prompted(typed), id: text(message.id), at: number(message.ts), callId: undefined }];
}

function readTool(call: Fields, folder: string): Reading {
  const input = fields(call.input);
  // One call runs several commands.
  if (call.name === "run_commands") return list(call.output).map((run) => readRun(run, call));
  if (call.error || fields(call.output).success === false) return OTHER;
  if (call.name === "apply_patch") {
    return readPatch("edit", text(call.input) || text(input.input), folder);
  }
  if (call.name !== "editor") return readOwnTool(OURS, text(call.name), input, call.output);
  const edit = { file_path: input.path, old_string: input.old_text, new_string: input.new_text };
  const original = text(fields(call.output).result).startsWith("File created") ? "" : undefined;
  return readFileEdit("edit", edit, folder, { original });
}

function readRun(run: unknown, call: Fields): Found {
  const { query, result, error, success } = fields(run);
  const code = success ? "0" : /^Command exited with code (-?\d{1,10})$/.exec(text(error))?.[1];
  const output = text(result).replace(/^\[Command exited with code -?\d+\]\n?/, "");
  return finished(query, {
    output,
    exitCode: code === undefined ? undefined : Number(code),
    durationMs: number(call.durationMs),
    isCut: output.includes("[... output truncated"),
    wasInterrupted: code === undefined,
  });
}
