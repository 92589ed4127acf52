// Tells what git did to the files from what people and agents did.
import { statesAtBoth } from "./differences.ts";
import { finderIn } from "./dirty-list.ts";
import type { FileState } from "./file-state.ts";
import { entriesBetween, foreignMoves, type HeadMove } from "./head-moves.ts";
import type { Options, Snapshot } from "./snapshot.ts";
import { type Stash, stashesBetween } from "./stashes.ts";
import { type Difference, isSame, treeDifferences } from "./trees.ts";

export interface GitMove {
  /** Git's own words where it has any, such as "checkout: moving from main to fix". */
  reason: string;
  paths: string[];
}

export interface GitMoves {
  moves: GitMove[];
  /** Every path that one of them changed. */
  paths: Set<string>;
  /**
   * All else that changed, in order. A file that was edited before git moved it, and after, is here
   * twice: up to the state that git found, and from the state that git left.
   */
  work: Difference[];
}

/** What a switch, merge, rebase, pull, reset or stash changed between two snapshots. A commit is none. */
export async function gitMovesBetween(
  root: string,
  from: Snapshot,
  to: Snapshot,
  options: Options,
): Promise<GitMoves> {
  const between = (a: string | null, b: string | null) => treeDifferences(root, a, b, options);
  const findDirty = finderIn(to, options.texts);
  const endsDirty = (path: string): boolean => findDirty(path) !== undefined;
  // The reflog does not say whether a reset was `--hard`. It was if a file is now as its target has it.
  const replacedFiles = async (reset: HeadMove): Promise<boolean> => {
    const [moved, since] = await Promise.all([
      between(reset.from, reset.to),
      between(reset.to, to.head),
    ]);
    return [...moved.keys()].some((path) => !since.has(path) && !endsDirty(path));
  };
  const entries = await entriesBetween(root, from, to, options.signal);
  const [heads, { pushed, applied }] = await Promise.all([
    foreignMoves(entries, from, to, replacedFiles).then((moves) =>
      Promise.all(
        moves.map(async (move) => ({ ...move, files: await between(move.from, move.to) })),
      ),
    ),
    stashesBetween(root, from, to, options),
  ]);
  const moved = [...heads, ...pushed, ...applied].flatMap(({ files }) => [...files.keys()]);
  const replay = new Replay(await statesAtBoth(root, from, to, moved, options), endsDirty);

  const reset = entries.findLast(({ reason }) => reason.startsWith("reset"));
  // All worktrees share one list of stashes, so a new one may have been made in another.
  const push = (head: string | null): void => {
    for (const stash of pushed.filter(({ base }) => base === head)) {
      pushed.splice(pushed.indexOf(stash), 1);
      replay.pushStash(stash, reset !== undefined);
    }
  };
  for (const [at, move] of heads.entries()) {
    push(move.from);
    // With no commit on the way here, a file that was uncommitted was carried over or thrown away.
    const carries = at === 0 && (move.from === from.head || move.from === from.merged);
    replay.moveHead(move.reason, move.files.values(), carries);
  }
  for (const head of [from.head, ...entries.map(({ id }) => id)]) push(head);
  for (const stash of applied) replay.applyStash(stash, from.merged !== to.merged);
  const hasCommitted = entries.some(({ reason }) => reason.startsWith("commit"));
  if (reset?.id === to.head && !hasCommitted) replay.discard(reset.reason);
  return replay.finish();
}

/** Follows each file from the first snapshot to the second, through git's moves. */
class Replay {
  readonly #ends: Map<string, Difference>;
  readonly #endsDirty: (path: string) => boolean;
  /** The files that git has moved so far, as it left them. */
  readonly #left = new Map<string, FileState | null>();
  readonly #moves: GitMove[] = [];
  readonly #work: Difference[] = [];

  constructor(ends: Map<string, Difference>, endsDirty: (path: string) => boolean) {
    this.#endsDirty = endsDirty;
    this.#ends = ends;
  }

  moveHead(reason: string, files: Iterable<Difference>, carries: boolean): void {
    this.#move(reason, files, (file, now, end) => {
      if (!carries || isSame(now, file.before) || isSame(end, file.before)) return file;
      // How much of a file that is still uncommitted is an edit cannot be known.
      return { before: now, after: this.#endsDirty(file.path) ? end : file.after };
    });
  }

  pushStash({ files }: Stash, wasReset: boolean): void {
    this.#move("stash", files.values(), ({ before: clean, after: stashed }, now, end) => {
      const isFromHere = !isSame(end, stashed) && (wasReset || !isSame(now, clean));
      return isFromHere ? { before: stashed, after: clean } : undefined;
    });
  }

  applyStash({ files, isGone }: Stash, wasMerged: boolean): void {
    this.#move("stash apply", files.values(), ({ before: clean, after: stashed }, now, end) => {
      if (isSame(now, end)) return undefined;
      if (isSame(end, stashed)) return { before: now, after: end };
      if (!isGone || !wasMerged) return undefined;
      return { before: now, after: isSame(now, clean) ? stashed : end };
    });
  }

  /** Uncommitted changes that are gone after a reset are put down to the reset. */
  discard(reason: string): void {
    this.#move(reason, this.#ends.values(), ({ path, before }, now, end) => {
      const wasDiscarded = before?.mtimeMs !== undefined && end && !this.#endsDirty(path);
      return wasDiscarded && !this.#left.has(path) ? { before: now, after: end } : undefined;
    });
  }

  finish(): GitMoves {
    for (const { path, after } of this.#ends.values()) this.#edit(path, after);
    return { moves: this.#moves, paths: new Set(this.#left.keys()), work: this.#work };
  }

  /** `judge` gives the states in which git found a file and left it, or nothing if it did not touch it. */
  #move(
    reason: string,
    files: Iterable<Difference>,
    judge: (
      file: Difference,
      now: FileState | null,
      end: FileState | null,
    ) => Omit<Difference, "path"> | undefined,
  ): void {
    const paths: string[] = [];
    for (const file of files) {
      const ends = this.#ends.get(file.path);
      const step = ends && judge(file, this.#now(file.path), ends.after);
      if (!step || isSame(step.before, step.after)) continue;
      this.#edit(file.path, step.before);
      this.#left.set(file.path, step.after);
      paths.push(file.path);
    }
    if (paths.length > 0) this.#moves.push({ reason, paths });
  }

  #edit(path: string, after: FileState | null): void {
    const before = this.#now(path);
    if (!isSame(before, after)) this.#work.push({ path, before, after });
  }

  #now(path: string): FileState | null {
    return this.#left.has(path) ? this.#left.get(path)! : this.#ends.get(path)!.before;
  }
}
