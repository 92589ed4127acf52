import { defineServer, type ServerDefinition } from "@x/server-kit";
import { errorMessage } from "@x/store/errors";
import { terminalSafe } from "@x/text";
import { version } from "../package.json";
import type { Context, ReplyMode } from "./context.ts";
import { INSTRUCTIONS, trackCodingPlan } from "./guidance.ts";
import { addNode } from "./tools/add-node.ts";
import { createMindmap } from "./tools/create-mindmap.ts";
import { deleteMindmap } from "./tools/delete-mindmap.ts";
import { getMindmap } from "./tools/get-mindmap.ts";
import { getPlanSummary } from "./tools/get-plan-summary.ts";
import { linkNodes } from "./tools/link-nodes.ts";
import { listMindmaps } from "./tools/list-mindmaps.ts";
import { logFileTouch } from "./tools/log-file-touch.ts";
import { mapArchitecture } from "./tools/map-architecture.ts";
import { removeNode } from "./tools/remove-node.ts";
import { renderMindmap } from "./tools/render-mindmap.ts";
import { resumeMindmap } from "./tools/resume-mindmap.ts";
import { syncGitStatus } from "./tools/sync-git-status.ts";
import { unlinkNodes } from "./tools/unlink-nodes.ts";
import { updateNode } from "./tools/update-node.ts";
import { updatePlanStatus } from "./tools/update-plan-status.ts";

export interface ServerOptions {
  /** The data folder. */
  folder?: string;
  reply?: ReplyMode;
}

export function createServer({
  folder,
  reply = "changed",
}: ServerOptions = {}): ServerDefinition<Context> {
  return defineServer<Context>({
    name: "synapse",
    version,
    instructions: INSTRUCTIONS,
    prompts: [trackCodingPlan],
    tools: [
      createMindmap,
      mapArchitecture,
      logFileTouch,
      updatePlanStatus,
      syncGitStatus,
      resumeMindmap,
      linkNodes,
      unlinkNodes,
      addNode,
      updateNode,
      removeNode,
      getPlanSummary,
      listMindmaps,
      getMindmap,
      renderMindmap,
      deleteMindmap,
    ],
    async open() {
      const { MindmapStore, Watchers } = await import("@x/mindmap/node");
      const store = new MindmapStore({ folder });
      const onError = (error: unknown): void =>
        console.error(`The file watcher stopped: ${terminalSafe(errorMessage(error))}`);
      return { store, watchers: new Watchers(store, { onError }), reply };
    },
    async close({ store, watchers }) {
      await watchers.close();
      await store.close();
    },
  });
}
