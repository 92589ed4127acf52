import type { Project } from "@x/workspace/project";
import type { EventKind, Notice, NoticeRecord } from "./events.ts";
import type { Recorded } from "./record/record.ts";
import type { Session } from "./session.ts";

/** A notice, and what the log keeps of it. */
export interface Finding extends Notice {
  about?: Pick<NoticeRecord, "subject" | "path" | "ids" | "runSeq" | "checkpoint">;
  /** The project that it concerns, if that is not the session's. */
  project?: Project;
}

/** One behaviour. It loads what it needs inside `run`, since every event loads every watcher. */
export interface Watcher<Kind extends EventKind = EventKind> {
  /** What it does, to follow "While" in an error. */
  doing: string;
  /** The events that it needs. */
  on: readonly Kind[];
  /** It also runs for events that it does not ask for, since each is a chance to speak. */
  takesAnyEvent?: boolean;
  /** It also runs for an event that the log could not take. */
  worksWithoutLog?: boolean;
  /** If it fails, the record has a gap. */
  keepsRecord?: boolean;
  /**
   * Whether it has nothing to say to an event, and so can run after the reply where the process
   * stays open. It still takes a session's events in order.
   */
  canWait?(event: Recorded<Kind>): boolean;
  run(event: Recorded<Kind>, session: Session): Promise<Finding[]>;
}

export function defineWatcher<Kind extends EventKind>(watcher: Watcher<Kind>): Watcher {
  return watcher as unknown as Watcher;
}
