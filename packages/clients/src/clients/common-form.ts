// Claude Code's form of hooks, which most other clients have taken over in part.
import { type Fields, OTHER, prompted, text } from "../hooks/payload.ts";
import type { Found, Hook, Origin, Said, Subscription } from "./descriptor.ts";

export function commonHandler(command: string, timeout: number): Fields {
  return { type: "command", command, timeout };
}

export function commonSource(payload: Fields): Origin {
  return {
    session: text(payload.session_id),
    folder: text(payload.cwd),
    subagent: text(payload.agent_id) || undefined,
    callId: text(payload.tool_use_id) || undefined,
    stamp: text(payload.timestamp),
  };
}

/** What every client of this form is subscribed to, besides its tools. */
export const SESSION_EVENTS: Subscription[] = [
  // These go to a command. A client starts the server after SessionStart, and closes it before
  // SessionEnd.
  { event: "SessionStart" },
  { event: "UserPromptSubmit", startsTurn: true },
  { event: "Stop", isExtra: true },
  { event: "SessionEnd", isExtra: true, maxSeconds: 3 },
  { event: "SubagentStart", isExtra: true, fields: ["agent_id"] },
  { event: "SubagentStop", isExtra: true, fields: ["agent_id"] },
];

/** The events outside tool calls. */
export function readSessionEvent({ name, payload }: Hook): Found {
  const { source } = payload;
  switch (name) {
    case "SessionStart":
      if (source === "compact") return { kind: "compaction" };
      return { kind: "start", cause: source === "resume" || source === "clear" ? source : "new" };
    case "UserPromptSubmit":
      return payload.agent_id ? OTHER : prompted(text(payload.prompt));
    case "PreCompact":
      return { kind: "compaction" };
    case "SubagentStart":
      return { kind: "subagent", phase: "start" };
    case "SubagentStop":
      return { kind: "subagent", phase: "stop" };
    case "Stop":
      if (payload.agent_id) return { kind: "other", isHeard: false };
      return { kind: "stop", isRetry: payload.stop_hook_active === true };
    case "SessionEnd":
      return { kind: "end" };
    default:
      return OTHER;
  }
}

/** It never approves a tool call: that would skip the person's own say. */
export function commonReply({ context, deny, goOn, person }: Said, hookEventName: string): object {
  const denial = deny && { permissionDecision: "deny", permissionDecisionReason: deny };
  const specific = denial || (context && { additionalContext: context });
  return {
    ...(specific && { hookSpecificOutput: { hookEventName, ...specific } }),
    ...(goOn && { decision: "block", reason: goOn }),
    ...(person && { systemMessage: person }),
  };
}
