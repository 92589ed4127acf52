// The repositories that this machine has seen, and the project that each belongs to.
import { existsSync, readFileSync, statSync } from "node:fs";
import { errorMessage, HindbrainError, isHindbrainError } from "@x/store/errors";
import { expandHome } from "@x/store/files";
import { updateFile } from "@x/store/lock";
import { type Move, stampOf } from "./marks.ts";
import type { Remote } from "./remote.ts";

export interface Repository {
  /** This clone's key, which never changes. Maps use it to tell one clone from another. */
  key: string;
  project: string;
  commonDir: string;
  mainRoot: string;
  stamp: string;
  madeAt: number;
  folderStamp: string;
  remote?: Remote | undefined;
  /** It may lack commits that its remote has. */
  isPartial?: boolean;
  /** A few commits that it is known to have. */
  commits: string[];
  lastMove?: Move | undefined;
  /** The versions of its config and its reflog that the fields above were read from. */
  config?: string;
  reflog?: string;
  /** Keys of the clones that it has replaced, and ids that were paths. Their maps are its maps. */
  inherited: string[];
}

export interface Register {
  format: 1;
  /** Oldest first. */
  repositories: Repository[];
  /** By former id, the project that has its data. */
  successors: Record<string, string>;
  /** Ids that are paths at which no repository was found, and when we looked. */
  vacantPaths: Record<string, number>;
}

let cached: { path: string; version: string; register: Register } | undefined;

/** Beside the settings, and like them moved by no variable: every part must find the same ids. */
function registerPath(): string {
  return expandHome("~/.hindbrain/projects.json");
}

function fileVersion(path: string): string {
  const stats = existsSync(path) && statSync(path);
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : "";
}

/** Shared between callers, so not to be changed. */
export function readRegister(): Register {
  const path = registerPath();
  const version = fileVersion(path);
  if (cached?.path !== path || cached.version !== version) {
    cached = { path, version, register: load(path) };
  }
  return cached.register;
}

function load(path: string): Register {
  if (!fileVersion(path)) return { format: 1, repositories: [], successors: {}, vacantPaths: {} };
  try {
    const register: Register = JSON.parse(readFileSync(path, "utf8"));
    if (register.format === 1) return register;
    throw new Error("it is damaged, or was written by a newer version");
  } catch (error) {
    throw new HindbrainError(
      "bad_register",
      `${path} cannot be read, and was left as it is: ${errorMessage(error)}. Restore it from a backup; or move it away, and see "hindbrain project list" for data to link again.`,
    );
  }
}

/** Changes the file under its lock. */
export function changeRegister<Result>(change: (register: Register) => Result): Result {
  const path = registerPath();
  let result!: Result;
  updateFile(path, () => {
    const register = load(path);
    const before = JSON.stringify(register);
    result = change(register);
    const after = JSON.stringify(register);
    return after === before ? undefined : `${after}\n`;
  });
  cached = undefined;
  return result;
}

/**
 * For a change that can be worked out again. Where it cannot be saved, as in a sandbox with a
 * read-only home, this process keeps it to itself.
 */
export function noteInRegister<Result>(change: (register: Register) => Result): Result {
  try {
    return changeRegister(change);
  } catch (error) {
    if (isHindbrainError(error) && error.code === "bad_register") throw error;
    return change(readRegister());
  }
}

/** False once it has been moved or deleted, even if another has taken its path. */
export function isInPlace({ commonDir, stamp }: Repository): boolean {
  return stampOf(commonDir)?.stamp === stamp;
}

export function membersOf(register: Register, project: string): Repository[] {
  return register.repositories.filter((repository) => repository.project === project);
}

/** An id is never given out twice, so a store can follow `successors` at any later time. */
export function isTaken(register: Register, id: string): boolean {
  return Object.hasOwn(register.successors, id) || membersOf(register, id).length > 0;
}

/** Makes one project of two. The older keeps its id. */
export function merge(register: Register, one: string, other: string): void {
  if (one === other) return;
  const kept = register.repositories.find(({ project }) => project === one || project === other)!;
  const [id, former] = kept.project === one ? [one, other] : [other, one];
  for (const repository of membersOf(register, former)) repository.project = id;
  for (const [earlier, successor] of Object.entries(register.successors)) {
    if (successor === former) register.successors[earlier] = id;
  }
  register.successors[former] = id;
}
