// OpenCode has plugins in place of hooks. Ours, in `../opencode-plugin.ts`, makes the payloads.
import { pathToFileURL } from "node:url";
import { readPatch } from "../hooks/patch.ts";
import {
  type Fields,
  fields,
  finished,
  joinOutput,
  list,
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
import type { Client, Found, Hook, Reading } from "./descriptor.ts";

const EDITS = "edit|write|apply_patch";
const OURS = ownTools("", "_");
const FILES = ["opencode.json", "opencode.jsonc"];

/** The tools for which the plugin runs the hook. */
export const OPENCODE_TOOLS = {
  before: `^(${EDITS})$`,
  after: `^(${EDITS}|bash|todowrite|task|${OURS})$`,
};

export const opencode: Client = {
  label: "OpenCode",
  serversKey: "mcp",
  entryKeys: { type: "local" },
  hasCommandList: true,
  project: { servers: FILES, hooks: ".opencode/plugins", skills: ".opencode/skills" },
  editions: (at) => [at.edition(at.xdg("opencode"), FILES, { hooks: "plugins", skills: "skills" })],
  hooks: {
    setup: {
      scripts({ words, mark }) {
        const plugin = new URL("opencode-plugin.js", pathToFileURL(words[1]!));
        const lines = [
          `// ${mark}`,
          `import { plugin } from ${JSON.stringify(plugin.href)};`,
          `export const Hindbrain = plugin(${JSON.stringify(words)});`,
        ];
        return { "hindbrain.js": `${lines.join("\n")}\n` };
      },
    },
    ownFolders: (at) => [
      at.join(at.env("XDG_DATA_HOME") ?? at.home(".local/share"), "opencode/tool-output"),
    ],
    heard: ["chat.message", "tool.execute.after"],
    // A subagent has a session of its own.
    source(payload) {
      const { sessionID, callID, args } = fields(payload.input);
      const root = text(payload.root_session) || text(sessionID);
      return {
        session: root,
        folder: resolvePath(text(payload.cwd), text(fields(args).workdir)),
        subagent: root === sessionID ? undefined : text(sessionID),
        callId: text(callID) || undefined,
        stamp: text(fields(fields(payload.output).message).id),
      };
    },
    read,
    reply: (said) => said,
  },
};

function read(hook: Hook): Reading {
  const { name, payload, folder } = hook;
  const input = fields(payload.input);
  const output = fields(payload.output);
  const isSubagent = (payload.root_session ?? input.sessionID) !== input.sessionID;
  switch (name) {
    case "chat.message": {
      if (isSubagent) return { kind: "subagent", phase: "start" };
      const parts = list(output.parts).map(fields);
      const prompt = prompted(joinOutput(...parts.map((part) => !part.synthetic && part.text)));
      // With one id for all, only the first message starts the session.
      return [{ kind: "start", cause: "new", id: "start" }, prompt];
    }
    case "session.idle":
      return isSubagent ? { kind: "subagent", phase: "stop" } : { kind: "stop" };
    case "session.compacted":
      return { kind: "compaction" };
    case "tool.execute.before":
      return readEdit("before-edit", text(input.tool), fields(output.args), folder);
    case "tool.execute.after":
      return readResult(hook, text(input.tool), fields(input.args), output);
    default:
      return OTHER;
  }
}

function readResult(hook: Hook, tool: string, args: Fields, result: Fields): Found {
  const metadata = fields(result.metadata);
  if (tool === "todowrite") return wholePlan(args.todos, "content");
  if (EDITS.split("|").includes(tool)) {
    return readEdit("edit", tool, args, hook.folder, metadata.exists === false ? "" : undefined);
  }
  if (tool !== "bash") return readOwnTool(OURS, tool, args, result.output ?? result);
  const whole = hook.readTail(text(metadata.outputPath));
  return finished(args.command, {
    output: whole ?? text(result.output),
    exitCode: number(metadata.exit),
    durationMs: number(hook.payload.duration_ms),
    isCut: metadata.truncated === true && whole === undefined,
    wasInterrupted: metadata.exit === null,
  });
}

function readEdit(
  kind: "before-edit" | "edit",
  tool: string,
  args: Fields,
  folder: string,
  original?: string,
): Found {
  if (tool === "apply_patch") return readPatch(kind, text(args.patchText), folder);
  if (tool !== "edit" && tool !== "write") return OTHER;
  const { filePath: file_path, oldString: old_string, newString: new_string, content } = args;
  const edit = { file_path, old_string, new_string, content, replace_all: args.replaceAll };
  return readFileEdit(kind, edit, folder, { original, isLoose: true });
}
