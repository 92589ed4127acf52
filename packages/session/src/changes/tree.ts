import {
  type Difference,
  describeDifferences,
  differencesBetween,
  dirtyFiles,
  type FileChange,
  filesIn,
  type GitMove,
  isSame,
  listOf,
  type Options,
  runGit,
  type Snapshot,
} from "@x/workspace";
import { headOf } from "@x/workspace/history";
import { isNoise } from "@x/workspace/noise";
import type { Entry } from "../log/entries.ts";
import type { SessionLog } from "../log/session-log.ts";
import { type Authorship, causesOf, type Observed } from "./causes.ts";
import { type Checkpoint, CheckpointStore } from "./checkpoint-store.ts";
import { CheckpointTaker } from "./checkpoint-taker.ts";
import { LONGEST_COMMAND_MS } from "./commands.ts";

export type CausedDifference = Difference & Authorship & Pick<Observed, "changedAt">;

/** What changed between one checkpoint and the one before it, and who changed it. */
export interface Step {
  /** The checkpoint that it ends at. */
  id: number;
  since: number;
  at: number;
  /** What git did. None of that is in `files`. */
  moves: GitMove[];
  files: CausedDifference[];
}

/** A line that is shorter, or in more files, is a commonplace that tells nothing of where code came from. */
const MIN_TELLING_LINE = 8;
const MAX_HOLDERS = 10;

/** A working tree's checkpoints, as one event of one session sees them. */
export class Tree {
  /** For `@x/workspace`. */
  readonly options: Options;
  readonly #store: CheckpointStore;
  #taken: Promise<number> | undefined;

  constructor(
    readonly root: string,
    private readonly log: SessionLog,
    signal: AbortSignal,
  ) {
    this.#store = new CheckpointStore(log.store.database, root);
    this.options = { texts: this.#store.texts, signal, ignoreUntracked: isNoise };
  }

  /** The id of the tree as it is now. An event looks only once, and an unchanged tree keeps its id. */
  checkpoint(): Promise<number> {
    this.#taken ??= new CheckpointTaker(this, this.#store, this.log).take();
    return this.#taken;
  }

  /** Undefined once it has expired. */
  snapshot(id: number): Snapshot | undefined {
    return this.#store.get(id)?.snapshot;
  }

  /** The steps that lead from checkpoint `after` to checkpoint `upTo`, oldest first. */
  steps(after: number, upTo: number): Step[] {
    const checkpoints = this.#store.between(after, upTo);
    if (checkpoints.length === 0) return [];
    const entries = this.#activitySince(checkpoints[0]!.since - LONGEST_COMMAND_MS);
    const asker = {
      session: this.log.writer.session,
      hasPrompt: this.log.last("prompt") !== undefined,
    };
    const intervals = checkpoints.map(({ since, at, moves, files }) => ({
      since,
      // A look takes time, and may have seen what was written after it began.
      at: files.reduce((last, { changedAt }) => Math.max(last, changedAt), at),
      files,
      hasMoves: moves.length > 0,
    }));
    const causes = causesOf(this.root, intervals, entries, asker);
    return checkpoints.map(({ id, since, at, moves, files }, step) => {
      const caused = files.map((file, index) => ({
        path: file.path,
        before: file.before,
        after: file.after,
        changedAt: file.changedAt,
        ...causes[step]![index]!,
      }));
      return { id, since, at, moves, files: caused };
    });
  }

  /** The id of the last checkpoint before a time, or 0. */
  lastBefore(at: number): number {
    return this.#store.lastBefore(at);
  }

  /** Adds texts, patches and line counts. */
  describe(differences: readonly Difference[]): Promise<FileChange[]> {
    return describeDifferences(this.root, differences, this.options);
  }

  /** How a snapshot differs from its own commit. */
  uncommitted(snapshot: Snapshot, include: (path: string) => boolean): Promise<Difference[]> {
    const committed = { ...snapshot, ...listOf(new Map(), this.options.texts) };
    return differencesBetween(this.root, committed, snapshot, { ...this.options, include });
  }

  /** A file's text at the last checkpoint, or else in the last commit. */
  async lastKnownText(path: string): Promise<string | undefined> {
    return (await this.#textsAt(this.latest()?.snapshot, [path]))[0]?.text;
  }

  /** A file's text at a checkpoint. Without one, or once it has expired, in the last commit. */
  async textAt(path: string, checkpoint: number | undefined): Promise<string | undefined> {
    const snapshot = checkpoint === undefined ? undefined : this.snapshot(checkpoint);
    return (await this.#textsAt(snapshot, [path]))[0]?.text;
  }

  /** The committed files that have a line, with the texts that they had at a checkpoint. */
  async textsWithLine(
    line: string,
    checkpoint?: number,
  ): Promise<{ path: string; text: string }[]> {
    const snapshot = checkpoint === undefined ? this.latest()?.snapshot : this.snapshot(checkpoint);
    if (snapshot?.head === null || line.trim().length < MIN_TELLING_LINE) return [];
    const args = ["grep", "-lzF", "-e", line.trim(), snapshot?.head ?? "HEAD", "--"];
    const found = await runGit(this.root, args, { okCodes: [1, 128], signal: this.options.signal });
    const paths = found
      .split("\0")
      .filter(Boolean)
      .map((name) => name.slice(name.indexOf(":") + 1));
    return paths.length > MAX_HOLDERS ? [] : this.#textsAt(snapshot, paths);
  }

  /** The last checkpoint, without taking one. */
  latest(): Checkpoint | undefined {
    return this.#store.latest();
  }

  async #textsAt(
    snapshot: Snapshot | undefined,
    paths: string[],
  ): Promise<{ path: string; text: string }[]> {
    const dirty = snapshot && dirtyFiles(snapshot, this.options.texts);
    const head = snapshot ? snapshot.head : await headOf(this.root, "HEAD");
    const clean = await filesIn(this.root, head ?? null, paths, this.options);
    const files = paths.flatMap((path) => {
      const after = dirty?.has(path) ? dirty.get(path) : clean.get(path);
      return after ? { path, before: null, after } : [];
    });
    const changes = files.length > 0 ? await this.describe(files) : [];
    return changes.flatMap(({ path, after }) => (after?.text ? { path, text: after.text } : []));
  }

  /** This session's entries, wherever it was, and those of the others in this tree. */
  #activitySince(since: number): Entry[] {
    return this.log.store.select(
      `at >= ? AND (root = ? OR session = ?)
       AND kind IN ('edit', 'before-edit', 'command', 'before-command', 'prompt', 'stop', 'end') ORDER BY seq`,
      since,
      this.root,
      this.log.writer.session,
    );
  }
}

/** Each file's first state and its last, without those that are back as they were. */
export function netDifferences(differences: readonly Difference[]): Difference[] {
  const net = new Map<string, Difference>();
  for (const { path, before, after } of differences)
    net.set(path, { path, before: net.has(path) ? net.get(path)!.before : before, after });
  return [...net.values()].filter(({ before, after }) => !isSame(before, after));
}
