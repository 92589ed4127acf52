export const HOOK_CLIENTS = ["claude-code", "codex", "gemini-cli", "cursor"] as const;
export type HookClient = (typeof HOOK_CLIENTS)[number];

export function isHookClient(id: unknown): id is HookClient {
  return HOOK_CLIENTS.includes(id as HookClient);
}

/** One file's part in an edit. A file that does not exist has the text `""`. */
export interface FileEdit {
  /** Absolute: where the file is after the edit. */
  path: string;
  /** Absolute: where the file is before the edit. It differs from `path` only in a move. */
  previousPath: string;
  deletes: boolean;
  /** The text after the edit, or `undefined` if the edit does not fit `before`. */
  apply(before: string): string | undefined;
  /** The text before the edit, or `undefined` if the payload does not settle it. */
  revert(after: string): string | undefined;
}

export interface CommandFinished {
  kind: "command";
  command: string;
  /** What the command printed, without the client's wrapping. Clients may cut long output. */
  output: string;
  /** The client's verdict on the whole command line: `npm test | tail` succeeds whatever fails. */
  status: "succeeded" | "failed" | "unknown";
  /** Only where the client states it. */
  exitCode: number | undefined;
}

export type Happening =
  | { kind: "before-edit" | "after-edit"; edits: FileEdit[] }
  | CommandFinished
  | { kind: "start" | "before-compaction" | "after-compaction" }
  | { kind: "prompt"; prompt: string }
  /** Nothing to learn from: another tool, a failed edit, a background or interrupted command. */
  | { kind: "other" }
  | { kind: "unreadable"; problem: string };

export interface Delivery {
  /** Who sent it. Cursor also runs Claude Code's hooks, so it may not be the client asked for. */
  client: HookClient;
  /** The client's own name for the event. */
  name: string;
  session: string;
  /** Tells agents apart: the client, the session and, where there is one, the subagent. */
  agent: string;
  /** Where the agent works, or `""` if the client does not say. */
  folder: string;
  /** The same before and after one tool call, where the client numbers its calls. */
  callId: string | undefined;
  /** The same only for repeats of one event. `undefined` if a repeat looks like a new event. */
  deliveryId: string | undefined;
  acceptsContext: boolean;
  canDeny: boolean;
}

export type HookEvent = Delivery & Happening;
