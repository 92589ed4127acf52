// Checks on what callers pass in. Each takes `unknown`, as not every caller is type-checked.

import { redact } from "@x/secrets/redact";
import { InputError } from "@x/store/errors";
import { safeLine } from "@x/text";
import * as z from "zod/mini";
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

type Text = z.ZodMiniString<string>;

/** The kinds of field. Each is a function, so that a hook or a page builds only those that it uses. */
export const field = {
  text: (maxLength: number): Text =>
    z.string().check(
      // Our limits count UTF-16 units, and `z.maxLength` counts code points.
      z.check<string>(({ value: input, issues }) => {
        if (input.length <= maxLength) return;
        issues.push({ code: "too_big", origin: "string", maximum: maxLength, input });
      }),
      // SQLite would store half of a surrogate pair differently from the log's JSON.
      z.overwrite((text) => text.replace(/\p{Surrogate}/gu, "\ufffd")),
    ),
  /** Trimmed and not empty, and otherwise exact. */
  name: (maxLength: number = LIMITS.labelLength): Text =>
    field.text(maxLength).check(z.trim(), z.minLength(1)),
  id: (): Text =>
    field
      .text(100)
      .check(
        z.regex(/^(?!__proto__$)[\w-]+$/, "; an id has only the characters A-Z, a-z, 0-9, _ and -"),
      ),
  time: (): Text =>
    field.name().check(
      z.refine(isTime, { error: ", not a time such as 2026-10-20T09:00:00Z", abort: true }),
      z.overwrite((text) => new Date(text).toISOString()),
    ),
  choice: <const Choice extends string>(choices: readonly Choice[]): z.ZodMiniType<Choice> =>
    z.pipe(
      z.transform((value) => (typeof value === "string" ? value.trim() : value)),
      z.enum(choices, `; use one of: ${choices.join(", ")}`),
    ),
};

/** Without its zone, a time would mean something else on each machine. */
function isTime(text: string): boolean {
  const isIso = /^\d{4}-\d\d-\d\d[T ][\d:.]+(?:Z|[+-]\d\d:?\d\d)$/.test(text);
  return isIso && !Number.isNaN(Date.parse(text));
}

/** The error for a fault in the value called `name`. A schema's own message follows `name is "x"`. */
export function errorFor(issue: z.core.$ZodIssue, name: string): InputError {
  switch (issue.code) {
    case "invalid_type":
      if (issue.expected !== "string") return invalid(`${name} must be an ${issue.expected}.`);
      if (issue.input === undefined || issue.input === null) return invalid(`${name} is missing.`);
      return invalid(`${name} must be a string.`);
    case "too_big":
      return pastLimit(
        name,
        Number(issue.maximum),
        issue.origin === "array" ? "items" : "characters",
      );
    case "too_small":
      return invalid(`${name} must not be empty.`);
    default:
      return invalid(`${name} is ${quoted(String(issue.input))}${issue.message}.`);
  }
}

/** By kind and limit. Building a schema takes far longer than using it. */
const schemas = new Map<string, z.ZodMiniType>();

function read<Value>(
  value: unknown,
  name: string,
  kind: string,
  build: () => z.ZodMiniType<Value>,
): Value {
  if (!schemas.has(kind)) schemas.set(kind, build());
  const { data, error } = schemas.get(kind)!.safeParse(value, { reportInput: true });
  if (error) throw errorFor(error.issues[0]!, name);
  return data as Value;
}

export function readName(value: unknown, name: string, max: number = LIMITS.labelLength): string {
  return read(value, name, `name ${max}`, () => field.name(max));
}

export function readLabel(value: unknown, name: string, max: number = LIMITS.labelLength): string {
  return redact(readName(value, name, max));
}

/** Optional prose. An empty string is kept, because it is how a caller clears a field. */
export function readNotes(
  value: unknown,
  name: string,
  max: number = LIMITS.notesLength,
): string | undefined {
  if (value === undefined || value === null) return undefined;
  return redact(read(value, name, `text ${max}`, () => field.text(max)));
}

export function readChoice<Choice extends string>(
  value: unknown,
  name: string,
  choices: readonly Choice[],
): Choice {
  return read(value, name, `choice ${choices}`, () => field.choice(choices));
}

export function readList<Item>(
  value: readonly Item[] | undefined,
  name: string,
  max: number,
): readonly Item[] {
  if (value === undefined || value === null) return [];
  return read(value, name, `list ${max}`, () => z.array(z.any()).check(z.maxLength(max)));
}

export function readObject<Value>(value: Value, name: string): Value {
  read(value, name, "object", () => z.object({}));
  return value;
}

export function readId(value: unknown, name: string): string {
  return read(value, name, "id", field.id);
}

export function readTime(value: unknown, name: string): string {
  return read(value, name, "time", field.time);
}
