// Reads an event once, and writes it to the log. Watchers get what was read.
import type { Glance } from "@x/test-runs/glance";
import type { Project } from "@x/workspace/project";
import type { EventKind, EventOf, SessionEvent } from "../events.ts";
import type { Entry } from "../log/entries.ts";
import type { SessionLog } from "../log/session-log.ts";
import type { ReadEdit } from "./edits.ts";
import { wishOf } from "./wish.ts";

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

const MAX_PROMPT_LENGTH = 120;

/** Does the slow part, so that the log's lock is held only for the writing. */
export async function readEvent(
  event: SessionEvent,
  project: Project,
  records: () => boolean,
): Promise<Recorder> {
  const placing = { project, eventId: event.id };
  switch (event.kind) {
    case "before-edit":
    case "edit":
      return (await import("./edits.ts")).readEdits(event);
    case "before-command":
    case "command":
      return (await import("./commands.ts")).readCommand(event, project);
    case "prompt": {
      const texts = records() ? [event.text, event.title] : [];
      const [line, title] = await Promise.all(texts.map((text) => text && firstLine(text)));
      const data = { line, title, wish: wishOf(event.text) };
      return (log) => ({ ...event, seq: log.append("prompt", data, placing).seq });
    }
    default: {
      const { cause, name, phase, reason } = event as {
        cause?: never;
        name?: never;
        phase?: never;
        reason?: never;
      };
      return (log) => ({
        ...event,
        seq: log.append(event.kind, { cause, name, phase, reason }, placing).seq,
      });
    }
  }
}

async function firstLine(text: string): Promise<string> {
  const [{ redact }, { clip, oneLine }] = await Promise.all([
    import("@x/store/redact"),
    import("@x/store/text"),
  ]);
  return clip(oneLine(redact(text.trimStart().slice(0, 4000)).split("\n")[0]!), MAX_PROMPT_LENGTH);
}
