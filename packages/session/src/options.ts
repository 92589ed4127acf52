import type { Project } from "@x/workspace/project";
import type { Folders, SessionSettings } from "./settings.ts";
import type { Watcher } from "./watcher.ts";

export interface SessionsOptions extends Folders {
  /** Where the log is kept. Default `~/.hindbrain`. */
  folder?: string;
  /** The same for all projects, or asked for each. */
  settings?: SessionSettings | ((project: Project, client: string | undefined) => SessionSettings);
  /** How long an event may hold the agent. Default 2 seconds. */
  deadlineMs?: number;
  /**
   * Starts work that no event may wait for, and returns at once: opening the lessons, which rebuilds
   * an outdated index, and then, unless `learn` is off, `learnHistory({ unattended: true })`.
   */
  learnElsewhere?(project: Project): void;
  /** The process lives on between events, so the map can be kept after the agent has its answer. */
  staysOpen?: boolean;
  /** Hears of each failure. None of them is thrown. */
  onError?(problem: string, error: unknown): void;
  /** @internal Run after the built-in ones. */
  watchers?: readonly Watcher[];
}
