// Checks on what callers pass in. Each takes `unknown`, as not every caller is type-checked.
import { InputError } from "@x/store/errors";
import { redact } from "@x/store/redact";
import { safeLine } from "@x/store/text";
import type { NodeFields } from "./document.ts";
import { LIMITS } from "./limits.ts";

/** Users' text inside one of our sentences: short, on one line and harmless to a terminal. */
export function quoted(text: string, maxLength = 120): string {
  return `"${safeLine(text, maxLength)}"`;
}

/** A node in a line of activity. A prompt's words stay out of those, so an export can keep them all. */
export function nameOf(node: NodeFields, maxLength?: number): string {
  return node.labelFromPrompt ? node.id : quoted(node.label, maxLength);
}

export function invalid(message: string): InputError {
  return new InputError("invalid_input", message);
}

export function pastLimit(what: string, limit: number, unit: string): InputError {
  const most = limit.toLocaleString("en-US");
  return new InputError("limit", `${what} would exceed the limit of ${most} ${unit}.`);
}

function readString(value: unknown, name: string, maxLength: number): string {
  if (value === undefined || value === null) throw invalid(`${name} is missing.`);
  if (typeof value !== "string") throw invalid(`${name} must be a string.`);
  if (value.length > maxLength) throw pastLimit(name, maxLength, "characters");
  // SQLite would store half of a surrogate pair differently from the log's JSON.
  return value.replace(/\p{Surrogate}/gu, "\ufffd");
}

/** Trimmed and not empty, and otherwise exact. */
export function readName(value: unknown, name: string, max: number = LIMITS.labelLength): string {
  const text = readString(value, name, max).trim();
  if (!text) throw invalid(`${name} must not be empty.`);
  return text;
}

export function readLabel(value: unknown, name: string, max: number = LIMITS.labelLength): string {
  return redact(readName(value, name, max));
}

/** Optional prose. An empty string is kept, because it is how a caller clears a field. */
export function readNotes(
  value: unknown,
  name: string,
  maxLength: number = LIMITS.notesLength,
): string | undefined {
  if (value === undefined || value === null) return undefined;
  return redact(readString(value, name, maxLength));
}

export function readChoice<Choice extends string>(
  value: unknown,
  name: string,
  choices: readonly Choice[],
): Choice {
  const choice = (typeof value === "string" ? value.trim() : value) as Choice;
  if (choices.includes(choice)) return choice;
  throw invalid(`${name} is ${quoted(String(value))}; use one of: ${choices.join(", ")}.`);
}

export function readList<Item>(
  value: readonly Item[] | undefined,
  name: string,
  maxLength: number,
): readonly Item[] {
  if (value === undefined || value === null) return [];
  if (!Array.isArray(value)) throw invalid(`${name} must be an array.`);
  if (value.length > maxLength) throw pastLimit(name, maxLength, "items");
  return value;
}

export function readObject<Value>(value: Value, name: string): Value {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  throw invalid(`${name} must be an object.`);
}

export function readId(value: unknown, name: string): string {
  const id = readString(value, name, 100);
  if (/^[\w-]+$/.test(id) && id !== "__proto__") return id;
  throw invalid(`${name} is ${quoted(id)}; an id has only the characters A-Z, a-z, 0-9, _ and -.`);
}

export function readTime(value: unknown, name: string): string {
  const text = readName(value, name);
  // Without its zone, a time would mean something else on each machine.
  const isIso = /^\d{4}-\d\d-\d\d[T ][\d:.]+(?:Z|[+-]\d\d:?\d\d)$/.test(text);
  if (isIso && !Number.isNaN(Date.parse(text))) return new Date(text).toISOString();
  throw invalid(`${name} is ${quoted(text)}, not a time such as 2026-10-20T09:00:00Z.`);
}
