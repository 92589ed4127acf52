import { type NodeFields, TASK_STATUSES } from "../document.ts";
import { invalid, nameOf, quoted, readChoice, readNotes } from "../input.ts";
import { readyIn, waitingOn } from "../plan.ts";
import { firstOf } from "../state.ts";
import type { Draft } from "./draft.ts";
import { excerptLength, notATask } from "./nodes.ts";
import type { OperationOf } from "./types.ts";

const TASKS_NAMED = 3;

export function setStatus(draft: Draft, operation: OperationOf<"setStatus">): void {
  const task = requireTask(draft, operation.nodeId, "nodeId");
  const status = readChoice(operation.status, "status", TASK_STATUSES);
  const notes = readNotes(operation.notes, "notes");
  draft.nodeId = task.id;
  // An agent that starts a task again returns to it. A person has only clicked twice.
  const isRepeat = status === task.status && notes === undefined && !operation.nextNodeId;
  if (isRepeat && draft.actor === "person") return;
  draft.update(task, { status, notes: notes === "" ? null : notes });
  const why = notes ? `: ${quoted(notes, excerptLength(draft))}` : "";
  draft.say(`Task ${nameOf(task)} marked ${status}${why}`, { nodeId: task.id });

  if (status === "in_progress") warnOnStart(draft, task);
  if (operation.nextNodeId !== undefined) {
    const next = requireTask(draft, operation.nextNodeId, "nextNodeId");
    if (next.id === task.id && status !== "in_progress") {
      throw invalid(
        `nextNodeId is the task that was to be ${status}. Name another, or leave it out.`,
      );
    }
    startTask(draft, next);
  } else if (status === "completed") {
    [draft.next] = readyIn(draft.state);
  }
}

export function startTask(draft: Draft, task: NodeFields): void {
  draft.update(task, { status: "in_progress" });
  draft.say(`Started task ${nameOf(task)}`, { nodeId: task.id });
  warnOnStart(draft, task);
}

function requireTask(draft: Draft, reference: string, name: string): NodeFields {
  const node = draft.require(reference, name);
  if (!node.status) throw notATask(node.label, node.type, "has a status");
  return node;
}

/** Any task may start at any time, but the agent should know what it is leaving behind. */
function warnOnStart(draft: Draft, task: NodeFields): void {
  const lineage = draft.lineage(task.id);
  const warn = (what: string, tasks: NodeFields[]): void => {
    const names = tasks.slice(0, TASKS_NAMED).map(({ id, label }) => `${id} ${quoted(label, 40)}`);
    if (names.length > 0) draft.warnings.push(`${what}: ${names.join(", ")}.`);
  };
  warn(
    "This task depends on unfinished work",
    lineage.flatMap((node) => waitingOn(draft.state, node)),
  );
  const isElsewhere = (other: NodeFields): boolean => !lineage.some(({ id }) => id === other.id);
  warn("Also in progress", firstOf(draft.state.newest("in_progress"), TASKS_NAMED, isElsewhere));
}
