// All that sets one client apart from another. Nothing outside this folder asks which client it has.
import type { Happening, Source } from "@x/session";
import type { KeyPath } from "../config/config.ts";
import type { Edition, Places } from "./places.ts";

/** A JSON object from a client, not yet checked. */
export type Fields = Record<string, unknown>;

/** What a client's parser takes beyond plain JSON, or TOML. */
export type Syntax = "json" | "json-with-comments" | "jsonc" | "toml";

export interface Client {
  label: string;
  /** Default: `jsonc`, which also stands where we do not know that the client is stricter. */
  syntax?: Syntax;
  /** The key that holds the servers. Default: `mcpServers`. */
  serversKey?: string;
  /** Keys that an entry must have, such as its `type`. */
  entryKeys?: Record<string, unknown>;
  /** The key that lists the variables to pass on, in a client that keeps them from its servers. */
  passesVariables?: { key: string; own: string[] };
  /** An entry holds its command line as one list, and its variables under `environment`. */
  hasCommandList?: boolean;
  /** The key, in the user's file, of servers for single projects that hide ours. */
  privateEntries?: { key: string; removeWith(server: string): string };
  /** The user's files, usual edition first. */
  editions(at: Places): Edition[];
  /** Relative to the project. `servers` has the best name first. */
  project?: { servers: string[]; hooks?: string; skills?: string };
  hooks?: Hooks;
}

export interface Hooks {
  setup: JsonSetup | ScriptSetup;
  /** The only folders in which a path from a payload is read. */
  ownFolders?(at: Places): string[];
  /** Another client whose hooks this one runs too, and how its payloads are told from that one's. */
  alsoRuns?: { hooksOf: string; isOwnPayload(payload: Fields): boolean };
  /** The client's name for the event. Default: `hook_event_name`. */
  eventName?(payload: Fields): string;
  /** The events whose reply reaches the model. At a stop, that means that the agent can go on. */
  heard: readonly string[];
  source(payload: Fields): Origin;
  read(hook: Hook): Reading;
  /** For a client that garbles `<` and `>`: where the agent may read a file without asking. */
  escapesBrackets?: { readableFolder(payload: Fields, at: Places): string };
  /** The most that a reply may hold. Default: 10,000 characters. */
  maxReplyBytes?: number;
  /** An empty object is not printed, except for the events in `needsReply`. */
  reply(said: Said, eventName: string): object;
  needsReply?: readonly string[];
}

export interface Origin extends Pick<Source, "session" | "folder" | "subagent" | "callId"> {
  /** What sets this event apart from others of its name, when it has no call id. */
  stamp?: string;
}

/** One payload, and the means to look up what it only points to. */
export interface Hook {
  name: string;
  payload: Fields;
  folder: string;
  at: Places;
  /** The end of one of the client's own files. `undefined` for any other, or if it is unreadable. */
  readTail(path: string, maxBytes?: number): string | undefined;
}

/** What happened, with whatever the descriptor knows better than `source` does. */
export type Found = Happening & Partial<Source>;
export type Reading = Found | Found[];

/** The notices for one event, by what they are to do. */
export interface Said {
  context?: string;
  /** Why the edit must not be made. */
  deny?: string;
  /** Why the agent must not stop yet. */
  goOn?: string;
  /** For the person, and never the model. */
  person?: string;
}

/** Hooks that are entries in a JSON file. */
export interface JsonSetup {
  subscriptions: Subscription[];
  /** Handlers stand in an event's list by themselves, in a file with `version: 1`. */
  isFlat?: boolean;
  /** A command handler, given its time limit. */
  handler(command: string, seconds: number): Fields;
  /** For a client that can send a hook to a tool of a running server. */
  server?: {
    /** Whether a call's `_meta` shows that the model made it. */
    isModelCall(meta: Fields): boolean;
    /** The payload that a command would have got. */
    payloadOf(input: Fields, meta: Fields): Fields;
  };
  /** For a client that runs only hooks that the person has approved. */
  trust?: {
    advice: string;
    /** `userConfig` reads the user's file of servers. */
    of(handler: PlacedHandler, userConfig: (path: KeyPath) => unknown): Trust;
  };
}

/** `changed`: it was approved, but seemingly in another form. */
export type Trust = "trusted" | "untrusted" | "changed";

export interface PlacedHandler {
  file: string;
  event: string;
  matcher: unknown;
  /** Its group's place in the event's list, and its own in the group. */
  position: number[];
  handler: Fields;
}

export interface Subscription {
  event: string;
  matcher?: string;
  /** The payload's fields, if the event may go to the running server. */
  fields?: string[];
  /** A wider matcher, which is worth it only where no process starts. */
  servedMatcher?: string;
  /** It starts a turn, so the server is told too, and the stop can see whether it lived. */
  startsTurn?: boolean;
  /** The client's limit, where that is below ours. */
  maxSeconds?: number;
  /** Warnings and loop notices work without it. */
  isExtra?: boolean;
  /** It is needed only to deny an edit. */
  isToBlock?: boolean;
  /** It is left out unless edits are to be denied, as a reply to it may not be neutral. */
  onlyToBlock?: boolean;
}

/** Hooks that are whole files of ours. */
export interface ScriptSetup {
  /** Their text by name. Each runs the command line `words`, and has `mark` in a comment. */
  scripts(launch: {
    words: string[];
    mark: string;
    platform: NodeJS.Platform;
  }): Record<string, string>;
}
