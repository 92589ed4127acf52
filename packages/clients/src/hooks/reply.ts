import type { Delivery, HookClient } from "./events.ts";

/** Claude Code takes 10,000 characters. Codex takes 2,500 tokens, which we count as 4 bytes each. */
const MAX_REPLY_SIZE = 10_000;

export interface HookReply {
  /** For the model to read. Dropped unless the event `acceptsContext`. */
  context?: string;
  /** Why the tool call must not run. Where the event cannot deny, it is sent as context. */
  deny?: string;
}

/**
 * What a hook prints on standard output, which is usually nothing. No reply approves a tool call.
 *
 * The hook must exit 0 and keep standard error empty: Gemini CLI reads that when there is no reply.
 */
export function formatHookReply(event: Delivery, reply: HookReply = {}): string {
  const { client, name } = event;
  if (reply.deny && event.canDeny) return JSON.stringify(denial(client, fit(client, reply.deny)));
  const context = fit(client, [reply.deny, reply.context].filter(Boolean).join("\n\n"));
  if (context !== "" && event.acceptsContext) {
    if (client === "cursor") return JSON.stringify({ additional_context: context });
    return JSON.stringify({
      hookSpecificOutput: { hookEventName: name, additionalContext: context },
    });
  }
  // Before a tool, Cursor takes silence for a refusal. An unreadable event may be such a one.
  return client === "cursor" && (event.canDeny || name === "") ? "{}" : "";
}

function denial(client: HookClient, reason: string): object {
  if (client === "gemini-cli") return { decision: "deny", reason };
  if (client === "cursor") return { permission: "deny", agent_message: reason };
  return {
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      permissionDecision: "deny",
      permissionDecisionReason: reason,
    },
  };
}

function fit(client: HookClient, message: string): string {
  const room =
    client === "codex"
      ? new TextEncoder().encodeInto(message, new Uint8Array(MAX_REPLY_SIZE)).read
      : MAX_REPLY_SIZE;
  if (message.length <= room) return message;
  // Three units free at least the three bytes of the ellipsis. Half a surrogate pair goes too.
  return `${message.slice(0, room - 3).replace(/[\uD800-\uDBFF]$/, "")}…`;
}
