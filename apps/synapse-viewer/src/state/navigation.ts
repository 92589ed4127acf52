// Selecting, folding, and what is open. None of it changes the map.
import { type Mindmap, nodeOf } from "@x/mindmap";
import { isInView, type View } from "../layout/visible.ts";
import { replaceAddress } from "./address.ts";
import { ancestorsOf, statusOf } from "./lineage.ts";
import { recall, remember } from "./remembered.ts";
import { getState, NARROW, NO_MAP, setState, shownMap, type ViewerState } from "./store.ts";

/** Drops all that belonged to the last map. */
export function enterMap(mapId: string, state: Partial<ViewerState> = {}): void {
  setState({ ...NO_MAP, mapId, folded: new Set(recall(`folded:${mapId}`, [])), ...state });
}

/** Brings a node's card into view, unfolding its ancestors and leaving a view that lacks it. */
export function reveal(id: string, { takesFocus = false } = {}): void {
  const map = shownMap();
  const node = map && nodeOf(map, id);
  if (!node) return;
  if (!isInView(map, node, getState().view)) setState({ view: "split" });
  const ancestors = ancestorsOf(map, node).map((ancestor) => ancestor.id);
  setFolded(ancestors, false);
  setState({ cursorId: id, reveal: { id, takesFocus } });
}

export function select(id: string | undefined): void {
  const { mapId, file, connection } = getState();
  setState({ selectedId: id });
  // No address leads back to a file that was opened by hand.
  if (mapId && !(file && connection)) replaceAddress(mapId, id);
}

/** Shows a node in the inspector. */
export function inspect(id: string): void {
  select(id);
  setState({ cursorId: id, tab: "inspector", isPanelOpen: true });
}

/** Shows a node in the inspector and on the canvas. */
export function goTo(id: string, options?: { takesFocus: boolean }): void {
  inspect(id);
  reveal(id, options);
}

export function setFolded(ids: string[], isFolded: boolean): void {
  const { folded, mapId } = getState();
  if (ids.every((id) => folded.has(id) === isFolded)) return;
  const changed = new Set(folded);
  for (const id of ids) changed[isFolded ? "add" : "delete"](id);
  setState({ folded: changed });
  remember(`folded:${mapId}`, [...changed]);
}

export function finishedBranches(map: Mindmap): string[] {
  return Object.values(map.nodes)
    .filter((node) => node.children.length > 0 && statusOf(map, node) === "completed")
    .map((node) => node.id);
}

export function setView(view: View): void {
  setState({ view, reveal: undefined });
  remember("view", view);
}

export function toggle(part: "isPanelOpen" | "isPanelWide" | "areSessionsOpen"): void {
  setState({ [part]: !getState()[part] });
  if (!NARROW.matches) remember(part, getState()[part]);
}
