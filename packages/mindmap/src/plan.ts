// What is active, what is ready and what comes next.
import { type Mindmap, type NodeFields, ROOT_ID } from "./document.ts";
import { DocumentState } from "./document-state.ts";
import type { MapState } from "./state.ts";

/** The dependencies of `task` itself that are not done yet. */
export function waitingOn(state: MapState, task: NodeFields): NodeFields[] {
  const dependencies = (task.dependsOn ?? []).map((id) => state.node(id)!);
  return dependencies.filter((dependency) => !state.isDone(dependency));
}

/** Planned tasks with no subtasks that nothing holds up, lazily and in plan order. */
export function* readyIn(state: MapState, parentId = ROOT_ID): Generator<NodeFields> {
  for (const node of state.branchesWithWork(parentId)) {
    if (node.status === "blocked" || waitingOn(state, node).length > 0) continue;
    if (node.status === "planned") {
      const [subtask] = state.subtasks(node.id);
      if (!subtask) yield node;
    }
    yield* readyIn(state, node.id);
  }
}

/** The work that could start now, in plan order. */
export function readyTasks(map: Mindmap): NodeFields[] {
  return [...readyIn(new DocumentState(map))];
}

export function activeIn(state: MapState): NodeFields | undefined {
  const [task] = state.newest("in_progress");
  return task;
}

/** The task in progress that was updated last, which is where file changes go. */
export function activeTask(map: Mindmap): NodeFields | undefined {
  return activeIn(new DocumentState(map));
}
