import { lstatSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  type Difference,
  dirtyFiles,
  type FileChange,
  gitMovesBetween,
  type Options,
  type Snapshot,
  takeSnapshot,
} from "@x/workspace";
import { CODE_LIFE_MS } from "../log/log-store.ts";
import type { SessionLog } from "../log/session-log.ts";
import type { Observed } from "./causes.ts";
import type { Checkpoint, CheckpointStore } from "./checkpoint-store.ts";
import { LONGEST_COMMAND_MS } from "./commands.ts";
import { printOf } from "./print.ts";

/** The part of `Tree` that taking a checkpoint needs. */
interface ReadableTree {
  root: string;
  options: Options;
  describe(differences: readonly Difference[]): Promise<FileChange[]>;
  uncommitted(snapshot: Snapshot, include: (path: string) => boolean): Promise<Difference[]>;
}

/** Looks at a working tree, and stores how it differs from the last checkpoint. */
export class CheckpointTaker {
  constructor(
    private readonly tree: ReadableTree,
    private readonly store: CheckpointStore,
    private readonly log: SessionLog,
  ) {}

  async take(): Promise<number> {
    for (;;) {
      const previous = this.store.latest();
      const snapshot = await takeSnapshot(this.tree.root, {
        ...this.tree.options,
        previous: previous?.snapshot,
      });
      const since = previous?.seenAt ?? this.#firstActivity(snapshot.at);
      const { moves, paths, work } = previous
        ? await gitMovesBetween(this.tree.root, previous.snapshot, snapshot, this.tree.options)
        : { moves: [], paths: undefined, work: await this.#writtenSince(since, snapshot) };
      const files = await this.#observe(work, since, paths);
      const id = this.store.add(previous?.id, { since, snapshot, moves, files });
      if (id === undefined) continue;
      await this.#reachBack(snapshot.at);
      return id;
    }
  }

  /** The first checkpoint may have been taken before this session told of what it had just done. */
  async #reachBack(now: number): Promise<void> {
    const first = this.store.firstIfAfter(now - LONGEST_COMMAND_MS);
    if (!first) return;
    const since = this.#firstActivity(now);
    if (since >= first.since) return;
    const files = await this.#observe(await this.#writtenSince(since, first.snapshot), since);
    const written = files.filter(({ changedAt }) => changedAt >= since);
    this.store.widen(first.id, since, written);
  }

  /** `moved` are the paths that git changed afterwards. */
  async #observe(
    work: Difference[],
    since: number,
    moved?: ReadonlySet<string>,
  ): Promise<Checkpoint["files"]> {
    const prints = await this.#printsOfEdited(work, since);
    return work.map((file) => ({
      ...file,
      changedAt: changeTime(join(this.tree.root, file.path), file.after?.mtimeMs),
      isGone: file.after ? undefined : true,
      wasMoved: (moved?.has(file.path) && !isAsOnDisk(file)) || undefined,
      prints: prints.get(file.path),
    }));
  }

  /** With no checkpoint before it, the last commit stands in, for what the session may have touched. */
  #writtenSince(since: number, snapshot: Snapshot): Promise<Difference[]> {
    const recent = [...dirtyFiles(snapshot, this.tree.options.texts).keys()].filter(
      (path) => since < snapshot.at && changeTime(join(this.tree.root, path)) >= since,
    );
    const paths = new Set(recent);
    return paths.size > 0
      ? this.tree.uncommitted(snapshot, (path) => paths.has(path))
      : Promise.resolve([]);
  }

  #firstActivity(now: number): number {
    const since = now - CODE_LIFE_MS;
    const times = [
      ...this.log
        .find("edit", { since, root: this.tree.root })
        .map(({ at, data }) => data.changedAt ?? at),
      ...this.log
        .find("command", { since })
        .filter(({ data }) => data.effect !== "reads")
        .map(({ data }) => data.startedAt),
    ];
    return times.reduce((first, time) => Math.min(first, Math.floor(time) - 1), now);
  }

  async #printsOfEdited(
    work: Difference[],
    since: number,
  ): Promise<Map<string, Observed["prints"]>> {
    const edits = this.log.store.select<"edit">(
      "at > ? AND kind = 'edit' AND root = ?",
      since,
      this.tree.root,
    );
    const edited = new Set(edits.map(({ data }) => data.path));
    const files = work.filter(({ path }) => edited.has(path));
    const changes = files.length > 0 ? await this.tree.describe(files) : [];
    return new Map(
      changes
        .filter(({ unread }) => !unread)
        .map(({ path, before, after }) => [
          path,
          { before: printOf(before?.text ?? ""), after: printOf(after?.text ?? "") },
        ]),
    );
  }
}

/** A file that a snapshot found uncommitted has its time. One that git has since replaced has not. */
function isAsOnDisk({ after }: Difference): boolean {
  return after?.mtimeMs !== undefined;
}

/**
 * Not the time of writing, which `mv` and `cp -p` carry over, unless the file has changed again
 * since it was `seen` with that time. For a file that is gone, its folder's.
 */
function changeTime(path: string, seen?: number): number {
  try {
    const { ctimeMs, mtimeMs } = lstatSync(path);
    return seen === undefined || seen === mtimeMs ? ctimeMs : seen;
  } catch {
    return seen ?? changeTime(dirname(path));
  }
}
