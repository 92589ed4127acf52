import { join } from "node:path";
import {
  type Difference,
  describeDifferences,
  describeSteps,
  differencesBetween,
  type FileChange,
  type GitMoves,
  gitMovesBetween,
  ignoredAmong,
  netChanges,
  type Options,
  runGit,
  type Snapshot,
  type Step,
  type TextStore,
  takeSnapshot,
} from "@x/workspace";
import { isNoise } from "@x/workspace/noise";
import { findWorkTree, realPath } from "@x/workspace/project";
import { isStoreFile } from "../store/data-folder.ts";
import type { StoredDiff } from "../store/diffs.ts";
import { inside } from "../store/place.ts";

/** The part of a working tree that a map is about. Git's paths start at `root`, a map's at `folder`. */
export class Workspace {
  readonly folder: string;
  readonly root: string;
  readonly texts: TextStore;
  readonly #prefix: string;
  readonly #options: Options;

  /** Undefined if `folder` is in no repository. Our own `dataFolder` never counts as a change. */
  static at(
    folder: string,
    dataFolder: string,
    texts: TextStore,
    signal?: AbortSignal,
  ): Workspace | undefined {
    const root = findWorkTree(folder)?.root;
    return root ? new Workspace(folder, root, dataFolder, texts, signal) : undefined;
  }

  private constructor(
    folder: string,
    root: string,
    dataFolder: string,
    texts: TextStore,
    signal?: AbortSignal,
  ) {
    this.folder = folder;
    this.root = root;
    this.texts = texts;
    const within = inside(root, folder);
    this.#prefix = within ? `${within}/` : "";
    const data = realPath(dataFolder);
    const holdsStore = inside(root, data) !== undefined;
    this.#options = {
      texts,
      signal,
      within,
      include: holdsStore ? (path) => !isStoreFile(data, join(root, path)) : undefined,
      ignoreUntracked: (path) => isNoise(this.mapPath(path)),
    };
  }

  includes(gitPath: string): boolean {
    return this.#options.include?.(gitPath) !== false;
  }

  get isStopped(): boolean {
    return this.#options.signal?.aborted ?? false;
  }

  /** Absolute for a file outside the folder, which only a session reports. */
  mapPath(gitPath: string): string {
    const isInside = gitPath.startsWith(this.#prefix);
    return isInside ? gitPath.slice(this.#prefix.length) : `${this.root}/${gitPath}`;
  }

  snapshot(previous: Snapshot | undefined): Promise<Snapshot> {
    return takeSnapshot(this.root, { ...this.#options, previous, readsCrowds: true });
  }

  differences(from: Snapshot, to: Snapshot): Promise<Difference[]> {
    return differencesBetween(this.root, from, to, this.#options);
  }

  movesBetween(from: Snapshot, to: Snapshot): Promise<GitMoves> {
    return gitMovesBetween(this.root, from, to, this.#options);
  }

  describe(differences: readonly Difference[]): Promise<FileChange[]> {
    return describeDifferences(this.root, differences, this.#options);
  }

  describeAgain(diffs: readonly StoredDiff[]): Promise<FileChange[]> {
    return describeSteps(this.root, this.#stepsOf(diffs), this.#options);
  }

  nets(series: readonly StoredDiff[][]): Promise<(FileChange | null | undefined)[]> {
    const steps = series.map((diffs) => this.#stepsOf(diffs));
    return netChanges(this.root, steps, this.#options);
  }

  /** The differences that a stored diff was made of: two for a rename. */
  halvesOf(diff: StoredDiff): Difference[] {
    const [{ path, previousPath, before, after }] = this.#stepsOf([diff]) as [Step];
    if (!previousPath) return [{ path, before, after }];
    return [
      { path: previousPath, before, after: null },
      { path, before: null, after },
    ];
  }

  #gitPath(mapPath: string): string {
    const isOutside = mapPath.startsWith(`${this.root}/`);
    return isOutside ? mapPath.slice(this.root.length + 1) : this.#prefix + mapPath;
  }

  #stepsOf(diffs: readonly StoredDiff[]): Step[] {
    return diffs.map(({ path, previousPath, states: [before, after] = [null, null] }) => ({
      path: this.#gitPath(path),
      previousPath: previousPath && this.#gitPath(previousPath),
      before,
      after,
    }));
  }

  async hasCommit(id: string): Promise<boolean> {
    const args = ["rev-parse", "--quiet", "--verify", `${id}^{commit}`];
    return (await runGit(this.root, args, { okCodes: [1] })) !== "";
  }

  /** Those of a map's `paths` in which git would have seen a change. */
  async visible(paths: string[]): Promise<Set<string>> {
    const candidates = paths.filter(
      (path) =>
        !/^(?:\/|\.\.\/|[A-Z]:\/)|\0/.test(path) &&
        !isNoise(path) &&
        // Not in a submodule or another nested repository, nor behind a link.
        findWorkTree(`${this.folder}/${path}`)?.root === this.root &&
        inside(this.folder, realPath(`${this.folder}/${path}`)) === path,
    );
    const hidden = await ignoredAmong(this.folder, candidates);
    return new Set(candidates.filter((path) => !hidden.has(path)));
  }
}
