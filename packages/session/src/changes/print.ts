import { createHash } from "node:crypto";

/** Stands for a redacted text, whatever a formatter does to it after an edit. */
export function printOf(text: string): string {
  const bare = text.replace(/[\s;,'"`()]+/g, "");
  return createHash("sha1").update(bare).digest("base64url").slice(0, 12);
}
