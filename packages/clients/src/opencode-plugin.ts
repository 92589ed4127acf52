// Runs inside OpenCode, under Bun, which cannot load our SQLite addon. So it only runs the hook.
import { spawn } from "node:child_process";
import { text as readText } from "node:stream/consumers";
import type { Said } from "./clients/descriptor.ts";
import { OPENCODE_TOOLS } from "./clients/opencode.ts";
import { fields, parsed } from "./hooks/payload.ts";

const TIMEOUT_MS = 20_000;

/** The part of OpenCode's plugin interface that we use. */
interface Host {
  directory: string;
  client: {
    session: { get(query: { path: { id: string } }): Promise<{ data?: { parentID?: string } }> };
    tui: { showToast(query: { body: { message: string; variant: string } }): Promise<unknown> };
  };
}
interface Call {
  sessionID: string;
  tool: string;
  callID: string;
}
interface Message {
  message: { id: string };
  parts: object[];
}
interface ToolResult {
  output?: string;
  /** An MCP tool's result has this in place of `output`. */
  content?: object[];
}
interface BusEvent {
  type: string;
  properties: { sessionID: string };
}

/** `words` is the hook's command line. */
export function plugin([program, ...args]: string[]): (host: Host) => Promise<object> {
  return async ({ client, directory }) => {
    const roots = new Map<string, string>();
    const startedAt = new Map<string, number>();
    /** A hook for which OpenCode does not wait must still end before the next begins. */
    let unawaited: Promise<unknown> = Promise.resolve();

    async function rootOf(id: string): Promise<string> {
      if (!roots.has(id)) {
        const parent = (await client.session.get({ path: { id } })).data?.parentID;
        roots.set(id, parent ? await rootOf(parent) : id);
      }
      return roots.get(id)!;
    }

    /** Whatever goes wrong, the agent goes on. */
    async function hook(name: string, input: { sessionID: string }, more = {}): Promise<Said> {
      try {
        const root_session = await rootOf(input.sessionID);
        const payload = { hook_event_name: name, cwd: directory, root_session, input, ...more };
        const child = spawn(program!, args, {
          stdio: ["pipe", "pipe", "ignore"],
          timeout: TIMEOUT_MS,
          windowsHide: true,
        }).on("error", () => {});
        child.stdin.on("error", () => {}).end(JSON.stringify(payload));
        const said: Said = fields(parsed(await readText(child.stdout)));
        const { person: message } = said;
        if (message) await client.tui.showToast({ body: { message, variant: "warning" } });
        return said;
      } catch {
        return {};
      }
    }

    return {
      async "chat.message"(input: { sessionID: string }, output: Message) {
        await unawaited;
        const { context: text } = await hook("chat.message", input, { output });
        if (!text) return;
        // Parts are ordered by id, so this one follows the last.
        const id = `${fields(output.parts.at(-1)).id ?? "prt_"}h`;
        const place = { id, messageID: output.message.id, sessionID: input.sessionID };
        output.parts.push({ ...place, type: "text", text, synthetic: true });
      },
      async "tool.execute.before"(input: Call, output: object) {
        if (input.tool === "bash") startedAt.set(input.callID, Date.now());
        if (!input.tool.match(OPENCODE_TOOLS.before)) return;
        const { deny } = await hook("tool.execute.before", input, { output });
        if (deny) throw new Error(deny);
      },
      async "tool.execute.after"(input: Call, output: ToolResult) {
        if (!input.tool.match(OPENCODE_TOOLS.after)) return;
        const duration_ms = Date.now() - (startedAt.get(input.callID) ?? Date.now());
        startedAt.delete(input.callID);
        await unawaited;
        const { context: text } = await hook("tool.execute.after", input, { output, duration_ms });
        if (!text) return;
        if (output.content) output.content.push({ type: "text", text });
        else output.output += `\n\n${text}`;
      },
      async event({ event: { type, properties } }: { event: BusEvent }) {
        if (type === "session.idle" || type === "session.compacted") {
          unawaited = hook(type, properties);
        }
      },
      // A headless run ends as soon as its session is idle.
      dispose: () => unawaited,
    };
  };
}
