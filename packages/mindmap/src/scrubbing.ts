// Passing text that is already in a map through today's redaction.

import { isSecretFile } from "@x/secrets/files";
import { redact, redactPatch } from "@x/secrets/redact";

/** A copy of plain JSON, with each string changed. `key` is the field that holds it, or its list. */
export function mapTexts<Value>(
  value: Value,
  change: (text: string, key: string) => string,
  key = "",
): Value {
  if (typeof value === "string") return change(value, key) as Value;
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change, key)) as Value;
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(value).map(([name, item]) => [name, mapTexts(item, change, name)]);
  return Object.fromEntries(fields);
}

/** Ids, keys and paths are not among them: they must go on naming what they named. */
const WRITTEN_FIELD =
  /^(?:title|label|notes|text|code|summary|detail|message|lines|symbols?|previousSymbol|command|subject)$/;

export function scrubbed<Value>(value: Value): Value {
  return mapTexts(value, (text, key) => (WRITTEN_FIELD.test(key) ? redact(text) : text));
}

/** Undefined for a file that exists to hold secrets. */
export function scrubbedPatch(
  patch: string,
  { path, previousPath = path }: { path: string; previousPath?: string },
): string | undefined {
  const lines = patch.replace(/^[ +-]/gm, "");
  if (isSecretFile(path, lines) || isSecretFile(previousPath, lines)) return undefined;
  return redactPatch(patch, path);
}
