import { HindbrainError } from "@x/store/errors";

export type KeyPath = (string | number)[];

/**
 * What stood in a file before we edited it, so that uninstalling can put it back. A key is a
 * `KeyPath` as JSON, or `"file"`. A value is the exact text, or `null` where there was nothing.
 */
export type Originals = Record<string, string | null>;

/** A config file's text, edited in place: whatever an edit is not about keeps its bytes. */
export interface Config {
  readonly text: string;
  get(path: KeyPath): unknown;
  /** Adds or overwrites a value of ours. */
  set(path: KeyPath, value: unknown): void;
  /** Overwrites someone else's value, and notes it among the originals. */
  displace(path: KeyPath, value: unknown): void;
  /** Whether our value stands in place of someone else's. */
  hasDisplaced(path: KeyPath): boolean;
  /** Takes a value of ours out, and puts back what it displaced. */
  withdraw(path: KeyPath): void;
}

export function unusable(problem: string): HindbrainError {
  return new HindbrainError("config_unusable", problem);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function valueAt(root: unknown, path: KeyPath): unknown {
  return path.reduce((value, key) => (value as Record<string, unknown> | null)?.[key], root);
}

export function lineEndOf(text: string): string {
  return /\r\n|\n|\r/.exec(text)?.[0] ?? "\n";
}

export function splice(text: string, start: number, end: number, inserted = ""): string {
  return text.slice(0, start) + inserted + text.slice(end);
}

/** Removes and returns the note on `path`. */
export function takeOriginal(originals: Originals, path: KeyPath): string | null | undefined {
  const key = JSON.stringify(path);
  const original = originals[key];
  delete originals[key];
  return original;
}
