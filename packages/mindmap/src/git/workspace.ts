import { join } from "node:path";
import {
  changesBetween,
  type FileChange,
  runGit,
  type Scope,
  type Snapshot,
  takeSnapshot,
} from "@x/workspace";
import { findProject, realPath } from "@x/workspace/project";
import { isStoreFile } from "../store/data-folder.ts";
import { inside } from "../store/place.ts";
import { isNoise } from "./noise.ts";

/** The part of a working tree that a map is about. Git's paths start at `root`, a map's at `folder`. */
export class Workspace {
  readonly folder: string;
  readonly root: string;
  readonly gitDir: string;
  readonly #prefix: string;
  readonly #scope: Scope;

  /** Undefined if `folder` is in no repository. Our own `dataFolder` never counts as a change. */
  static at(folder: string, dataFolder: string): Workspace | undefined {
    const { root, gitDir } = findProject(folder);
    return root && gitDir ? new Workspace(folder, root, gitDir, dataFolder) : undefined;
  }

  private constructor(folder: string, root: string, gitDir: string, dataFolder: string) {
    this.folder = folder;
    this.root = root;
    this.gitDir = gitDir;
    const within = inside(root, folder);
    this.#prefix = within ? `${within}/` : "";
    const data = realPath(dataFolder);
    this.#scope = {
      within,
      include: (path) => !isStoreFile(data, join(root, path)),
      ignoreUntracked: (path) => isNoise(this.mapPath(path)),
    };
  }

  mapPath(gitPath: string): string {
    return gitPath.slice(this.#prefix.length);
  }

  snapshot(): Promise<Snapshot> {
    return takeSnapshot(this.root, this.#scope);
  }

  changes(from: Snapshot, to: Snapshot): Promise<FileChange[]> {
    return changesBetween(this.root, from, to, this.#scope);
  }

  async pathsBetween(from: string, to: string): Promise<Set<string>> {
    const args = ["diff-tree", "-r", "-z", "--name-only", "--no-renames", from, to];
    return new Set((await runGit(this.root, args)).split("\0").filter(Boolean));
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
        findProject(`${this.folder}/${path}`).root === this.root &&
        inside(this.folder, realPath(`${this.folder}/${path}`)) === path,
    );
    if (candidates.length === 0) return new Set();
    // `./` keeps a leading colon from being read as pathspec magic.
    const input = candidates.map((path) => `./${path}\0`).join("");
    const ignored = await runGit(this.folder, ["check-ignore", "-z", "--stdin"], {
      input,
      okCodes: [1],
    });
    const hidden = new Set(ignored.split("\0").map((path) => path.slice(2)));
    return new Set(candidates.filter((path) => !hidden.has(path)));
  }
}
