import { claudeCode } from "./claude-code.ts";
import { codex } from "./codex.ts";
import { cursor } from "./cursor.ts";
import type { Delivery, HookClient, HookEvent } from "./events.ts";
import { geminiCli } from "./gemini-cli.ts";
import { type Adapter, type Fields, fields, type ReadTail, text } from "./payload.ts";

const ADAPTERS: Record<HookClient, Adapter> = {
  "claude-code": claudeCode,
  codex,
  "gemini-cli": geminiCli,
  cursor,
};

/**
 * The event in a hook's standard input. It never throws: bad input is an `unreadable` event.
 * `readTail` comes from `@x/clients/transcript`, and is called for Gemini CLI's compression alone.
 */
export function readHookEvent(
  registeredFor: HookClient,
  input: string,
  readTail: ReadTail,
): HookEvent {
  let payload: Fields = {};
  // Not the parser's message, which quotes the payload and so perhaps a secret.
  let problem = "The payload is not valid JSON.";
  // `trim` also drops byte-order marks, of which Cursor on Windows sends two.
  const json = input.trim();
  try {
    payload = fields(JSON.parse(json));
    problem = "The payload has no hook_event_name.";
  } catch {}

  const client = "cursor_version" in payload ? "cursor" : registeredFor;
  const adapter = ADAPTERS[client];
  const given = text(payload.hook_event_name);
  // Through Claude Code's settings, Cursor's events may come with Claude Code's capitals.
  const name = client === "cursor" ? given.charAt(0).toLowerCase() + given.slice(1) : given;
  const session = text(payload.conversation_id) || text(payload.session_id);
  const agent = [client, session, text(payload.agent_id)].filter(Boolean).join(":");
  const callId = text(payload.tool_use_id) || undefined;
  const stamp = adapter.stamp(payload);
  const occasion = callId ?? (stamp && `${stamp}:${fingerprint(json)}`);
  const delivery: Delivery = {
    client,
    name,
    session,
    agent,
    folder: adapter.folder(payload),
    callId,
    deliveryId: occasion ? `${agent}:${name}:${occasion}` : undefined,
    acceptsContext: adapter.contextEvents.includes(name),
    canDeny: name === adapter.denyEvent,
  };
  if (name === "") return { ...delivery, kind: "unreadable", problem };
  return { ...delivery, ...adapter.read(name, payload, delivery.folder, readTail) };
}

/** FNV-1a. It only tells apart events that share a stamp, and `node:crypto` is slow to load. */
function fingerprint(json: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < json.length; index++) {
    hash = Math.imul(hash ^ json.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}
