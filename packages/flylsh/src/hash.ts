import { fnv1a as hashText } from "@x/text/digest";

export { hashText };

/** Folds `value` into the 32-bit hash `state`. Order matters. */
export function mix(state: number, value: number): number {
  const scrambled = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + value;
  const spread = Math.imul(scrambled ^ (scrambled >>> 13), 0x297a2d39);
  return spread ^ (spread >>> 16);
}

/** Two 32-bit hashes as one 48-bit integer, which JavaScript and SQLite both hold exactly. */
export function widen(high: number, low: number): number {
  return (high >>> 16) * 2 ** 32 + (low >>> 0);
}

/**
 * An id that depends on the texts alone, so that two machines give one lesson the same id.
 * Ids are stored and exchanged: this function must never change.
 */
export function contentId(...texts: string[]): string {
  const text = texts.map((part) => part.trim().replaceAll("\r\n", "\n")).join("\0");
  let high = 1;
  for (let at = 0; at < text.length; at++) high = mix(high, text.charCodeAt(at));
  return widen(high, mix(hashText(text), text.length))
    .toString(16)
    .padStart(12, "0");
}
