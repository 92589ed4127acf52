/** A short, stable, 64-bit name for a text. Not for secrets; it avoids loading `node:crypto`. */
export function digest(text: string): string {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ low, 0x85ebca6b);
  }
  const hex = (half: number): string => {
    const mixed = Math.imul(half ^ (half >>> 16), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 13)) >>> 0).toString(16).padStart(8, "0");
  };
  return hex(high) + hex(low);
}
