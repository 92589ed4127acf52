import type { Project } from "@x/workspace/project";
import type { Watcher } from "./watcher.ts";

export interface Folders {
  /** Default `~/.calyx`. */
  lessonsFolder?: string;
  /** Default `~/.synapse/data`. */
  mapsFolder?: string;
  /** Default `~/.config/synapsen`. */
  stateFolder?: string;
}

export interface SessionSettings {
  /** Deny an edit that brings back a fixed bug. Default: no. */
  block?: boolean;
  /** Let a map fill itself from the session's work. Default: no. */
  record?: boolean;
  /** Tell the agent when an edit rewrites a past fix. Default: yes. */
  cautions?: boolean;
  /** Have the history learned, where `learnElsewhere` is given. Default: yes. */
  learn?: boolean;
  /** The file of a profile to use in place of `coding`. */
  codingProfile?: string | undefined;
}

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
