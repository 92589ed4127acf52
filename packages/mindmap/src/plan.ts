// What is done, what is ready and what comes next.
import { type Mindmap, type NodeFields, ROOT_ID } from "./document.ts";
import { DocumentState } from "./document-state.ts";
import type { MapState } from "./state.ts";

export interface Progress {
  total: number;
  /** Tasks that are done, which includes a parent whose subtasks all are. */
  completed: number;
  inProgress: number;
  planned: number;
  blocked: number;
  /** A whole number from 0 to 100; 0 when there are no tasks. */
  percent: number;
}

type Task = Pick<NodeFields, "id" | "parent" | "status">;

/** A task is done when it is completed, or is not blocked and all of its subtasks are done. */
function isDone<Node extends Task>(task: Node, subtasks: (id: string) => Iterable<Node>): boolean {
  if (task.status === "completed") return true;
  if (task.status === "blocked") return false;
  let hasSubtasks = false;
  for (const subtask of subtasks(task.id)) {
    // Completed ones come last, so nothing after this one can be open.
    if (subtask.status === "completed") return true;
    if (!isDone(subtask, subtasks)) return false;
    hasSubtasks = true;
  }
  return hasSubtasks;
}

/** The ids of the tasks among `nodes` that are done. Pass whole branches. */
export function doneTasks(nodes: Iterable<Task>): Set<string> {
  const tasks = [...nodes].filter((node) => node.status);
  const completed = tasks.filter((task) => task.status === "completed");
  const open = tasks.filter((task) => task.status !== "completed");
  const byParent = new Map<string | null, Task[]>();
  for (const task of open.concat(completed)) {
    const siblings = byParent.get(task.parent);
    if (siblings) siblings.push(task);
    else byParent.set(task.parent, [task]);
  }
  const subtasks = (id: string): Task[] => byParent.get(id) ?? [];
  return new Set(tasks.filter((task) => isDone(task, subtasks)).map((task) => task.id));
}

/** Progress over the tasks among `nodes`: a whole map's nodes, or one branch's. */
export function progressOf(nodes: Iterable<Task>): Progress {
  const tasks = [...nodes].filter((node) => node.status);
  const done = doneTasks(tasks);
  const counts = { planned: 0, in_progress: 0, completed: 0, blocked: 0 };
  for (const task of tasks) counts[done.has(task.id) ? "completed" : task.status!]++;
  return {
    total: tasks.length,
    completed: counts.completed,
    inProgress: counts.in_progress,
    planned: counts.planned,
    blocked: counts.blocked,
    percent: tasks.length === 0 ? 0 : Math.round((100 * counts.completed) / tasks.length),
  };
}

/** The dependencies of `task` itself that are not done yet. */
export function waitingOn(state: MapState, task: NodeFields): NodeFields[] {
  const dependencies = (task.dependsOn ?? []).map((id) => state.node(id)!);
  return dependencies.filter((dependency) => !isDone(dependency, (id) => state.subtasks(id)));
}

/** Planned tasks with no subtasks that nothing holds up, lazily and in plan order. */
export function* readyIn(state: MapState, parentId = ROOT_ID): Generator<NodeFields> {
  for (const node of state.openBranches(parentId)) {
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

/** The task in progress that was updated last, which is where file changes go. */
export function activeTask(map: Mindmap): NodeFields | undefined {
  return new DocumentState(map).activeTasks(1)[0];
}
