// The two ways in which hooks reach the running server, which spares each the loading of everything.
import { rmSync } from "node:fs";
import { createServer } from "node:net";
import {
  type ClientId,
  formatReply,
  HOOK_TOOL,
  parsePayload,
  readHook,
  serverTransport,
  TURN_START,
} from "@x/clients/hooks";
import { defineTool } from "@x/server-kit";
import type { Sessions } from "@x/session/node";
import { errorMessage, InputError } from "@x/store/errors";
import * as z from "zod";
import { relayPath } from "../hooks/relay.ts";
import { noteServing, tidyServing } from "../hooks/serving.ts";
import { logError } from "../storage/error-log.ts";
import type { Toolset } from "./borrow.ts";

/** How long unfinished work may take once the client has gone. */
const GRACE_MS = 2000;

type Transport = NonNullable<ReturnType<typeof serverTransport>>;
type Answer = (payload: unknown) => Promise<string>;

export function takeHooks(client: ClientId): Toolset {
  let sessions: Sessions | undefined;
  const answer: Answer = async (payload) => {
    const delivery = readHook(client, payload);
    try {
      const { handleAll, mayMatter, openOurSessions } = await import("../hooks/handle-all.ts");
      sessions ??= openOurSessions({ staysOpen: true });
      if (mayMatter(delivery.events)) {
        return formatReply(delivery, await handleAll(sessions, delivery.events));
      }
    } catch (error) {
      logError(`${client} ${delivery.name}: ${errorMessage(error)}`);
    }
    return formatReply(delivery);
  };
  const transport = serverTransport(client);
  const stopListening = transport ? undefined : listenForCommands(client, answer);
  return {
    tools: transport ? [hookTool(transport, answer)] : [],
    async close() {
      stopListening?.();
      await sessions?.close({ graceMs: GRACE_MS });
    },
  };
}

/** For a client that can send a hook to a tool. It is unlisted, so it costs no tokens. */
function hookTool(transport: Transport, answer: Answer): Toolset["tools"][number] {
  return defineTool({
    name: HOOK_TOOL,
    description: "Takes the client's hooks.",
    listed: false,
    input: z.object(Object.fromEntries(transport.fields.map((name) => [name, z.any().optional()]))),
    annotations: {},
    async run(input, _context: unknown, { meta = {} }) {
      // A model could otherwise record a run that never was.
      if (transport.isModelCall(meta)) {
        throw new InputError("not_for_models", "Only the client's own hooks may call this tool.");
      }
      const payload = transport.payloadOf(input, meta);
      if (payload.hook_event_name !== TURN_START) return (await answer(payload)) || "{}";
      if (!payload.agent_id) noteServing(String(payload.session_id));
      return "{}";
    },
  });
}

/** For the others, whose commands relay. If this fails they do the work themselves, only slower. */
function listenForCommands(client: ClientId, answer: Answer): () => void {
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    socket.on("error", () => {});
    const chunks: Buffer[] = [];
    socket.on("data", (chunk) => chunks.push(chunk));
    socket.on("end", async () => {
      socket.end(`${await answer(parsePayload(Buffer.concat(chunks).toString()))}\n`);
    });
  }).on("error", () => {});
  try {
    const path = relayPath(client);
    if (path) {
      tidyServing();
      rmSync(path, { force: true });
      server.listen(path);
    }
  } catch (error) {
    logError(`While listening for hooks: ${errorMessage(error)}`);
  }
  return () => server.close();
}
