import type { Synced } from "@x/mindmap/node";
import { type Call, defineTool } from "@x/server-kit";
import { plural } from "@x/text";
import * as z from "zod";
import type { Context } from "../context.ts";
import { fromUser } from "../replies/budget.ts";
import { changedPart, withFiles } from "../replies/changed.ts";
import { writeReply } from "../replies/write.ts";
import { optionalText, text, WRITES } from "./fields.ts";

export const syncGitStatus = defineTool({
  name: "sync_git_status",
  description:
    "Attach what git shows changed since the active task started, commits included. Marks edits that you did not log, and logged edits that git does not show.",
  input: z.object({
    mindmapId: text,
    workspacePath: optionalText.describe("Absolute; saved to the map"),
    targetNodeId: optionalText.describe("Default: the active task"),
  }),
  annotations: WRITES,
  async run({ mindmapId, ...input }, context: Context, call) {
    const defaultWorkspacePath = await likelyWorkspace(context, mindmapId, call);
    const synced = await context.store.sync(mindmapId, { ...input, defaultWorkspacePath });
    const { nodeId, files, earlier } = synced;
    if (files.length === 0 && !earlier) return nothingFound(context, synced);
    const changed = changedPart(synced);
    const document = nodeId && files.length > 0 ? withFiles(changed, nodeId, files) : changed;
    return writeReply(context, synced, { summary: summary(synced) }, document);
  },
});

/** For a map that has no workspace. Of several roots, it is the one that holds a logged file. */
async function likelyWorkspace({ store }: Context, mindmapId: string, call: Call): Promise<string> {
  const isInDoubt =
    !(await store.status(mindmapId)).workspacePath && (await call.folders()).length > 1;
  if (!isInDoubt) return call.folder();
  const { nodes } = await store.get(mindmapId);
  return call.folder(Object.values(nodes).flatMap((node) => node.files)[0]?.path);
}

async function nothingFound(context: Context, synced: Synced): Promise<string> {
  void context.watchers.follow(synced);
  const { workspacePath, isClean, mindmapId } = synced;
  let finding = `No git changes in ${workspacePath} since the last task switch. Earlier ones are on the map.`;
  if (isClean) finding = cleanTree(synced);
  if (synced.isReported)
    finding = "Hooks put this session's changes on the map, so there is no need to sync.";
  return [finding, ...(await fromUser(context, mindmapId))].join("\n");
}

function cleanTree({ workspacePath }: Synced): string {
  return `No uncommitted git changes detected in ${workspacePath}.`;
}

function summary(synced: Synced): string {
  const { files, earlier, isClean } = synced;
  const diffs = files.flatMap((touch) => touch.diff ?? []);
  const added = diffs.reduce((sum, diff) => sum + diff.addedLines, 0);
  const removed = diffs.reduce((sum, diff) => sum + diff.removedLines, 0);
  const facts: string[] = [];
  if (diffs.length > 0) {
    facts.push(`${plural(diffs.length, "file")} changed (+${added}/-${removed} lines)`);
  }
  for (const mark of ["unlogged", "unconfirmed"]) {
    const count = files.filter((touch) => touch.mark === mark).length;
    if (count > 0) facts.push(`${count} ${mark}`);
  }
  if (earlier) {
    facts.push(
      `${plural(earlier.count, "file")} changed before the map began, put on ${earlier.nodeId}`,
    );
  }
  return `${facts.join("; ")}.${isClean ? ` ${cleanTree(synced)}` : ""}`;
}
