import type { Notice } from "@x/session";
import type { Said } from "../clients/descriptor.ts";
import { withoutBrackets } from "./brackets.ts";
import { type Delivery, hooksOf } from "./read.ts";

/** Claude Code's limit, and enough for any other client. */
const MAX_REPLY_LENGTH = 10_000;

/**
 * What a hook prints on standard output, which is usually nothing. No reply approves a tool call.
 *
 * The hook must exit 0 and keep standard error empty: Gemini CLI reads that when there is no reply.
 */
export function formatReply(delivery: Delivery, notices: Notice[] = []): string {
  const hooks = hooksOf(delivery.client);
  const join = (texts: string[]): string | undefined =>
    fit(texts.join("\n\n"), hooks.maxReplyBytes) || undefined;
  const forAgent = notices.filter(({ to }) => to === "agent");
  const effect = forAgent.find((notice) => notice.effect)?.effect;
  // A reason for denying or going on arrives as it is written, even where context does not.
  const spell = (notice: Notice): string =>
    hooks.escapesBrackets && !effect ? withoutBrackets(notice, delivery) : notice.text;
  const said: Said = {
    [effect ? KEYS[effect] : "context"]: join(forAgent.map(spell)),
    person: join(notices.filter(({ to }) => to === "person").map(({ text }) => text)),
  };
  const json = JSON.stringify(hooks.reply(said, delivery.name));
  return json === "{}" && !hooks.needsReply?.includes(delivery.name) ? "" : json;
}

const KEYS = { deny: "deny", continue: "goOn" } as const;

function fit(message: string, maxBytes: number | undefined): string {
  const room = maxBytes
    ? new TextEncoder().encodeInto(message, new Uint8Array(maxBytes)).read
    : MAX_REPLY_LENGTH;
  if (message.length <= room) return message;
  // Three units free at least the three bytes of the ellipsis. Half a surrogate pair goes too.
  return `${message.slice(0, room - 3).replace(/[\uD800-\uDBFF]$/, "")}…`;
}
