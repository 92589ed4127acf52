import type { Project } from "@x/workspace/project";
import type { SessionEvent } from "../events.ts";
import type { Recorder } from "./record.ts";
import { wishOf } from "./wish.ts";

const MAX_PROMPT_LENGTH = 120;
/** All that the log keeps of the events that need no reading. */
const KEPT_FIELDS = ["cause", "name", "phase", "reason"];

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
      const data = Object.fromEntries(
        Object.entries(event).filter(([field]) => KEPT_FIELDS.includes(field)),
      );
      return (log) => ({ ...event, seq: log.append(event.kind, data, placing).seq });
    }
  }
}

async function firstLine(text: string): Promise<string> {
  const [{ redact }, { clip, oneLine }] = await Promise.all([
    import("@x/secrets/redact"),
    import("@x/text"),
  ]);
  return clip(oneLine(redact(text.trimStart().slice(0, 4000)).split("\n")[0]!), MAX_PROMPT_LENGTH);
}
