// The client's own task list, kept as tasks of the map.
import { createHash } from "node:crypto";
import { LIMITS, type MapNode, type Operation } from "@x/mindmap";
import { redact } from "@x/secrets/redact";
import { errorCode } from "@x/store/errors";
import { clip, oneLine } from "@x/text";
import type { PlanItem } from "../events.ts";
import type { Recorded } from "../record/record.ts";
import type { SessionMap } from "./session-map.ts";

const KEY_PREFIX = "todo-";

/** Gives the ids of the tasks that this has completed. */
export async function mirrorPlan(
  { items, isWhole }: Recorded<"plan">,
  map: SessionMap,
): Promise<string[]> {
  const completed: string[] = [];
  const listed = new Set<string>();
  for (const [at, item] of items.entries()) {
    const node = nodeOf(item, map);
    const label = labelOf(item);
    const { status } = item;
    if (status === "removed") {
      if (node) await drop(node, map);
    } else if (node) {
      if (label && label !== node.label)
        await map.edit({ op: "updateNode", nodeId: node.id, label });
      if (status && status !== node.status)
        await map.edit({ op: "setStatus", nodeId: node.id, status });
      if (status === "completed" && node.status !== status) completed.push(node.id);
      listed.add(node.id);
    } else if (label) {
      const key = `${stemOf(item)}${map.document!.seq}`;
      const following = isWhole ? items.slice(at + 1).map((next) => nodeOf(next, map)) : [];
      const beforeId = following.find((next) => next?.parent === "root")?.id;
      await map.edit({ op: "addNode", parentId: "root", key, label, status, beforeId });
      listed.add(map.node(key)!.id);
    }
  }
  for (const node of isWhole ? map.nodes : []) {
    if (node.key?.startsWith(KEY_PREFIX) && !listed.has(node.id) && node.status !== "completed")
      await drop(node, map);
  }
  for (const item of items) await setDependencies(item, map);
  if (listed.size > 0) await map.edit({ op: "updateMap", planless: false });
  return completed;
}

/** Clients use an id or a title again in a later list, for what is then another task. */
function nodeOf(item: PlanItem, map: SessionMap): MapNode | undefined {
  const node = namesakes(item, map).at(-1);
  if (node?.status !== "completed") return node;
  const label = labelOf(item);
  const isAnother =
    label !== undefined && (label !== node.label || (item.status ?? "planned") === "planned");
  return isAnother && item.status !== "completed" ? undefined : node;
}

/** Oldest first. */
function namesakes(item: PlanItem, map: SessionMap): MapNode[] {
  const stem = stemOf(item);
  const turn = ({ key }: MapNode): number => Number(key!.slice(key!.lastIndexOf("-") + 1));
  return map.nodes.filter(({ key }) => key?.startsWith(stem)).sort((a, b) => turn(a) - turn(b));
}

/** A key is this and a number that rises. It holds no text of the item's, which may be a secret. */
function stemOf({ id, title = "" }: PlanItem): string {
  return `${KEY_PREFIX}${createHash("sha1")
    .update(id ?? title)
    .digest("hex")
    .slice(0, 10)}-`;
}

function labelOf({ title = "" }: PlanItem): string | undefined {
  return clip(oneLine(redact(title)), LIMITS.labelLength) || undefined;
}

/** A task that has work on it stays, so that the record does. */
async function drop(
  { id: nodeId, files, runs, comments, children }: MapNode,
  map: SessionMap,
): Promise<void> {
  const isBare = files.length + children.length === 0 && !runs && !comments;
  const notes = "The agent took this off its list.";
  const operation: Operation = isBare
    ? { op: "removeNode", nodeId }
    : { op: "setStatus", nodeId, status: "completed", notes };
  await map.edit(operation);
}

async function setDependencies(item: PlanItem, map: SessionMap): Promise<void> {
  const node = item.dependsOn && namesakes(item, map).at(-1);
  if (!node) return;
  const named = item.dependsOn!.flatMap((id) => namesakes({ id }, map).at(-1)?.id ?? []);
  const dependsOn = [...new Set([...(node.dependsOn ?? []), ...named])];
  if (dependsOn.length === (node.dependsOn?.length ?? 0)) return;
  await map.edit({ op: "updateNode", nodeId: node.id, dependsOn }).catch((error) => {
    // A client lets tasks wait for each other, and a map does not.
    if (errorCode(error) !== "dependency_cycle") throw error;
  });
}
