// Where one `ProjectMemory` reads and writes.
import { isAbsolute, relative } from "node:path";
import { InputError } from "@x/store/errors";
import { realPath } from "@x/workspace/project";
import type { Scope } from "../checks/recall.ts";
import { dialectOf } from "../code/dialect.ts";
import { type SharedSource, sourceOnDisk } from "../committed/file.ts";
import { Layers } from "../committed/layers.ts";
import type { Overlay, Overlays } from "../committed/overlay.ts";
import { GLOBAL } from "./events.ts";
import type { Ledger } from "./ledger.ts";

/** A project, as `findProject` gives it. */
export interface ProjectRef {
  id: string;
  /** What is stored under these ids moves to `id`. */
  formerIds?: readonly string[];
  root?: string | undefined;
  commonDir?: string | undefined;
}

export interface ViewOptions {
  /** Read and write the lessons that apply in every project, in place of this project's own. */
  global?: boolean;
  /** Also read every other project's lessons. */
  allProjects?: boolean;
}

/** Where code is from. Both are optional; they make the answer surer. */
export interface Origin {
  /** Absolute, or relative to the project's root. */
  path?: string;
  /** Such as `python`. By default it comes from `path`, or is guessed. */
  language?: string;
}

export class View {
  /** The project that writes go to. */
  readonly home: string;

  constructor(
    readonly ledger: Ledger,
    readonly folder: string,
    private readonly overlays: Overlays,
    readonly project: ProjectRef,
    readonly options: ViewOptions,
    /** The committed file of one commit, in place of the working tree's. */
    private readonly base?: { source: SharedSource | undefined },
  ) {
    this.home = options.global ? GLOBAL : project.id;
  }

  withFile(source: SharedSource | undefined): View {
    const { ledger, folder, overlays, project, options } = this;
    return new View(ledger, folder, overlays, project, options, { source });
  }

  /** Those that are read, `home` first. */
  projects(): string[] {
    const others = this.options.allProjects ? this.ledger.projects() : [];
    return [...new Set([this.home, GLOBAL, ...others])];
  }

  scope({ path, language }: Origin): Scope {
    const dialect = dialectOf(language) ?? dialectOf(path);
    return { projects: this.projects(), path: path && this.relativePath(path), dialect };
  }

  relativePath(path: string): string {
    const { root } = this.project;
    const inside = root && isAbsolute(path) ? relative(root, realPath(path)) : path;
    return inside.replaceAll("\\", "/").replace(/^\.\//, "");
  }

  requireRoot(purpose = ""): string {
    if (this.project.root) return this.project.root;
    throw new InputError("not_a_repository", `There is no git repository here${purpose}.`);
  }

  /** The repository's committed file, if it has one. */
  async overlay(): Promise<Overlay | undefined> {
    const { root } = this.project;
    if (!root || this.options.global) return undefined;
    return this.base
      ? this.overlays.get(this.home, `${root} base`, this.base.source)
      : this.overlays.get(this.home, root, sourceOnDisk(root));
  }

  async read<Result>(work: (layers: Layers) => Result): Promise<Result> {
    const overlay = await this.overlay();
    return this.ledger.read(() => work(new Layers(this.ledger, this.projects(), overlay)));
  }

  async write<Result>(work: (layers: Layers) => Result): Promise<Result> {
    const overlay = await this.overlay();
    return this.ledger.write(() => work(new Layers(this.ledger, this.projects(), overlay)));
  }
}
