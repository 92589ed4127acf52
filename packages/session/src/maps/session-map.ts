import { resolve } from "node:path";
import {
  activeTask,
  type MapNode,
  type Mindmap,
  type Operation,
  type SessionState,
} from "@x/mindmap";
import type { MindmapStore } from "@x/mindmap/node";
import { findProject, type Project } from "@x/workspace/project";
import type { Recorded } from "../record/record.ts";
import type { Session } from "../session.ts";
import { adopt, planInHand } from "./adopting.ts";
import { isPromptKey, type PromptTask } from "./prompts.ts";

/** A session's map during one event. There may be none yet. */
export class SessionMap {
  /** Undefined while there is no map. */
  document: Mindmap | undefined;

  private constructor(
    readonly store: MindmapStore,
    private readonly session: Session,
  ) {}

  static async of(session: Session): Promise<SessionMap> {
    const map = new SessionMap(await session.faculties.maps(), session);
    await map.refresh();
    return map;
  }

  get id(): string {
    return this.document!.id;
  }

  get nodes(): MapNode[] {
    return Object.values(this.document?.nodes ?? {});
  }

  /** By id or key. */
  node(task: string): MapNode | undefined {
    return this.nodes.find(({ id, key }) => id === task || key === task);
  }

  /** The task of the agent's plan that is in progress, or else the prompt's. */
  taskInHand(prompt: PromptTask): string {
    const active = this.document && activeTask(this.document);
    return active && !isPromptKey(active.key) ? active.id : prompt.key;
  }

  /** The project that the map's files are in. */
  async project(): Promise<Project | undefined> {
    const { folder } = await this.store.status(this.id);
    return folder === undefined ? undefined : findProject(folder);
  }

  async refresh(): Promise<void> {
    const id = (await this.store.ofSession(this.session.key))?.id;
    this.document = id === undefined ? undefined : await this.store.glance(id);
  }

  async edit(operation: Operation): Promise<void> {
    const { entry } = await this.store.edit(this.id, operation, { actor: "hook" });
    if (entry) this.document = await this.store.glance(this.id);
  }

  async adopt(id: string): Promise<void> {
    const left = this.document?.id;
    if (id === left) return;
    if (left) await this.completePromptTasks();
    if (!(await adopt(id, this.session))) return;
    if (left) await this.store.fold(left, id);
    await this.refresh();
  }

  /** Finds or makes the map. `root` is the working tree of the first change, if it was in one. */
  async open(event: Recorded, prompt: PromptTask, root: string | undefined): Promise<void> {
    const plan = this.document ? undefined : await planInHand(event, this.session);
    if (plan) await this.adopt(plan.id);
    if (this.document) return;
    const { key, project } = this.session;
    await this.store.create(
      {
        title: prompt.title ?? prompt.label,
        titleFromPrompt: prompt.title !== undefined || prompt.labelFromPrompt,
        planless: true,
        workspacePath: root ?? project.root ?? resolve(event.folder),
        session: { ...key, state: "working", records: true },
      },
      { actor: "hook" },
    );
    await this.refresh();
  }

  async addPromptTask({ key, label, labelFromPrompt }: PromptTask): Promise<void> {
    if (this.node(key)) return;
    await this.completePromptTasks();
    try {
      await this.edit({
        op: "addNode",
        parentId: "root",
        key,
        label,
        labelFromPrompt,
        status: "in_progress",
      });
    } catch (error) {
      // Another of the session's hooks may have been quicker.
      await this.refresh();
      if (!this.node(key)) throw error;
    }
  }

  async completePromptTasks(): Promise<void> {
    for (const { id, key, status } of this.nodes) {
      if (!isPromptKey(key) || status !== "in_progress") continue;
      await this.edit({ op: "setStatus", nodeId: id, status: "completed" });
    }
  }

  async setState(
    state: SessionState,
    stuck = this.document?.session?.stuck === true,
  ): Promise<void> {
    if (!this.document) return;
    const { key } = this.session;
    await this.edit({ op: "setSession", session: { ...key, state, stuck, records: true } });
  }
}
