import type { SessionEvent } from "@x/session";
import { fnv1a } from "@x/text/digest";
import type { Hooks } from "../clients/descriptor.ts";
import { CLIENTS, type ClientId, HOOK_CLIENTS } from "../clients/index.ts";
import { Places } from "../clients/places.ts";
import { type Machine, thisMachine } from "../machine.ts";
import { readOwnTail } from "./own-files.ts";
import { type Fields, fields, parsed, text } from "./payload.ts";

/** One call of a hook. */
export interface Delivery {
  /** Who sent it. Some clients also run Claude Code's hooks, so it may not be the one asked for. */
  client: ClientId;
  /** The client's own name for the event, or `""` if the payload cannot be read. */
  name: string;
  payload: Fields;
  /** To be handled in this order. */
  events: SessionEvent[];
  at: Places;
}

/** `undefined` for anything but JSON. The parser's message would quote it, secrets and all. */
export function parsePayload(input: string): unknown {
  // `trim` also drops byte-order marks, of which Cursor on Windows sends two.
  return parsed(input.trim());
}

export function hooksOf(client: ClientId): Hooks {
  return CLIENTS[client].hooks!;
}

/** What a payload tells of. It never throws. */
export function readHook(
  registeredFor: ClientId,
  input: unknown,
  machine: Machine = thisMachine(),
): Delivery {
  const payload = fields(input);
  const isSender = (id: ClientId): boolean => {
    const { alsoRuns } = hooksOf(id);
    return alsoRuns?.hooksOf === registeredFor && alsoRuns.isOwnPayload(payload);
  };
  const client = HOOK_CLIENTS.find(isSender) ?? registeredFor;
  const hooks = hooksOf(client);
  const name = hooks.eventName?.(payload) ?? text(payload.hook_event_name);
  const at = new Places(machine);
  if (name === "") return { client, name, payload, at, events: [] };

  const { stamp, ...origin } = hooks.source(payload);
  const folder = origin.folder || machine.cwd;
  const readTail = (path: string, maxBytes?: number): string | undefined =>
    path === "" ? undefined : readOwnTail(path, hooks.ownFolders?.(at) ?? [], maxBytes);
  const occasion = origin.callId ?? (stamp && `${stamp}:${fingerprint(payload)}`);
  const events = [hooks.read({ name, payload, folder, at, readTail })]
    .flat()
    .map((found, index) => ({
      ...origin,
      client,
      folder,
      id: occasion ? `${name}:${occasion}:${index}` : undefined,
      isHeard: hooks.heard.includes(name),
      ...found,
    }));
  return { client, name, payload, at, events };
}

/** Tells apart events that share a stamp. */
function fingerprint({ hook_event_name, ...payload }: Fields): string {
  return (fnv1a(JSON.stringify(payload)) >>> 0).toString(36);
}
