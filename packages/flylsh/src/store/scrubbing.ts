// Text that an earlier version stored, or that comes in an export, gets today's redaction.

import { isSecretFile } from "@x/secrets/files";
import { redact } from "@x/secrets/redact";
import type { Event } from "./events.ts";

const WITHHELD = "REDACTED";

/** The same event under the same id. Code that is checked is redacted alike, so it still matches. */
export function scrubbed<Kind extends Event>(event: Kind): Kind;
export function scrubbed(event: Event): Event {
  if (!("code" in event || "failing" in event)) return event;
  const texts = event.type === "lesson" ? [event.failing, event.fixed] : [event.code];
  const isSecret =
    event.path !== undefined && texts.some((text) => isSecretFile(event.path!, text));
  const code = (text: string) => (isSecret ? WITHHELD : redact(text));
  if (event.type === "veto") return { ...event, code: code(event.code) };
  const notes = { error: redact(event.error), tags: event.tags.map((tag) => redact(tag)) };
  return event.type === "lesson"
    ? { ...event, ...notes, failing: code(event.failing), fixed: code(event.fixed) }
    : { ...event, ...notes, code: code(event.code) };
}

/** Whether all that it had to tell was a secret. It is kept, and must not warn. */
export function isEmptied(event: Event): boolean {
  if (event.type === "lesson") return event.failing === event.fixed;
  return event.type === "failure" && event.code === WITHHELD;
}
