import { doneTasks, type MapNode, type Mindmap, nodeOf, type TaskStatus } from "@x/mindmap";
import { clip } from "@x/text";

/** The ancestors of a node, the root first. */
export function ancestorsOf(map: Mindmap, node: MapNode): MapNode[] {
  const parent = node.parent === null ? undefined : map.nodes[node.parent]!;
  return parent ? [...ancestorsOf(map, parent), parent] : [];
}

const doneByMap = new WeakMap<Mindmap, Set<string>>();

/** The status to show: a task whose subtasks are all done counts as completed. */
export function statusOf(map: Mindmap, node: MapNode): TaskStatus | undefined {
  let done = doneByMap.get(map);
  if (!done) {
    done = doneTasks(Object.values(map.nodes));
    doneByMap.set(map, done);
  }
  return done.has(node.id) ? "completed" : node.status;
}

/** A line of activity names a prompt's task by its id, to keep the prompt out of exports. */
export function withLabels(map: Mindmap, message: string): string {
  return message.replace(/\bn_\w{6}\b/g, (id) => {
    const node = nodeOf(map, id);
    return node?.labelFromPrompt ? `"${clip(node.label, 60)}"` : id;
  });
}
