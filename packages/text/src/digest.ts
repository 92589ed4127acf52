// Hashes that need no `node:crypto`, which is slow to load and absent from a browser. They are not
// for secrets. Stored ids and indexes hold their values, so those must never change.

const FNV_START = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;

/**
 * FNV-1a over the UTF-16 units of a slice of `text`, as a signed 32-bit integer.
 * Another `prime` gives a second hash of the same text.
 */
export function fnv1a(text: string, start = 0, end = text.length, prime = FNV_PRIME): number {
  let hash = FNV_START;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), prime);
  return hash;
}

/** A short, stable, 64-bit name for a text. */
export function digest(text: string): string {
  let low = FNV_START;
  let high = 0x9e3779b9;
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), FNV_PRIME);
    high = Math.imul(high ^ (high >>> 15) ^ low, 0x85ebca6b);
  }
  const hex = (half: number): string => {
    const mixed = Math.imul(half ^ (half >>> 16), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 13)) >>> 0).toString(16).padStart(8, "0");
  };
  return hex(high) + hex(low);
}
