// A pattern as it is stored. JSON would take twice the room, and most of a check's time to read.
import type { Feature, Pattern, PatternToken } from "../reflex/pattern.ts";

const FEATURE_BYTES = 12;
const TOKEN_BYTES = 6;

/** The plain fields as a line of JSON, then the features, the bug's tokens and the fix's. */
export function encodePattern({ features, bug, fix, ...fields }: Pattern): Buffer {
  const counts = [features.length, bug.length, fix.length];
  const body = Buffer.alloc(
    features.length * FEATURE_BYTES + (bug.length + fix.length) * TOKEN_BYTES,
  );
  let at = 0;
  for (const { hash, first, last, weight, tier, role, isRepeat } of features) {
    at = body.writeInt32LE(hash, at);
    for (const position of [first, last]) at = body.writeUInt16LE(position, at);
    for (const byte of [weight, tier, role, Number(isRepeat)]) body[at++] = byte;
  }
  for (const { text, isRenamable, startsLine } of [...bug, ...fix]) {
    at = body.writeInt32LE(text, at);
    for (const flag of [isRenamable, startsLine]) body[at++] = Number(flag);
  }
  return Buffer.concat([Buffer.from(`${JSON.stringify([fields, ...counts])}\n`), body]);
}

export function decodePattern(bytes: Buffer): Pattern {
  let at = bytes.indexOf("\n") + 1;
  const [fields, featureCount, bugLength, fixLength] = JSON.parse(bytes.toString("utf8", 0, at));
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const list = <Item>(count: number, size: number, read: () => Item): Item[] => {
    const items: Item[] = [];
    for (; items.length < count; at += size) items.push(read());
    return items;
  };
  const feature = (): Feature => ({
    hash: view.getInt32(at, true),
    first: view.getUint16(at + 4, true),
    last: view.getUint16(at + 6, true),
    weight: bytes[at + 8]!,
    tier: bytes[at + 9]!,
    role: bytes[at + 10] as Feature["role"],
    isRepeat: bytes[at + 11] === 1,
  });
  const token = (): PatternToken => ({
    text: view.getInt32(at, true),
    isRenamable: bytes[at + 4] === 1,
    startsLine: bytes[at + 5] === 1,
  });
  return Object.assign(fields, {
    features: list(featureCount, FEATURE_BYTES, feature),
    bug: list(bugLength, TOKEN_BYTES, token),
    fix: list(fixLength, TOKEN_BYTES, token),
  });
}
