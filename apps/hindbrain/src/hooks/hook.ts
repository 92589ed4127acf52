// `hindbrain hook`: one event in a process of its own. This front is one small file, since a running
// server often does the rest.
import { readSync } from "node:fs";
import { formatReply, HOOK_CLIENTS, isHookClient, parsePayload, readHook } from "@x/clients/hooks";
import { errorCode, errorMessage } from "@x/store/errors";
import { badSettingsNotices } from "./bad-settings.ts";
import { relay } from "./relay.ts";

const MAX_PAYLOAD_BYTES = 32 * 2 ** 20;

const body = () => import("./respond.ts");

/** Answers one event on stdin. It never throws, and never writes to stderr. */
export async function runHook(args: string[]): Promise<void> {
  const words = args.flatMap((arg) => arg.split("="));
  const client = words[words.indexOf("--client") + 1];
  if (!isHookClient(client)) {
    return (await body()).logError(
      `The hook needs --client, with one of ${HOOK_CLIENTS.join(", ")}.`,
    );
  }
  const input = readPayload();
  const payload = parsePayload(input ?? "");
  const delivery = readHook(client, payload);
  const block = args.includes("--block");
  const isServed = args.includes("--served") && delivery.client === client;
  let reply: string | undefined;
  try {
    if (input === undefined)
      throw new Error(`A payload was over the limit of ${MAX_PAYLOAD_BYTES} bytes.`);
    if (payload === undefined) throw new Error("The payload is not valid JSON.");
    if (delivery.name === "") throw new Error("The payload names no event.");
    if (delivery.events.length > 0) {
      if (!block) reply = await relay(delivery, input);
      reply ??= formatReply(delivery, await (await body()).respond(delivery, { block, isServed }));
    }
  } catch (error) {
    (await body()).logError(`${[client, delivery.name].join(" ").trim()}: ${errorMessage(error)}`);
    reply = formatReply(delivery, badSettingsNotices(error, delivery.events));
  }
  reply ??= formatReply(delivery);
  if (reply !== "")
    await new Promise((done) => process.stdout.on("error", done).write(reply, done));
}

/**
 * Not `process.stdin`, whose set-up would cost a third of this hook's time. Nor `readFileSync(0)`:
 * after it has looked at a pipe, Node's next `require` does not follow links, and so fails in a
 * pnpm install. Undefined if the payload is too large.
 */
function readPayload(): string | undefined {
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
  return undefined;
}
