// The unlisted tool to which a client sends its hooks, which spares starting a process for each.
import {
  type ClientId,
  formatReply,
  HOOK_TOOL,
  readHook,
  serverTransport,
  TURN_START,
} from "@x/clients/hooks";
import { defineTool } from "@x/server-kit";
import type { Sessions } from "@x/session/node";
import { errorMessage, InputError } from "@x/store/errors";
import * as z from "zod";
import { handleAll } from "../hooks/handle-all.ts";
import { noteServing } from "../hooks/serving.ts";
import { logError } from "../storage/error-log.ts";
import type { Toolset } from "./borrow.ts";

/** How long unfinished work may take once the client has gone. */
const GRACE_MS = 2000;

export function hookTool(client: ClientId): Toolset {
  const transport = serverTransport(client);
  if (!transport) return { tools: [] };
  let sessions: Sessions | undefined;

  async function answer(payload: Record<string, unknown>): Promise<string> {
    const { openOurSessions } = await import("../storage/sessions.ts");
    sessions ??= openOurSessions({ staysOpen: true });
    if (payload.hook_event_name === TURN_START) {
      if (!payload.agent_id) noteServing(String(payload.session_id));
      return "";
    }
    const delivery = readHook(client, payload);
    return formatReply(delivery, await handleAll(sessions, delivery.events));
  }

  const tool = defineTool({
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
      const reply = await answer(transport.payloadOf(input, meta)).catch((error: unknown) => {
        logError(`While handling ${input.hook_event_name}: ${errorMessage(error)}`);
      });
      return reply || "{}";
    },
  });
  return { tools: [tool], close: async () => sessions?.close({ graceMs: GRACE_MS }) };
}
