import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import { untilStopped } from "../cli/signals.ts";
import type { ServerDefinition } from "./definition.ts";
import { MAX_MESSAGE_BYTES, messageGate } from "./message-gate.ts";
import { Service } from "./service.ts";

/** How long calls under way may take to finish once the client has stopped talking. */
const FAREWELL_MS = 5000;

/** Serves until stdin closes, and then ends the process, whatever else would keep it alive. */
export async function serveStdio<Context>(definition: ServerDefinition<Context>): Promise<never> {
  const service = new Service(definition);
  const refuse = (id: string | number | null, code: ErrorCode, message: string): void => {
    process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id, error: { code, message } })}\n`);
  };
  const lines = process.stdin.pipe(
    messageGate((id) =>
      refuse(
        id,
        ErrorCode.InvalidRequest,
        `A message may have at most ${MAX_MESSAGE_BYTES} bytes.`,
      ),
    ),
  );
  const transport = new StdioServerTransport(lines, process.stdout);
  transport.onerror = (error) => {
    if (error instanceof SyntaxError) refuse(null, ErrorCode.ParseError, "That line is not JSON.");
    else refuse(null, ErrorCode.InvalidRequest, "That line is not a JSON-RPC message.");
  };
  const ended = new Promise<void>((resolve) => {
    lines.on("end", resolve);
    process.stdin.on("error", () => resolve());
  });
  await service.createServer().connect(transport);
  await Promise.race([ended, untilStopped()]);

  // A turn for the last requests to start, and another for their replies to be written.
  await nextTurn();
  await Promise.race([service.idle(), sleep(FAREWELL_MS)]);
  await nextTurn();
  await service.close();
  await new Promise((resolve) => process.stdout.write("", resolve));
  process.exit(0);
}
