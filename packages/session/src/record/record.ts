// An event as watchers get it: read once, and written to the log.
import type { Glance } from "@x/test-runs/glance";
import type { Project } from "@x/workspace/project";
import type { EventKind, EventOf } from "../events.ts";
import type { EditedFile, Entry } from "../log/entries.ts";
import type { SessionLog } from "../log/session-log.ts";

/** One file of an edit. A text is undefined if it is unknown, or is not ours to read. */
export interface ReadEdit {
  project: Project;
  /** Absolute, with its links resolved. */
  file: string;
  deletes: boolean;
  before: string | undefined;
  after: string | undefined;
  logged: EditedFile;
}

export type PlacedRun = Entry<"run"> & { project: Project };

interface Readings {
  "before-edit": { files: ReadEdit[] };
  edit: { files: ReadEdit[] };
  "before-command": { glance: Glance };
  command: { glance: Glance; runs: PlacedRun[] };
}

/** An event, with the number of its entry and what was read from it. */
export type Recorded<Kind extends EventKind = EventKind> = {
  [Each in Kind]: EventOf<Each> & { seq: number } & (Each extends keyof Readings
      ? Readings[Each]
      : unknown);
}[Kind];

/** Writes an event that has been read. Call it inside a write. */
export type Recorder = (log: SessionLog) => Recorded;
