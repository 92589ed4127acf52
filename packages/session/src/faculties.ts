import type { ReflexStore } from "@x/flylsh/node";
import type { CodingState } from "@x/homeostasis/node";
import type { MindmapStore } from "@x/mindmap/node";
import type { Project } from "@x/workspace/project";
import type { Folders } from "./settings.ts";

/** The faculties' stores. Each loads and opens when it is first asked for: most events need none. */
export class Faculties {
  readonly #opened = new Map<string, Promise<{ close(): unknown }>>();

  constructor(
    readonly folders: Folders,
    private readonly lockTimeoutMs: number,
  ) {}

  lessons(): Promise<ReflexStore> {
    return this.#once("lessons", async () => {
      const { openReflexStore } = await import("@x/flylsh/node");
      return openReflexStore({ folder: this.folders.lessonsFolder, waitMs: this.lockTimeoutMs });
    });
  }

  maps(): Promise<MindmapStore> {
    return this.#once("maps", async () => {
      const { MindmapStore } = await import("@x/mindmap/node");
      return new MindmapStore({
        folder: this.folders.mapsFolder,
        lockTimeoutMs: this.lockTimeoutMs,
      });
    });
  }

  async state(project: Project, profileFile: string | undefined): Promise<CodingState> {
    const { CodingState, loadCodingProfile, profileSavedAt } = await import("@x/homeostasis/node");
    // A server runs for days, in which the profile may be edited.
    const profileSince = profileFile ? profileSavedAt(profileFile) : undefined;
    return this.#once(`state ${project.id} ${profileFile} ${profileSince}`, async () => {
      return new CodingState({
        project,
        profile: profileFile ? loadCodingProfile(profileFile) : undefined,
        profileSince,
        folder: this.folders.stateFolder,
        lockTimeoutMs: this.lockTimeoutMs,
      });
    });
  }

  async close(): Promise<void> {
    const stores = [...this.#opened.values()];
    this.#opened.clear();
    await Promise.allSettled(stores.map(async (store) => (await store).close()));
  }

  #once<Store extends { close(): unknown }>(
    name: string,
    open: () => Promise<Store>,
  ): Promise<Store> {
    if (!this.#opened.has(name)) {
      const opening = open();
      this.#opened.set(name, opening);
      // A store that would not open may have been mended by the next event.
      opening.catch(() => this.#opened.delete(name));
    }
    return this.#opened.get(name) as Promise<Store>;
  }
}
