// Making and changing one node's own fields.
import { InputError } from "@x/store/errors";
import {
  isTaskType,
  NODE_TYPES,
  type NodeFields,
  type NodeType,
  TASK_STATUSES,
  type TaskStatus,
} from "../document.ts";
import { quoted, readChoice, readLabel, readList, readNotes } from "../input.ts";
import { LIMITS } from "../limits.ts";
import type { NodeUpdate } from "../log.ts";
import type { Draft } from "./draft.ts";
import { readResolution } from "./resolution.ts";
import type { NodeInput } from "./types.ts";

export function notATask(label: string, type: string, what: string): InputError {
  return new InputError(
    "not_a_task",
    `${quoted(label)} is a ${type} node, and only a task (type plan, task or code) ${what}.`,
  );
}

function readStatus(
  input: NodeInput,
  label: string,
  type: NodeFields["type"],
): TaskStatus | undefined {
  if (input.status === undefined) return undefined;
  const status = readChoice(input.status, "status", TASK_STATUSES);
  if (!isTaskType(type)) throw notATask(label, type, "has a status");
  return status;
}

/** Adds a node. Its files and dependencies are for the caller to add. */
export function createNode(
  draft: Draft,
  parent: string,
  input: NodeInput & { key?: string },
  { type: defaultType = "task", role }: { type?: NodeType; role?: NodeFields["role"] } = {},
): NodeFields {
  const id = draft.newId("n_");
  const label = readLabel(input.label, "label");
  const type = readChoice(input.type ?? defaultType, "type", NODE_TYPES);
  const status = readStatus(input, label, type) ?? (isTaskType(type) ? "planned" : undefined);
  const notes = readNotes(input.notes, "notes") || undefined;
  const updatedAt = draft.stamp(id, status);
  const labelFromPrompt = input.labelFromPrompt || undefined;
  const node = {
    id,
    type,
    status,
    parent,
    label,
    labelFromPrompt,
    notes,
    resolution: readResolution(input.resolution, { type, notes }),
    role,
    key: input.key,
    updatedAt,
  };
  draft.insert(node);
  // Hooks also make tasks that are neither prompts nor a plan, so they say so with `updateMap`.
  if (status && !labelFromPrompt && draft.actor !== "hook" && draft.state.header().planless) {
    draft.patch({ kind: "header", set: { planless: null } });
  }
  return node;
}

/** Changes the given label, type, status and notes, and says in words what is different. */
export function changeNode(draft: Draft, node: NodeFields, input: NodeInput): string[] {
  const label = input.label === undefined ? node.label : readLabel(input.label, "label");
  const type = input.type ? readChoice(input.type, "type", NODE_TYPES) : node.type;
  const kept = isTaskType(type) ? (node.status ?? "planned") : undefined;
  const status = readStatus(input, label, type) ?? kept;
  const written = readNotes(input.notes, "notes") ?? node.notes ?? "";
  const notes = written.trim() && written;

  const set: NodeUpdate = {};
  const differences: string[] = [];
  if (label !== node.label) {
    set.label = label;
    if (input.labelFromPrompt || node.labelFromPrompt)
      set.labelFromPrompt = input.labelFromPrompt || null;
    differences.push(
      input.labelFromPrompt ? "reworded" : `reworded to ${quoted(label, LIMITS.labelLength)}`,
    );
  }
  if (type !== node.type) {
    set.type = type;
    differences.push(`now a ${type}`);
  }
  if (status !== node.status) {
    set.status = status ?? null;
    if (status) differences.push(`marked ${status}`);
  }
  if (notes !== (node.notes ?? "")) {
    set.notes = notes || null;
    differences.push(notes ? `notes now ${quoted(notes, excerptLength(draft))}` : "notes removed");
  }
  const resolution = readResolution(input.resolution, { type, notes: notes || undefined }, node);
  if (resolution !== node.resolution) {
    set.resolution = resolution ?? null;
    if (type === "hypothesis") differences.push(`now ${resolution ?? "open"}`);
  }
  if (node.status && !status) {
    if (node.dependsOn) set.dependsOn = null;
    dropDependenciesOn(draft, new Set([node.id]));
  }
  if (status && !node.status) draft.rewired.add(node.id);
  draft.update(node, set);
  return differences;
}

/** A person's words reach the agent through the activity log, so they are quoted at length. */
export function excerptLength(draft: Draft): number {
  return draft.actor === "person" ? LIMITS.commentLength : 80;
}

export function setDependencies(draft: Draft, id: string, references: string[] | undefined): void {
  if (references === undefined) return;
  const task = draft.state.node(id)!;
  const dependencies = readList(references, "dependsOn", LIMITS.listLength).map((reference) =>
    draft.require(reference, "dependsOn"),
  );
  if (dependencies.length === 0 && !task.dependsOn) return;
  for (const { label, type, status } of [task, ...dependencies]) {
    if (!status) throw notATask(label, type, "can have or be a dependency");
  }
  const dependsOn = [...new Set(dependencies.map((dependency) => dependency.id))];
  draft.patch({ kind: "update", id, set: { dependsOn: dependsOn.length > 0 ? dependsOn : null } });
  draft.rewired.add(id);
}

export function dropDependenciesOn(draft: Draft, ids: ReadonlySet<string>): void {
  for (const task of draft.state.dependents()) {
    const left = task.dependsOn!.filter((id) => !ids.has(id));
    if (ids.has(task.id) || left.length === task.dependsOn!.length) continue;
    draft.patch({ kind: "update", id: task.id, set: { dependsOn: left.length > 0 ? left : null } });
  }
}
