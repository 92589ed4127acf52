import { readSync } from "node:fs";
import {
  formatHookReply,
  HOOK_CLIENTS,
  type HookEvent,
  type HookReply,
  isHookClient,
  readHookEvent,
} from "@x/clients/hooks";
import { readTail } from "@x/clients/transcript";
import type { SessionEvent } from "@x/session";
import { errorCode, errorMessage } from "@x/store/errors";
import { logError } from "../storage/error-log.ts";
import { openOurSessions } from "../storage/sessions.ts";

const MAX_PAYLOAD_BYTES = 32 * 2 ** 20;

/** Answers one event on stdin. It never throws, and never writes to stderr. */
export async function runHook(args: string[]): Promise<void> {
  const words = args.flatMap((arg) => arg.split("="));
  const client = words[words.indexOf("--client") + 1];
  if (!isHookClient(client)) {
    return logError(`The hook needs --client, with one of ${HOOK_CLIENTS.join(", ")}.`);
  }
  const read = readHookEvent(client, readPayload(), readTail);
  const event = { ...read, folder: read.folder || process.cwd() };
  let reply: HookReply = {};
  try {
    if (event.kind === "unreadable") logError(`${client}: ${event.problem}`);
    else reply = await respond(event, args.includes("--block"));
  } catch (error) {
    logError(`While handling ${event.name}: ${errorMessage(error)}`);
  }
  const text = formatHookReply(event, reply);
  if (text !== "") process.stdout.on("error", () => {}).write(text);
}

/**
 * Not `process.stdin`, whose set-up would cost a third of this hook's time. Nor `readFileSync(0)`:
 * after it has looked at a pipe, Node's next `require` does not follow links, and so fails in a
 * pnpm install.
 */
function readPayload(): string {
  // Only the part that is written to takes memory.
  const buffer = Buffer.allocUnsafeSlow(MAX_PAYLOAD_BYTES + 1);
  let size = 0;
  while (size <= MAX_PAYLOAD_BYTES) {
    try {
      const count = readSync(0, buffer, size, buffer.length - size, null);
      if (count === 0) return buffer.toString("utf8", 0, size);
      size += count;
    } catch (error) {
      // A client may hand us a pipe that does not block, before it has written to it.
      if (errorCode(error) !== "EAGAIN") return buffer.toString("utf8", 0, size);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
  logError(`A payload was over the limit of ${MAX_PAYLOAD_BYTES} bytes.`);
  return "";
}

async function respond(event: HookEvent, block: boolean): Promise<HookReply> {
  const sessions = openOurSessions({ block });
  const notices = await sessions.handle(sessionEventOf(event));
  await sessions.close();
  const text = notices.flatMap(({ to, text }) => (to === "agent" ? text : [])).join("\n\n");
  return notices.some(({ effect }) => effect === "deny") ? { deny: text } : { context: text };
}

function sessionEventOf(event: HookEvent): SessionEvent {
  const { client, session, folder, callId, deliveryId: id, acceptsContext: isHeard } = event;
  const subagent = event.agent.slice(`${client}:${session}:`.length) || undefined;
  const source = { client, session, subagent, folder, callId, id, isHeard };
  switch (event.kind) {
    case "before-edit":
    case "after-edit":
      return {
        ...source,
        kind: event.kind === "after-edit" ? "edit" : event.kind,
        edits: event.edits,
      };
    case "command": {
      const {
        command,
        output,
        exitCode = { succeeded: 0, failed: 1, unknown: undefined }[event.status],
      } = event;
      return { ...source, kind: "command", command, output, exitCode };
    }
    case "prompt":
      return { ...source, kind: "prompt", text: event.prompt };
    case "before-compaction":
    case "after-compaction":
      return { ...source, kind: "compaction" };
    default:
      return { ...source, kind: event.kind === "start" ? "start" : "other" };
  }
}
