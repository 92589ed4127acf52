import { closeSync, fstatSync, openSync, readSync } from "node:fs";

/** Several model turns, even with large tool results. */
const TAIL_BYTES = 512 * 1024;

/** The end of a client's transcript, or `undefined` if it cannot be read. */
export function readTail(path: string): string | undefined {
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    const { size } = fstatSync(file);
    const tail = Buffer.allocUnsafe(Math.min(size, TAIL_BYTES));
    return tail.toString("utf8", 0, readSync(file, tail, 0, tail.length, size - tail.length));
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
