// The form in which a file's text is kept. It is redacted, and yet two versions differ on just the
// lines on which the real files do: a line that is not shown as it is ends in a checksum.

import { createHash } from "node:crypto";
import { isSecretFile } from "@x/secrets/files";
import { redact } from "@x/secrets/redact";
import { fnv1a } from "@x/text/digest";

/** Redacted texts by an id of their content. The caller supplies it, and decides how long they stay. */
export interface TextStore {
  get(id: string): string | undefined;
  /** Those of `ids` that it does not have. While snapshots use a text, it is asked for every ten minutes. */
  lacks(ids: readonly string[]): string[];
  /** Stores texts, some of which the store may already have. */
  put(texts: ReadonlyMap<string, string>): void;
}

/** Why a file's text is not there. `gone`: it was not kept, or a partial clone lacks it. */
export type Unread = "secret" | "binary" | "large" | "gone";

/** A large file may have `kept` too: its checksums alone, from which its lines are still counted. */
export interface Content {
  kept?: string;
  unread?: Unread;
}

/** Past the first a file's text is not kept. Past the others it is not read, and still counts as changed. */
export const TEXT_LIMITS = {
  maxTextBytes: 2 ** 20,
  maxFileBytes: 16 * 2 ** 20,
  maxTotalBytes: 64 * 2 ** 20,
};

/** A code point that Unicode sets aside for a program's own use. */
const MARK = "\uffff";
const CHECKSUMS = /\uffff\w+(?=\n|$)/g;
/** git looks this far for a NUL byte to call a file binary. */
const BINARY_PROBE_BYTES = 8000;

export function memoryTexts(texts = new Map<string, string>()): TextStore {
  return {
    get: (id) => texts.get(id),
    lacks: (ids) => ids.filter((id) => !texts.has(id)),
    put(added) {
      for (const [id, text] of added) texts.set(id, text);
    },
  };
}

export function textIdOf(text: string): string {
  return createHash("sha256").update(text).digest("base64url").slice(0, 22);
}

/** `isText` is what the file's attributes say, if they do. */
export function contentOf(path: string, bytes: Buffer, isText?: boolean): Content {
  if (!(isText ?? !bytes.subarray(0, BINARY_PROBE_BYTES).includes(0))) return { unread: "binary" };
  const text = bytes.toString();
  if (isSecretFile(path, text)) return { unread: "secret" };
  const isLarge = bytes.length > TEXT_LIMITS.maxTextBytes;
  const shown = isLarge ? "" : redact(text, path);
  const isLossy = (part: string): boolean => /[\ufffd\uffff]/.test(part);
  if (shown === text && !isLossy(text)) return { kept: text };

  const realLines = bytes.toString("latin1").split("\n");
  if (isLarge) return { kept: realLines.map(checksum).join("\n"), unread: "large" };
  const lines = text.split("\n");
  const marked = shown
    .split("\n")
    .map((line, at) =>
      line === lines[at] && !isLossy(line) ? line : line + checksum(realLines[at] ?? ""),
    );
  return { kept: marked.join("\n") };
}

/** What a small file's `kept` would be if it were large, so that the two can be compared. */
export function checksumsOf(kept: string): string {
  const ofLine = (line: string): string =>
    line.match(CHECKSUMS)?.[0] ?? checksum(Buffer.from(line).toString("latin1"));
  return kept.split("\n").map(ofLine).join("\n");
}

/** A kept text, or a patch of two, as people and parsers read it: with LF line ends and no BOM. */
export function readable(kept: string): string {
  return kept
    .replace(CHECKSUMS, "")
    .replace(/\r(?=\n|$)/g, "")
    .replace(/^\ufeff/, "");
}

/** Whether a patch of kept texts both removes and adds a line with something redacted in it. */
export function hidesChange(patch: string): boolean {
  const redacted = patch
    .split("\n")
    .filter((line) => line.includes(MARK) && line.includes("REDACTED"));
  return ["-", "+"].every((sign) => redacted.some((line) => line.startsWith(sign)));
}

/** `line` has one character for each of its bytes. */
function checksum(line: string): string {
  return line === "" ? "" : MARK + (fnv1a(line) >>> 0).toString(36);
}
