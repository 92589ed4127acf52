// Finds the text of a repository's committed lessons. Every check asks, so this stays light.
import { lstatSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { errorMessage } from "@x/store/errors";
import { LIMITS } from "../limits.ts";

export const SHARED_FILE = ".hindbrain/lessons.jsonl";

export interface SharedSource {
  /** Differs whenever the text may. */
  version: string;
  /** Why the file is not read at all. */
  problem?: string | undefined;
  text(): string;
}

export const TOO_LARGE = `it is over the limit of ${LIMITS.sharedBytes / 2 ** 20} MB`;

/** Undefined when there is no such file. */
export function sourceOnDisk(root: string): SharedSource | undefined {
  try {
    return sourceIn(join(root, SHARED_FILE));
  } catch (error) {
    // A folder that is closed to us must not stop the store's own lessons.
    return { version: "unreadable", problem: errorMessage(error), text: () => "" };
  }
}

function sourceIn(path: string): SharedSource | undefined {
  const folder = lstatSync(dirname(path), { throwIfNoEntry: false });
  if (!folder) return undefined;
  // A link that came with a clone could lead anywhere on this machine.
  const stats = folder.isDirectory() ? lstatSync(path, { throwIfNoEntry: false }) : folder;
  if (!stats) return undefined;
  const version = [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join(" ");
  const isOrdinary = folder.isDirectory() && stats.isFile();
  const problem = !isOrdinary
    ? "it is a link, or not an ordinary file"
    : stats.size > LIMITS.sharedBytes
      ? TOO_LARGE
      : undefined;
  return { version, problem, text: () => new TextDecoder().decode(readFileSync(path)) };
}

/** A file that cannot be read must not stop the store's own lessons. */
export function readSource(source: SharedSource | undefined): { text: string; problems: string[] } {
  if (source?.problem) return { text: "", problems: [source.problem] };
  try {
    return { text: source?.text() ?? "", problems: [] };
  } catch (error) {
    return { text: "", problems: [errorMessage(error)] };
  }
}

export const splitLines = (text: string): string[] =>
  text.split(/\r\n?|\n/).map((line) => line.trim());
