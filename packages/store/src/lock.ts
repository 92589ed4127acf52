import { mkdirSync, readdirSync, renameSync, rmdirSync, rmSync } from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { digest } from "@x/text/digest";
import { errorCode, HindbrainError } from "./errors.ts";
import { ensurePrivateFolder, writeFileAtomic } from "./files.ts";
import { atPath } from "./system-errors.ts";

const TIMEOUT_MS = 15_000;
/** A write takes milliseconds. A holder this old is gone, whoever has its process id now. */
const ABANDONED_MS = 60_000;

/**
 * Runs `work` while holding the lock `path`. Node has no `flock`, and a JSON file needs no addon.
 *
 * The lock is a folder with one entry, named after its holder. It is taken by renaming such a
 * folder into place, which fails while another is there. A dead holder's entry is removed by its
 * name, so two processes that both find it dead cannot break each other's new lock.
 */
export function withLock<Result>(path: string, work: () => Result): Result {
  const machine = digest(hostname());
  const holder = `${machine}-${process.pid}-${Date.now()}-${Math.random().toString(36).slice(2)}`;
  const draft = `${path}.${holder}`;
  mkdirSync(draft, 0o700);
  try {
    mkdirSync(join(draft, holder));
    const deadline = performance.now() + TIMEOUT_MS;
    while (!tryRename(draft, path)) {
      if (performance.now() > deadline) throw busy(path);
      for (const other of holdersOf(path))
        if (isDead(other, machine)) removeIfEmpty(join(path, other));
      removeIfEmpty(path);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1 + 2 * Math.random());
    }
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    throw error;
  }
  try {
    return work();
  } finally {
    removeIfEmpty(join(path, holder));
    removeIfEmpty(path);
  }
}

/** Replaces a file that several processes change. `next` reads it, and gives its new text if any. */
export function updateFile(path: string, next: () => string | undefined): void {
  ensurePrivateFolder(dirname(path));
  atPath(path, () =>
    withLock(`${path}.lock`, () => {
      const text = next();
      if (text !== undefined) writeFileAtomic(path, text);
    }),
  );
}

function tryRename(from: string, to: string): boolean {
  return unless(["ENOTEMPTY", "EEXIST", "EPERM"], () => renameSync(from, to) ?? true) ?? false;
}

function holdersOf(path: string): string[] {
  return unless(["ENOENT"], () => readdirSync(path)) ?? [];
}

function removeIfEmpty(path: string): void {
  unless(["ENOENT", "ENOTEMPTY", "EEXIST"], () => rmdirSync(path));
}

function isDead(holder: string, machine: string): boolean {
  const [itsMachine, pid, since] = holder.split("-");
  if (Date.now() - Number(since) > ABANDONED_MS) return true;
  if (itsMachine !== machine) return false;
  try {
    return !process.kill(Number(pid), 0);
  } catch (error) {
    return errorCode(error) === "ESRCH";
  }
}

/** Undefined if `work` fails with one of `codes`. */
function unless<Result>(codes: string[], work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (codes.includes(errorCode(error) ?? "")) return undefined;
    throw error;
  }
}

function busy(path: string): HindbrainError {
  return new HindbrainError(
    "store_busy",
    `Another process has held the lock ${path} for too long; nothing was saved. Retry in a minute.`,
  );
}
