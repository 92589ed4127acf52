// Checks values from JSON and from callers, and says what is wrong where.

import { errorMessage, InputError, isHindbrainError } from "@x/store/errors";
import { clip, nearest, safeLine, terminalSafe } from "@x/text";
import * as z from "zod/mini";
import { LIMITS } from "./limits.ts";

const TOO_MANY = "too many";

export class InvalidValue extends InputError {
  constructor(
    readonly place: string,
    readonly problem: string,
  ) {
    super("invalid_value", `${place} ${problem}`);
  }
}

export function mismatch(place: string, wanted: string, value: unknown): InvalidValue {
  if (value === undefined) return new InvalidValue(place, `is missing. It must be ${wanted}.`);
  const shown = typeof value === "number" ? String(value) : JSON.stringify(value);
  return new InvalidValue(
    place,
    `must be ${wanted}, not ${terminalSafe(clip(String(shown), 60))}.`,
  );
}

/**
 * Returns the value, or throws its first fault. `subject` names the whole value. Each schema's
 * `error` says what it wants, in words that follow "must be".
 */
export function parse<Output>(
  schema: z.ZodMiniType<Output>,
  value: unknown,
  subject: string,
): Output {
  const result = schema.safeParse(value, { reportInput: true, error: wantedByDefault });
  if (result.success) return result.data;
  const issue = result.error.issues[0]!;
  const placeOf = (path: PropertyKey[]): string => pathText(path) || subject;
  if (issue.code === "invalid_key") {
    throw mismatch(
      `A key of ${placeOf(issue.path.slice(0, -1))}`,
      issue.issues[0]!.message,
      issue.input,
    );
  }
  if (issue.message === TOO_MANY) {
    const [count, limit] = [
      Object.keys(issue.input as object).length,
      (issue as z.core.$ZodIssueCustom).params?.max,
    ];
    throw new InvalidValue(placeOf(issue.path), `has ${count} entries, and the limit is ${limit}.`);
  }
  throw mismatch(placeOf(issue.path), issue.message, issue.input);
}

/** Such as `couplings[0].gain`. */
function pathText(path: PropertyKey[]): string {
  const steps = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  return terminalSafe(steps.join("").replace(/^\./, ""));
}

function wantedByDefault(issue: z.core.$ZodRawIssue): string {
  if (issue.code === "invalid_value") return `one of ${issue.values.join(", ")}`;
  const kinds: Record<string, string> = {
    array: "a list",
    number: "a finite number",
    string: "text",
  };
  return kinds[String(issue.expected)] ?? "an object";
}

/** Checks one argument. */
export function numberArgument(value: unknown, subject: string, min: number, max: number): number {
  if (typeof value === "number" && value >= min && value <= max) return value;
  throw mismatch(subject, wantedNumber(value, min, max), value);
}

export function numberIn(min: number, max: number): z.ZodMiniNumber<number> {
  const error = ({ input }: { input?: unknown }): string => wantedNumber(input, min, max);
  return z.number({ error }).check(z.gte(min, { error }), z.lte(max, { error }));
}

function wantedNumber(value: unknown, min: number, max: number): string {
  return typeof value === "number" ? `a number from ${min} to ${max}` : "a number";
}

const WANTED_TEXT = `text of at most ${LIMITS.textLength} characters`;
export const text = z.lazy(() =>
  z.string(WANTED_TEXT).check(z.maxLength(LIMITS.textLength, WANTED_TEXT)),
);

const WANTED_NAME = `a name of 1 to ${LIMITS.nameLength} printable characters`;
/** Names are printed in tables and prompts as they are, so they hold no control characters. */
export const name = z.lazy(() =>
  z.string(WANTED_NAME).check(z.refine(isName, WANTED_NAME), z.normalize()),
);

function isName(value: string): boolean {
  const fits = value.length <= LIMITS.nameLength && value !== "__proto__";
  return fits && /^\P{Cc}+$/u.test(value) && terminalSafe(value) === value;
}

export function listOf<Item extends z.ZodMiniType>(item: Item, max: number) {
  return z.array(item).check(atMost(max));
}

export function mapOf<Item extends z.ZodMiniType>(item: Item, max: number, key = name) {
  return z.record(key, item).check(atMost(max));
}

function atMost(max: number) {
  const fits = (entries: object): boolean => Object.keys(entries).length <= max;
  return z.refine<object>(fits, { error: TOO_MANY, params: { max } });
}

interface UnknownKey {
  place: string;
  key: string;
  known: string[];
}

/** The keys of `source`, at any depth, that are missing from what was `read` of it. */
export function* unknownKeys(
  source: unknown,
  read: unknown,
  path: PropertyKey[] = [],
): Generator<UnknownKey> {
  if (!source || !read || typeof source !== "object" || typeof read !== "object") return;
  for (const [key, value] of Object.entries(source)) {
    const id = Object.hasOwn(read, key) ? key : key.normalize();
    const inner = [...path, Array.isArray(source) ? Number(key) : key];
    if (Object.hasOwn(read, id)) yield* unknownKeys(value, Reflect.get(read, id), inner);
    else if (key !== "$schema") yield { place: pathText(path), key, known: Object.keys(read) };
  }
}

export function parseJson(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch (error) {
    const reason = errorMessage(error).replace(
      /at position (\d+).*/,
      (_, position: string) => `on line ${source.slice(0, Number(position)).split("\n").length}`,
    );
    throw new InputError("invalid_json", `It is not valid JSON: ${safeLine(reason)}`);
  }
}

/** An error for a name that is not among `known`, which lists the likeliest ones. */
export function unknownName(kind: string, wanted: string, known: Iterable<string>): InputError {
  const choices = nearest(String(wanted), known, 20);
  const advice = choices.length > 0 ? `Use one of: ${choices.join(", ")}.` : "There are none.";
  const problem =
    wanted === undefined
      ? `No ${kind} is named.`
      : `Unknown ${kind} ${terminalSafe(JSON.stringify(clip(String(wanted), 80)))}.`;
  return new InputError(`unknown_${kind}`, `${problem} ${advice}`);
}

/** Runs `work`, and names `place` in any complaint about what it read there. */
export function within<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw isHindbrainError(error)
      ? new InputError(error.code, `${place}: ${error.message}`, { cause: error })
      : error;
  }
}
