// Adding, editing, moving, removing and restoring nodes.
import { InputError } from "@x/store/errors";
import { plural } from "@x/text";
import { type NodeFields, nodeOf, ROOT_ID, walk } from "../document.ts";
import { invalid, nameOf, quoted, readName } from "../input.ts";
import { LIMITS } from "../limits.ts";
import type { Draft } from "./draft.ts";
import { attachFiles, detachFiles } from "./files.ts";
import {
  changeNode,
  createNode,
  dropDependenciesOn,
  excerptLength,
  setDependencies,
} from "./nodes.ts";
import type { OperationOf } from "./types.ts";

export function addNode(draft: Draft, operation: OperationOf<"addNode">): void {
  const parent = draft.require(operation.parentId, "parentId");
  const key = operation.key === undefined ? undefined : readName(operation.key, "key");
  if (key && draft.find(key)) throw invalid(`Another node has the key ${quoted(key)}.`);
  const node = createNode(draft, parent.id, { ...operation, key });
  if (operation.beforeId !== undefined) place(draft, node, parent.id, operation.beforeId);
  setDependencies(draft, node.id, operation.dependsOn);
  attachFiles(draft, node.id, operation.files);
  draft.nodeId = node.id;

  let message = `Added ${node.type} node ${nameOf(node, LIMITS.labelLength)}`;
  if (draft.actor === "person") {
    if (parent.id !== ROOT_ID) message += ` under ${nameOf(parent, 60)}`;
    if (node.notes) message += `, with notes ${quoted(node.notes, excerptLength(draft))}`;
  }
  draft.say(message, { nodeId: node.id });
}

export function updateNode(draft: Draft, operation: OperationOf<"updateNode">): void {
  const node = draft.require(operation.nodeId, "nodeId");
  const { type, status, parentId, dependsOn } = operation;
  if (node.id === ROOT_ID && (type ?? status ?? parentId ?? dependsOn?.[0]) !== undefined) {
    throw new InputError("root_node", "Only the label and notes of the root node can be changed.");
  }
  const differences = changeNode(draft, node, operation);
  if (operation.parentId !== undefined) {
    const parent = draft.require(operation.parentId, "parentId");
    if (parent.id !== node.parent) differences.push(`moved ${place(draft, node, parent.id)}`);
  }
  if (operation.dependsOn !== undefined) {
    setDependencies(draft, node.id, operation.dependsOn);
    differences.push(`depends on ${draft.state.node(node.id)!.dependsOn?.join(", ") ?? "nothing"}`);
  }
  const removed = detachFiles(draft, node.id, operation.removeFiles);
  if (removed > 0) differences.push(`${plural(removed, "file")} removed`);
  const attached = attachFiles(draft, node.id, operation.files);
  if (attached > 0) differences.push(`${plural(attached, "file")} attached`);
  draft.nodeId = node.id;
  if (differences.length === 0) return;
  draft.say(`Updated node ${nameOf(node)}: ${differences.join("; ")}`, { nodeId: node.id });
}

export function moveNode(draft: Draft, operation: OperationOf<"moveNode">): void {
  const node = draft.requireEditable(operation.nodeId, "nodeId");
  const parent = draft.require(operation.parentId ?? node.parent, "parentId");
  const where = place(draft, node, parent.id, operation.beforeId);
  draft.nodeId = node.id;
  draft.say(`Moved ${nameOf(node)} ${where}`, { nodeId: node.id });
}

/** Moves a node, and says in words where to. */
export function place(draft: Draft, node: NodeFields, parent: string, beforeId?: string): string {
  const lineage = draft.lineage(parent);
  if (lineage.some((ancestor) => ancestor.id === node.id)) {
    throw new InputError(
      "parent_cycle",
      `${quoted(node.label)} cannot go under itself or its own descendant: that would be a cycle.`,
    );
  }
  const before = beforeId === undefined ? undefined : draft.require(beforeId, "beforeId");
  if (before && (before.parent !== parent || before.id === node.id)) {
    throw invalid(`beforeId must be another child of ${quoted(lineage[0]!.label)}.`);
  }
  if (parent !== node.parent) {
    const branch = branchOf(draft, node);
    draft.checkDepth(
      parent,
      branch.reduce((height, { depth }) => Math.max(height, depth + 1), 0),
    );
    for (const member of branch) draft.rewired.add(member.node.id);
  }
  draft.patch({ kind: "move", id: node.id, parent, ...(before && { before: before.id }) });
  draft.named.add(node.id);
  return before ? `ahead of ${nameOf(before, 60)}` : `to the end of ${nameOf(lineage[0]!, 60)}`;
}

