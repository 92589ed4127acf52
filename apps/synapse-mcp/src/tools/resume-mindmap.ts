import type { MapStatus } from "@x/mindmap/node";
import { defineTool } from "@x/server-kit";
import * as z from "zod";
import type { Context } from "../context.ts";

import { optionalText, READS } from "./fields.ts";

export const resumeMindmap = defineTool({
  name: "resume_mindmap",
  description:
    "Get your place back in a new session or after compaction: goal, active and ready tasks, decisions, the user's comments. With no id, this project's current map.",
  input: z.object({ mindmapId: optionalText, workspacePath: optionalText }),
  annotations: READS,
  async run({ mindmapId, workspacePath }, { store, watchers }: Context, call) {
    // The folders are looked up even when an id is given, so that the store learns of a moved
    // folder.
    let status: MapStatus | undefined;
    const folders = workspacePath ? [workspacePath] : await call.folders();
    for (const folder of folders) status ??= await store.current(folder);
    if (mindmapId) status = await store.status(mindmapId);
    if (!status)
      return "This project has no mindmap yet. Start one with create_mindmap, or see list_mindmaps.";
    void watchers.follow({ mindmapId: status.id, workspacePath: status.workspacePath });
    return store.resume(status.id);
  },
});
