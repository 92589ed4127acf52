import { errorMessage, InputError } from "@x/store/errors";
import { findProject, type Project } from "@x/workspace/project";
import type { Synced, SyncOptions, Tracker } from "../git/tracker.ts";
import type { Outcome } from "../operations/draft.ts";
import { gatherMaps, projectOfMap } from "./following.ts";
import type { UseMap } from "./opening.ts";
import { isLeftToSession } from "./sessions.ts";
import type { Steering } from "./steering.ts";
import type { Tables } from "./tables.ts";
import { notOurs } from "./team/messages.ts";

/** When git is asked about a map, and in which folder. The tracker is loaded on first use. */
export class Tracking {
  readonly #tables: Tables;
  readonly #steering: Steering;
  readonly #use: UseMap;
  readonly #dataFolder: string;
  #tracker: Promise<Tracker> | undefined;

  constructor(tables: Tables, steering: Steering, use: UseMap, dataFolder: string) {
    this.#tables = tables;
    this.#steering = steering;
    this.#use = use;
    this.#dataFolder = dataFolder;
  }

  /** The tracker, if anything has needed it yet. */
  get loaded(): Promise<Tracker> | undefined {
    return this.#tracker;
  }

  load(): Promise<Tracker> {
    this.#tracker ??= import("../git/tracker.ts").then(
      ({ Tracker }) => new Tracker(this.#tables, this.#dataFolder),
    );
    return this.#tracker;
  }

  async sync(id: string, options: SyncOptions): Promise<Synced> {
    const reported = this.#use("read", id, (map): Synced | undefined => {
      const { member } = map.state.header();
      if (member) throw notOurs(member);
      if (!isLeftToSession(this.#tables, map, options.background === true)) return undefined;
      const saved = this.#tables.unchanged(map);
      return {
        ...saved,
        workspacePath: saved.workspacePath ?? "",
        files: [],
        isClean: false,
        isReported: true,
      };
    });
    if (reported) return reported;
    // The caller's folder may be where the workspace has moved to.
    if (options.defaultWorkspacePath) this.gather(findProject(options.defaultWorkspacePath));
    if (!options.workspacePath) this.#follow(id);
    const synced = await (await this.load()).sync(id, options);
    // It may have given the map another folder.
    if (!options.background) this.#steering.refreshMarker(id);
    return synced;
  }

  /** The write is already saved, so trouble with git is a warning on it and not an error. */
  async switchBaseline(id: string, outcome: Outcome): Promise<void> {
    if (this.#use("read", id, (map) => isLeftToSession(this.#tables, map, false))) return;
    try {
      this.#follow(id);
      await (await this.load()).switchTask(id);
    } catch (error) {
      outcome.warnings.push(
        `Saved, but changes from git were not recorded: ${errorMessage(error)}`,
      );
    }
  }

  /** Brings a project's maps to where it now is. */
  gather(project: Project): void {
    for (const id of gatherMaps(this.#tables, project)) this.#steering.refreshMarker(id);
  }

  /** Before git is asked about a map's workspace, which may have moved. */
  #follow(id: string): void {
    const project = projectOfMap(this.#tables, id);
    if (project === "replaced") {
      throw new InputError(
        "workspace_replaced",
        "Another repository is now where this mindmap's was. Give the workspacePath that it has moved to.",
      );
    }
    if (project) this.gather(project);
  }
}
