// `hindbrain hook`: one event in a process of its own.
import { readSync } from "node:fs";
import {
  type Delivery,
  formatReply,
  HOOK_CLIENTS,
  isHookClient,
  parsePayload,
  readHook,
} from "@x/clients/hooks";
import type { Notice } from "@x/session";
import { errorCode, errorMessage } from "@x/store/errors";
import { readSettings } from "@x/store/settings";
import { logError } from "../storage/error-log.ts";

const MAX_PAYLOAD_BYTES = 32 * 2 ** 20;

/** Answers one event on stdin. It never throws, and never writes to stderr. */
export async function runHook(args: string[]): Promise<void> {
  const words = args.flatMap((arg) => arg.split("="));
  const client = words[words.indexOf("--client") + 1];
  if (!isHookClient(client)) {
    return logError(`The hook needs --client, with one of ${HOOK_CLIENTS.join(", ")}.`);
  }
  const payload = parsePayload(readPayload());
  const delivery = readHook(client, payload);
  const flags = {
    block: args.includes("--block"),
    isServed: args.includes("--served") && delivery.client === client,
  };
  let notices: Notice[] = [];
  try {
    if (payload === undefined) logError(`${client}: The payload is not valid JSON.`);
    else if (delivery.name === "") logError(`${client}: The payload names no event.`);
    else if (await mayMatter(delivery, flags.block)) {
      notices = await (await import("./respond.ts")).respond(delivery, flags);
    }
  } catch (error) {
    logError(`While handling ${delivery.name}: ${errorMessage(error)}`);
  }
  const reply = formatReply(delivery, notices);
  if (reply !== "") process.stdout.on("error", () => {}).write(reply);
}

/** A client that hears nothing before an edit asks then only in case it is to be denied. */
async function mayMatter({ events, client }: Delivery, block: boolean): Promise<boolean> {
  const [event] = events;
  if (event?.kind !== "before-edit" || event.isHeard || block) return event !== undefined;
  const { findProject } = await import("@x/workspace/project");
  const settings = readSettings(process.env);
  return event.edits.some(({ path }) =>
    settings.get("block", { client, project: findProject(path) }),
  );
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
