import type { ReflexStore } from "@x/flylsh/node";
import type { CodingState } from "@x/homeostasis/node";
import type { MindmapStore } from "@x/mindmap/node";
import { errorMessage } from "@x/store/errors";
import type { Project } from "@x/workspace/project";
import { openLessons, openMaps, openState } from "../storage/faculties.ts";
import { HookStore } from "../storage/hook-store.ts";

export interface Visitor {
  agent: string;
  /** Shared by an agent and its subagents. */
  session: string;
}

/** The handling of one event: who it is from, and the stores that it has opened so far. */
export class Visit implements Visitor {
  readonly agent: string;
  readonly session: string;
  readonly #report: (problem: string) => void;
  readonly #opened = new Map<string, Promise<{ close(): unknown }>>();

  constructor({ agent, session }: Visitor, report: (problem: string) => void) {
    this.agent = agent;
    this.session = session;
    this.#report = report;
  }

  /** Runs one step. A failure is reported and ends only that step: one broken store spares the rest. */
  async attempt<Result>(step: string, work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      this.#report(`While ${step}: ${errorMessage(error)}`);
      return undefined;
    }
  }

  lessons(): Promise<ReflexStore> {
    return this.#once("lessons", openLessons);
  }

  maps(): Promise<MindmapStore> {
    return this.#once("maps", openMaps);
  }

  state(project: Project): Promise<CodingState> {
    return this.#once(`state ${project.id}`, () => openState(project));
  }

  memory(): Promise<HookStore> {
    return this.#once("memory", async () => new HookStore());
  }

  /** False for a repeat. With no key, or no memory to ask, everything counts as new. */
  async isFirst(key: string | undefined): Promise<boolean> {
    if (key === undefined) return true;
    return (
      (await this.attempt("looking for a repeat", async () =>
        (await this.memory()).isFirst(key),
      )) ?? true
    );
  }

  async record(project: Project, activity: Parameters<HookStore["record"]>[1]): Promise<void> {
    await this.attempt("recording activity", async () =>
      (await this.memory()).record(project.id, activity),
    );
  }

  async close(): Promise<void> {
    await Promise.allSettled(
      [...this.#opened.values()].map(async (store) => (await store).close()),
    );
  }

  #once<Store extends { close(): unknown }>(
    name: string,
    open: () => Promise<Store>,
  ): Promise<Store> {
    if (!this.#opened.has(name)) this.#opened.set(name, open());
    return this.#opened.get(name) as Promise<Store>;
  }
}
