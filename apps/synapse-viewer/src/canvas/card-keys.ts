import type { KeyboardEvent } from "react";
import type { ShownTree } from "../layout/visible.ts";
import { edit, stepMove } from "../state/edits.ts";
import { inspect, setFolded } from "../state/navigation.ts";
import { canEdit, setState } from "../state/store.ts";

export function handleCardKey(event: KeyboardEvent, tree: ShownTree): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const { node, hiddenCount } = tree.data;
  const unfold = (): void => setFolded([node.id], false);
  const actions: Record<string, () => unknown> = {
    ArrowUp: () => (event.shiftKey ? reorder(tree, -1) : focus(sibling(tree, -1) ?? tree.parent)),
    ArrowDown: () => (event.shiftKey ? reorder(tree, 1) : focus(below(tree))),
    ArrowLeft: () => focus(tree.parent),
    ArrowRight: () => (hiddenCount > 0 ? unfold() : focus(tree.children?.[0])),
    Home: () => focus(tree.ancestors().at(-1)),
    Enter: () => inspect(node.id),
    " ": () => inspect(node.id),
    "-": () => tree.children && setFolded([node.id], true),
    "+": unfold,
    "=": unfold,
  };
  const action = actions[event.key];
  if (!action) return;
  event.preventDefault();
  action();
}

function sibling(tree: ShownTree, step: -1 | 1): ShownTree | undefined {
  const siblings = tree.parent?.children;
  return siblings?.[siblings.indexOf(tree) + step];
}

/** The next sibling, or the next one of the nearest ancestor that has one. */
function below(tree: ShownTree): ShownTree | undefined {
  if (!tree.parent) return tree.children?.[0];
  return tree
    .ancestors()
    .map((ancestor) => sibling(ancestor, 1))
    .find(Boolean);
}

function focus(tree: ShownTree | null | undefined): void {
  const id = tree?.data.node.id;
  if (id) setState({ cursorId: id, reveal: { id, takesFocus: true } });
}

async function reorder(tree: ShownTree, step: -1 | 1): Promise<void> {
  const move = canEdit() && stepMove(tree.data.node, step);
  if (move && (await edit(move))) focus(tree);
}
