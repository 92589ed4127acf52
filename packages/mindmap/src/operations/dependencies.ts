import { InputError } from "@x/store/errors";
import { quoted } from "../input.ts";
import type { MapState } from "../state.ts";

/** The start or the end of a node's work. */
type Moment = `${"<" | ">"}${string}`;

/**
 * Refuses a plan that could never be finished. A task starts after its parent starts and its
 * dependencies end, and ends after it starts and its subtasks end. So depending on one's own
 * ancestor or subtask is a cycle too. Any new cycle passes through one of `changedIds`.
 */
export function refuseCycles(state: MapState, changedIds: Iterable<string>): void {
  const waitsFor = (moment: Moment): Moment[] => {
    const node = state.node(moment.slice(1));
    if (!node) return [];
    if (moment[0] === ">") {
      const subtasks = Array.from(state.subtasks(node.id), (task): Moment => `>${task.id}`);
      return [`<${node.id}`, ...subtasks];
    }
    const dependencies = (node.dependsOn ?? []).map((id): Moment => `>${id}`);
    return node.parent === null ? dependencies : [`<${node.parent}`, ...dependencies];
  };

  const cleared = new Set<Moment>();
  // The path of the search, each moment with the edges that it has yet to follow. It is a loop and
  // not a recursion, because a chain of dependencies can be longer than the stack.
  const path: Moment[] = [];
  const untried = new Map<Moment, Moment[]>();
  const enter = (moment: Moment): void => {
    if (untried.has(moment)) throw cycleError(state, path.slice(path.indexOf(moment)));
    if (cleared.has(moment)) return;
    path.push(moment);
    untried.set(moment, waitsFor(moment));
  };
  for (const id of changedIds) {
    enter(`>${id}`);
    for (let moment = path.at(-1); moment; moment = path.at(-1)) {
      const next = untried.get(moment)!.pop();
      if (next) {
        enter(next);
      } else {
        path.pop();
        untried.delete(moment);
        cleared.add(moment);
      }
    }
  }
}

function cycleError(state: MapState, cycle: Moment[]): InputError {
  const ids = [...new Set(cycle.map((moment) => moment.slice(1)))];
  const labels = ids.slice(0, 8).map((id) => quoted(state.node(id)!.label, 40));
  const chain = [...labels, ...(ids.length > 8 ? ["…"] : []), labels[0]].join(" → ");
  return new InputError(
    "dependency_cycle",
    `That would make a cycle of tasks that wait for each other: ${chain}. Drop one of these dependencies.`,
  );
}
