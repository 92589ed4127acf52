import type { Occasion } from "../maps/brief.ts";
import type { Recorded } from "../record/record.ts";
import type { Session } from "../session.ts";
import { defineWatcher } from "../watcher.ts";

/** Briefs the main agent after compaction, and a new session on a plan that was left unfinished. */
export const resume = defineWatcher({
  doing: "writing the brief",
  on: ["start", "compaction"],
  takesAnyEvent: true,
  async run(event: Recorded, session) {
    const canTell =
      !event.subagent && event.isHeard !== false && !["stop", "end"].includes(event.kind);
    const occasion = canTell && occasionOf(event, session);
    if (!occasion) return [];
    const text = await (await import("../maps/brief.ts")).writeBrief(occasion, event, session);
    return text ? [{ kind: "brief", to: "agent", text }] : [];
  },
});

function occasionOf({ kind }: Recorded, { log }: Session): Occasion | undefined {
  const briefed = log.last("briefed");
  const question = { after: briefed?.seq, ofThisAgent: true };
  if (log.last("compaction", question)) return "compaction";
  const start = log.last("start", question);
  // A resumed conversation still holds the brief that it was given.
  if (!start || (briefed?.data.mapId && start.data.cause === "resume")) return undefined;
  if (start.data.cause === "clear") return "clear";
  return kind === "start" ? "start" : "prompt";
}
