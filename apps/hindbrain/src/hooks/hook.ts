// The front of every hook. It loads little, and most shell commands get no further than this.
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
import { errorCode, errorMessage } from "@x/store/errors";
import { logError } from "../storage/error-log.ts";
import { hasMail } from "../storage/mailbox.ts";
import { mayBeTestRun } from "./may-be-test-run.ts";
import { mayHaveComments } from "./may-have-comments.ts";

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
    else if (needsAttention(event)) {
      reply = await (await import("./respond.ts")).respond(event, {
        block: args.includes("--block"),
      });
    }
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

function needsAttention(event: HookEvent): boolean {
  const isRoutine =
    event.kind === "other" ||
    event.kind === "prompt" ||
    (event.kind === "command" && !mayBeTestRun(event));
  if (!isRoutine) return true;
  if (!event.acceptsContext) return false;
  return hasMail(event.agent) || mayHaveComments(event.folder);
}
