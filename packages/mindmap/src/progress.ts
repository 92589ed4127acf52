// Which tasks are done, and how far along a plan is.
import type { NodeFields, TaskStatus } from "./document.ts";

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

export type TaskCounts = Record<TaskStatus, number>;

type Task = Pick<NodeFields, "id" | "parent" | "status">;

/** What a task counts as: completed, unless it is blocked, once it has subtasks and all are done. */
export function countedStatus(status: TaskStatus, areSubtasksDone: () => boolean): TaskStatus {
  return status === "blocked" || status === "completed" || !areSubtasksDone()
    ? status
    : "completed";
}

export function isDone<Node extends Task>(task: Node, subtasksOf: (id: string) => Node[]): boolean {
  const areSubtasksDone = (): boolean => {
    const subtasks = subtasksOf(task.id);
    return subtasks.length > 0 && subtasks.every((subtask) => isDone(subtask, subtasksOf));
  };
  return countedStatus(task.status!, areSubtasksDone) === "completed";
}

/** The ids of the tasks among `nodes` that are done. Pass whole branches. */
export function doneTasks(nodes: Iterable<Task>): Set<string> {
  const tasks = [...nodes].filter((node) => node.status);
  const byParent = new Map<string | null, Task[]>();
  for (const task of tasks) {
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
  return progressFrom(counts);
}

export function progressFrom(counts: TaskCounts): Progress {
  const { completed, in_progress: inProgress, planned, blocked } = counts;
  const total = completed + inProgress + planned + blocked;
  const percent = total === 0 ? 0 : Math.round((100 * completed) / total);
  return { total, completed, inProgress, planned, blocked, percent };
}