function branchOf(draft: Draft, top: NodeFields): { node: NodeFields; depth: number }[] {
  const branch = [{ node: top, depth: 0 }];
  for (const { node, depth } of branch) {
    for (const child of draft.state.children(node.id))
      branch.push({ node: child, depth: depth + 1 });
  }
  return branch;
}

export function removeNode(draft: Draft, operation: OperationOf<"removeNode">): void {
  const top = draft.requireEditable(operation.nodeId, "nodeId");
  const ids = branchOf(draft, top).map(({ node }) => node.id);
  dropDependenciesOn(draft, new Set(ids));
  for (const id of ids.reverse()) {
    for (const link of draft.state.linksAt(id)) draft.patch({ kind: "unlink", id: link.id });
    draft.patch({ kind: "remove", id });
  }
  draft.nodeId = top.id;
  draft.say(`Removed node ${nameOf(top)} (${plural(ids.length, "node")})`, {
    nodeId: top.id,
    removed: true,
  });
}

/** Puts a branch back with its files, and the links and dependencies whose other end exists. */
export function restoreNode(draft: Draft, operation: OperationOf<"restoreNode">): void {
  const { nodeId, from, severed } = operation;
  const { state } = draft;
  if (state.node(nodeId)) throw invalid(`Node ${quoted(nodeId)} is in the mindmap already.`);
  const top = from && nodeOf(from, nodeId);
  if (!top) throw new InputError("unknown_node", `No node ${quoted(nodeId)} was ever removed.`);

  let parent = top.parent!;
  while (!state.node(parent)) parent = from.nodes[parent]!.parent!;
  const restored = new Set<string>();
  for (const { node } of walk(from, nodeId)) {
    // A descendant may have been restored on its own before.
    if (state.node(node.id)) continue;
    const { files, children: _children, dependsOn: _dependsOn, ...fields } = node;
    const key = node.key && !state.nodeByKey(node.key) ? node.key : undefined;
    draft.insert({ ...fields, key, parent: node === top ? parent : node.parent });
    for (const touch of files) draft.patch({ kind: "touch", id: node.id, touch });
    restored.add(node.id);
  }

  const siblings = from.nodes[top.parent!]!.children;
  const later = siblings.slice(siblings.indexOf(nodeId) + 1);
  const before = later.find((id) => state.node(id)?.parent === parent);
  if (before) draft.patch({ kind: "move", id: nodeId, parent, before });

  const bridges = (a: string, b: string): boolean => restored.has(a) || restored.has(b);
  for (const link of [...from.links, ...(severed?.links ?? [])]) {
    const fits = state.node(link.from) && state.node(link.to) && !state.link(link.id);
    if (fits && bridges(link.from, link.to)) draft.patch({ kind: "link", link });
  }
  const isTask = (id: string): boolean => state.node(id)?.status !== undefined;
  const dependencies = Object.values(from.nodes)
    .flatMap(({ id, dependsOn = [] }) => dependsOn.map((other) => ({ id, dependsOn: other })))
    .concat(severed?.dependencies ?? []);
  const lost = new Map<string, string[]>();
  for (const { id, dependsOn } of dependencies) {
    if (!bridges(id, dependsOn) || !isTask(id) || !isTask(dependsOn)) continue;
    if (!lost.has(id)) lost.set(id, [...(state.node(id)!.dependsOn ?? [])]);
    if (!lost.get(id)!.includes(dependsOn)) lost.get(id)!.push(dependsOn);
  }
  for (const [id, dependsOn] of lost) setDependencies(draft, id, dependsOn);
  draft.nodeId = nodeId;
  draft.say(`Restored node ${nameOf(top)} (${plural(restored.size, "node")})`, { nodeId });
}
