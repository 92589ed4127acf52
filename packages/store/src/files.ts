import {
  closeSync,
  existsSync,
  fchmodSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, resolve } from "node:path";
import { errorCode, InputError } from "./errors.ts";
import { atPath } from "./system-errors.ts";

/** An absolute path. Config files are not read by a shell, so a leading `~` is ours to expand. */
export function expandHome(path: string): string {
  if (isUnexpanded(path)) {
    const message = `${path} holds a variable that nothing has filled in. Give the path itself.`;
    throw new InputError("unexpanded_variable", message);
  }
  return resolve(path.replace(/^~(?=$|[\\/])/, () => homedir()));
}

/** Whether a client has passed on a placeholder, such as an editor's workspace folder, as it is. */
export function isUnexpanded(path: string): boolean {
  const hasVariable = /\$\{[^}]*\}|\{env:\w+\}|^(\$\w+|%\w+%)($|[\\/])/.test(path);
  return hasVariable && !(isAbsolute(path) && existsSync(path));
}

/** A path from a variable or a flag; undefined if it is blank, or was never filled in. */
export function pathIfUsable(path: string | undefined): string | undefined {
  return path?.trim() && !isUnexpanded(path) ? path : undefined;
}

/** Makes a folder that only its owner can enter. One that exists keeps its permissions. */
export function ensurePrivateFolder(path: string): void {
  atPath(path, () => mkdirSync(path, { recursive: true, mode: 0o700 }));
}

/** A user's UTF-8 file, without its byte-order mark. */
export function readTextFile(path: string, maxBytes = 64 * 2 ** 20): string {
  const bytes = atPath(path, () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new InputError("file_missing", `There is no file ${path}.`);
    if (stats.isDirectory()) throw new InputError("not_a_file", `${path} is a folder, not a file.`);
    if (stats.size > maxBytes) throw tooLarge(path, maxBytes);
    return stats.isFile() ? readFileSync(path) : readUnsized(path, maxBytes);
  });
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError("not_utf8", `${path} is not UTF-8 text. Save it as UTF-8 and retry.`);
  }
}

/** A pipe or a device tells no size, and may never end. */
function readUnsized(path: string, maxBytes: number): Buffer {
  const file = openSync(path, "r");
  try {
    const chunks: Buffer[] = [];
    const chunk = Buffer.alloc(2 ** 16);
    for (let size = 0; size <= maxBytes; size += chunks.at(-1)!.length) {
      chunks.push(Buffer.from(chunk.subarray(0, readSync(file, chunk))));
      if (chunks.at(-1)!.length === 0) return Buffer.concat(chunks);
    }
    throw tooLarge(path, maxBytes);
  } finally {
    closeSync(file);
  }
}

/** All of a stream as UTF-8 text. Stops reading as soon as it passes `maxBytes`. */
export async function readTextStream(
  stream: AsyncIterable<Uint8Array>,
  name: string,
  maxBytes: number,
): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(name, maxBytes);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function tooLarge(name: string, maxBytes: number): InputError {
  const limit = maxBytes.toLocaleString("en-US");
  return new InputError("too_large", `${name} is larger than the limit of ${limit} bytes.`);
}

/**
 * Replaces a file durably, so that a crash leaves the old content or the new. A link is followed
 * and an existing file keeps its permissions; a new one gets `mode`.
 */
export function writeFileAtomic(path: string, content: string | Uint8Array, mode = 0o600): void {
  atPath(path, () => {
    const exists = existsSync(path);
    if (!exists && !existsSync(dirname(path)))
      throw new InputError("folder_missing", `There is no folder ${dirname(path)}.`);
    const target = exists ? realpathSync.native(path) : path;
    withDraftOf(target, (draft) => {
      const file = openSync(draft, "wx", mode);
      try {
        if (exists) fchmodSync(file, statSync(target).mode);
        writeFileSync(file, content);
        fsyncSync(file);
      } finally {
        closeSync(file);
      }
      renameSync(draft, target);
    });
  });
}

/** Lends `publish` a temporary name beside `path`, then makes the folder's new entries durable. */
export function withDraftOf(path: string, publish: (draft: string) => void): void {
  const draft = `${path}.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
  try {
    publish(draft);
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
  // Windows cannot open a folder, and journals its entries by itself.
  if (process.platform === "win32") return;
  const folder = openSync(dirname(path), "r");
  try {
    fsyncSync(folder);
  } catch (error) {
    // Some shares cannot sync a folder. The file is in place all the same.
    if (!/^(EINVAL|ENOTSUP|ENOSYS)$/.test(errorCode(error) ?? "")) throw error;
  } finally {
    closeSync(folder);
  }
}
