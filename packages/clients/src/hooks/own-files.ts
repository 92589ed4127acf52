// A payload names files, but we take its word only for those that are the client's own.
import { closeSync, openSync, readSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, sep } from "node:path";

const MAX_BYTES = 16 * 2 ** 20;

/** Whether `path` exists, and is in one of `folders` once every link is followed. */
export function isInside(path: string, folders: string[]): boolean {
  const real = isAbsolute(path) ? realPath(path) : undefined;
  return folders.some((folder) => {
    const root = real && realPath(folder);
    return root && `${real}${sep}`.startsWith(root + sep);
  });
}

function realPath(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

/** The end of a file, or `undefined` if it is outside `folders` or cannot be read. */
export function readOwnTail(
  path: string,
  folders: string[],
  maxBytes: number = MAX_BYTES,
): string | undefined {
  let file: number | undefined;
  try {
    const stats = isInside(path, folders) ? statSync(path) : undefined;
    // Opening a pipe would wait for ever.
    if (!stats?.isFile()) return undefined;
    file = openSync(path, "r");
    const tail = Buffer.allocUnsafe(Math.min(stats.size, maxBytes));
    return tail.toString("utf8", 0, readSync(file, tail, 0, tail.length, stats.size - tail.length));
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
