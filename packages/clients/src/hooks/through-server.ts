// Some clients can send a hook to a tool of a running server, which spares starting a process.
import type { JsonSetup, Subscription } from "../clients/descriptor.ts";
import { CLIENTS, type ClientId } from "../clients/index.ts";
import { LEAN_SERVER } from "../shipped.ts";
import type { Fields } from "./payload.ts";

export const HOOK_TOOL = "hook";
/** Our own name for the call by which the server learns that a turn begins. */
export const TURN_START = "TurnStart";

const ALWAYS = ["hook_event_name", "session_id", "cwd"];
/** A server that hangs holds the agent this long. An event's own deadline is well below it. */
const TIMEOUT_SECONDS = 8;

/** How the tool reads this client's calls, and the fields that they may have. */
export function serverTransport(
  client: ClientId,
): (NonNullable<JsonSetup["server"]> & { fields: string[] }) | undefined {
  const setup = CLIENTS[client].hooks?.setup;
  if (!setup || !("server" in setup) || !setup.server) return undefined;
  const named = setup.subscriptions.flatMap(({ fields = [] }) => fields);
  return { ...setup.server, fields: [...new Set([...ALWAYS, ...named])] };
}

/** The client fills in each `${field}`. It sends no field that is not named. */
export function serverHandler({ fields = [], startsTurn }: Subscription): Fields {
  const input = Object.fromEntries([...ALWAYS, ...fields].map((name) => [name, `\${${name}}`]));
  if (startsTurn) input.hook_event_name = TURN_START;
  const tool = { server: LEAN_SERVER, tool: HOOK_TOOL };
  return { type: "mcp_tool", ...tool, input, timeout: TIMEOUT_SECONDS };
}
