// Readers that take a value from JSON or a caller, and return it typed or say what is wrong where.

import { errorMessage, InputError, isHindbrainError } from "@x/store/errors";
import { clip, nearest, oneLine, terminalSafe } from "@x/store/text";
import { LIMITS } from "./limits.ts";

export class ShapeError extends InputError {
  readonly place: string;
  readonly problem: string;

  constructor(place: string, problem: string) {
    super("invalid_value", `${place} ${problem}`);
    this.place = place;
    this.problem = problem;
  }
}

export type Reader<Value> = (value: unknown, place: string) => Value;

export function mismatch(place: string, wanted: string, value: unknown): ShapeError {
  if (value === undefined) return new ShapeError(place, `is missing. It must be ${wanted}.`);
  const shown = typeof value === "number" ? String(value) : JSON.stringify(value);
  return new ShapeError(place, `must be ${wanted}, not ${terminalSafe(clip(String(shown), 60))}.`);
}

export function numberIn(min: number, max: number): Reader<number> {
  return (value, place) => {
    if (typeof value === "number" && value >= min && value <= max) return value;
    const range = typeof value === "number" ? ` from ${min} to ${max}` : "";
    throw mismatch(place, `a number${range}`, value);
  };
}

export const finiteNumber: Reader<number> = (value, place) => {
  if (Number.isFinite(value)) return value as number;
  throw mismatch(place, "a finite number", value);
};

export const text: Reader<string> = (value, place) => {
  if (typeof value === "string" && value.length <= LIMITS.textLength) return value;
  throw mismatch(place, `text of at most ${LIMITS.textLength} characters`, value);
};

/** Names are printed in tables and prompts as they are, so they hold no control characters. */
export const name: Reader<string> = (value, place) => {
  const fits =
    typeof value === "string" && value.length <= LIMITS.nameLength && value !== "__proto__";
  if (fits && /^\P{Cc}+$/u.test(value) && terminalSafe(value) === value) return value.normalize();
  throw mismatch(place, `a name of 1 to ${LIMITS.nameLength} printable characters`, value);
};

export function oneOf<const Choice extends string>(choices: readonly Choice[]): Reader<Choice> {
  return (value, place) => {
    if (choices.includes(value as Choice)) return value as Choice;
    throw mismatch(place, `one of ${choices.join(", ")}`, value);
  };
}

export const object: Reader<Record<string, unknown>> = (value, place) => {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) {
    return value as Record<string, unknown>;
  }
  throw mismatch(place, "an object", value);
};

export function listOf<Item>(item: Reader<Item>, max: number): Reader<Item[]> {
  return (value, place) => {
    if (!Array.isArray(value)) throw mismatch(place, "a list", value);
    if (value.length > max) throw tooMany(place, value.length, max);
    return value.map((entry, index) => item(entry, `${place}[${index}]`));
  };
}

export function mapOf<Item>(
  item: Reader<Item>,
  max: number,
  key: Reader<string> = name,
): Reader<Record<string, Item>> {
  return (value, place) => {
    const entries = Object.entries(object(value, place));
    if (entries.length > max) throw tooMany(place, entries.length, max);
    return Object.fromEntries(
      entries.map(([id, entry]) => [key(id, `A key of ${place}`), item(entry, `${place}.${id}`)]),
    );
  };
}

function tooMany(place: string, count: number, max: number): ShapeError {
  return new ShapeError(place, `has ${count} entries, and the limit is ${max}.`);
}

/** Lets a key be left out, or be null. */
export function optional<Value, const Fallback>(
  reader: Reader<Value>,
  fallback: Fallback,
): Reader<Value | Fallback> {
  return (value, place) =>
    value === undefined || value === null ? fallback : reader(value, place);
}

export type OnUnknownKey = (place: string, key: string, known: string[]) => void;

/** An object with these keys. `onUnknownKey` hears of any other, and may throw. */
export function record<Shape>(
  fields: { [Key in keyof Shape]: Reader<Shape[Key]> },
  onUnknownKey?: OnUnknownKey,
): Reader<Shape> {
  const known = Object.keys(fields);
  return (value, place) => {
    const source = object(value, place || "The top level");
    for (const key in source) if (!known.includes(key)) onUnknownKey?.(place, key, known);
    const result = {} as Shape;
    for (const key in fields)
      result[key] = fields[key](source[key], place ? `${place}.${key}` : key);
    return result;
  };
}

export function parseJson(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch (error) {
    const reason = errorMessage(error).replace(
      /at position (\d+).*/,
      (_, position: string) => `on line ${source.slice(0, Number(position)).split("\n").length}`,
    );
    throw new InputError("invalid_json", `It is not valid JSON: ${terminalSafe(oneLine(reason))}`);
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
