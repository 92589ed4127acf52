import type { ProjectMemory } from "@x/flylsh/node";
import type { CodingState } from "@x/homeostasis/node";
import type { Project } from "@x/workspace/project";
import type { Tree } from "./changes/tree.ts";
import type { Source } from "./events.ts";
import type { Faculties } from "./faculties.ts";
import type { SessionLog } from "./log/session-log.ts";
import type { SessionSettings } from "./settings.ts";

export const UNNAMED_CLIENT = "agent";

export interface SessionParts {
  source: Source;
  project: Project;
  log: SessionLog;
  faculties: Faculties;
  settings(project: Project): SessionSettings;
  signal: AbortSignal;
  learnElsewhere: ((project: Project) => void) | undefined;
  staysOpen: boolean;
  deadlineMs: number;
}

/** What a watcher works with: one session, during one event. */
export class Session {
  /** Names the session among all clients' sessions. */
  readonly key: { client: string; id: string };
  /** The project of the event's folder. An edit or a run may be in another. */
  readonly project: Project;
  readonly log: SessionLog;
  readonly faculties: Faculties;
  /** Strikes when the work is to be given up. */
  readonly signal: AbortSignal;
  readonly learnElsewhere: SessionParts["learnElsewhere"];
  /** Work that can wait costs the agent nothing. */
  readonly staysOpen: boolean;
  /** How long an event may hold the agent. */
  readonly deadlineMs: number;
  readonly #settings: SessionParts["settings"];
  readonly #trees = new Map<string, Promise<Tree>>();

  constructor({
    source,
    project,
    log,
    faculties,
    settings,
    signal,
    learnElsewhere,
    staysOpen,
    deadlineMs,
  }: SessionParts) {
    this.key = { client: source.client || UNNAMED_CLIENT, id: source.session };
    this.project = project;
    this.log = log;
    this.faculties = faculties;
    this.signal = signal;
    this.learnElsewhere = learnElsewhere;
    this.staysOpen = staysOpen;
    this.deadlineMs = deadlineMs;
    this.#settings = settings;
  }

  /** It is `hindbrain run`, which sees commands and nothing else. */
  get isOnlyRuns(): boolean {
    return this.key.client === "run";
  }

  settings(project: Project = this.project): SessionSettings {
    return this.#settings(project);
  }

  /** Undefined outside any repository. */
  async tree({ root }: Project = this.project): Promise<Tree | undefined> {
    if (!root) return undefined;
    if (!this.#trees.has(root)) {
      const loading = import("./changes/tree.ts");
      this.#trees.set(
        root,
        loading.then(({ Tree }) => new Tree(root, this.log, this.signal)),
      );
    }
    return this.#trees.get(root);
  }

  /** The checkpoint that was taken for an event, by the number of its entry. */
  checkpointOf(eventSeq: number, root: string): number | undefined {
    const where =
      "session = ? AND kind = 'checkpoint' AND seq > ? AND root = ? AND data ->> 'eventSeq' = ? LIMIT 1";
    const { store, writer } = this.log;
    return store.select<"checkpoint">(where, writer.session, eventSeq, root, eventSeq)[0]?.data.id;
  }

  async lessons(project: Project = this.project): Promise<ProjectMemory> {
    return (await this.faculties.lessons()).project(project);
  }

  state(project: Project = this.project): Promise<CodingState> {
    return this.faculties.state(project, this.settings(project).codingProfile);
  }
}
