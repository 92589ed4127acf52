import { mayHaveUnread } from "@x/mindmap/unread";
import type { Recorded } from "../record/record.ts";
import { defineWatcher } from "../watcher.ts";

/** Passes on what a person has said or changed in the viewer, to the main agent, once. */
export const deliverComments = defineWatcher({
  doing: "reading comments",
  on: ["prompt", "stop"],
  takesAnyEvent: true,
  async run(event: Recorded, session) {
    if (event.subagent || event.isHeard === false || event.kind === "end") return [];
    if (event.kind === "stop" && event.isRetry) return [];
    const folder = session.faculties.folders.mapsFolder;
    if (!mayHaveUnread({ folder, root: session.project.root ?? event.folder })) return [];
    return (await import("../maps/comments.ts")).takeComments(event, session);
  },
});
