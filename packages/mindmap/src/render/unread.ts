import { clip, plural } from "@x/text";
import type { Activity } from "../document.ts";

/** A person's edits and comments that the agent has not been told of. */
export interface Unread {
  /** Oldest first. */
  messages: Activity[];
  /** How many more are waiting. */
  remaining: number;
}

export function steeringText({ message, nodeId }: Activity): string {
  return clip(nodeId ? `${nodeId}: ${message}` : message, 10_000);
}

/** What to tell the agent, one text for each edit or comment. A comment keeps its line breaks. */
export function unreadLines({ messages, remaining }: Unread, prefix = "From the user: "): string[] {
  const lines = messages.map((message) => prefix + steeringText(message));
  return remaining > 0 ? [...lines, `${plural(remaining, "more message")} will follow.`] : lines;
}
