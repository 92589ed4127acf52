import { InputError } from "@x/store/errors";

export const LIMITS = {
  /** Characters of code in one call to remember, check or query. */
  code: 250_000,
  /** Characters of one whole file, on either side of a change. Larger ones are data. */
  file: 1_000_000,
  error: 10_000,
  tags: 50,
  tag: 100,
  importBytes: 256 * 2 ** 20,
  /** Of the committed file, which the first check after each change to it indexes again. */
  sharedLines: 2000,
  sharedBytes: 4 * 2 ** 20,
} as const;

/** Kenyon cells: the width of the sparse code. */
export const CELLS = 2048;
/** The cells that stay active in a tag, about 5%. */
export const WINNERS = 102;

export function requireWithin(
  name: string,
  length: number,
  limit: number,
  unit = "characters",
): void {
  if (length <= limit) return;
  const [got, most] = [length, limit].map((count) => count.toLocaleString("en-US"));
  throw new InputError("too_large", `${name} has ${got} ${unit}; the limit is ${most}.`);
}

export function requireCode(name: string, code: string, limit: number = LIMITS.code): void {
  requireWithin(name, code.length, limit);
  if (code.trim() === "") throw new InputError("blank_code", `${name} is blank. Give some code.`);
}
