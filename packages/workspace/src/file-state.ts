import { createHash } from "node:crypto";
import { lstatSync, readFileSync, readlinkSync } from "node:fs";
import { redact } from "@x/store/redact";

/** One file at one moment. */
export interface FileState {
  /** Equal for equal content, whatever its line endings. For a file not read: its size and time. */
  id: string;
  /** Redacted, with LF line ends. Absent for a file that is binary or too large. */
  text?: string;
  binary?: true;
}

/** git looks this far for a NUL byte to call a file binary. */
const BINARY_PROBE_BYTES = 8000;

export function stateOfBytes(bytes: Buffer): FileState {
  if (bytes.subarray(0, BINARY_PROBE_BYTES).includes(0)) return { id: digest(bytes), binary: true };
  // With autocrlf, one file has LF in git's objects and CRLF on disk.
  const text = new TextDecoder().decode(bytes).replaceAll("\r\n", "\n");
  return { id: digest(text), text: redact(text) };
}

/** Null if there is no file there. A link is its target's name, as in git, and is not followed. */
export function stateOnDisk(path: string, maxBytes: number): FileState | null {
  try {
    const stats = lstatSync(path);
    if (stats.isSymbolicLink()) return stateOfBytes(readlinkSync(path, "buffer"));
    if (!stats.isFile()) return null;
    if (stats.size > maxBytes) return { id: `${stats.size}@${stats.mtimeMs}` };
    return stateOfBytes(readFileSync(path));
  } catch (error) {
    const isGone = ["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "");
    return isGone ? null : { id: "unreadable" };
  }
}

function digest(content: Buffer | string): string {
  return createHash("sha256").update(content).digest("base64url").slice(0, 22);
}
