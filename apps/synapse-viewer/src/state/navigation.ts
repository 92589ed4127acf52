// Selecting, folding, and what is open. None of it changes the map.
import { type Mindmap, nodeOf } from "@x/mindmap";
import { isInView, type View } from "../layout/visible.ts";
import { replaceAddress } from "./address.ts";
import { ancestorsOf, statusOf } from "./lineage.ts";
import { recall, remember } from "./remembered.ts";
import {
  getState,
  hasAddress,
  NARROW,
  NO_MAP,
  setState,
  shownMap,
  type ViewerState,
} from "./store.ts";

/** Drops all that belonged to the last map. */
export function enterMap(mapId: string, state: Partial<ViewerState> = {}): void {
  setState({
    ...NO_MAP,
    mapId,
    folded: new Set(recall(`folded:${mapId}`, [])),
    viewed: recall(`viewed:${mapId}`, {}),
    isReview: recall<boolean | undefined>(`isReview:${mapId}`, undefined),
    ...state,
  });
}

/** Shows a map that has loaded. One with no plan of its own has little to draw, so it is reviewed. */
export function showMap(latest: Mindmap): void {
  const isReview = getState().isReview ?? latest.planless ?? false;
  setState({ latest, isReview, loadError: undefined });
}

interface RevealOptions {
  takesFocus?: boolean;
  path?: string;
}

/** Brings a node into view, unfolding its ancestors and leaving a view that lacks it. */
export function reveal(id: string, options: RevealOptions = {}): void {
  const map = shownMap();
  const node = map && nodeOf(map, id);
  if (!node) return;
  if (!getState().isReview) {
    if (!isInView(map, node, getState().view)) setState({ view: "split" });
    const ancestors = ancestorsOf(map, node).map((ancestor) => ancestor.id);
    setFolded(ancestors, false);
  }
  setState({ cursorId: id, isByFile: false, reveal: { id, ...options } });
}

export function select(id: string | undefined, path?: string): void {
  const { mapId } = getState();
  setState({ selectedId: id });
  if (mapId && hasAddress()) replaceAddress(mapId, id, path);
}

/** Shows a node in the inspector. */
export function inspect(id: string): void {
  select(id);
  setState({ cursorId: id, tab: "inspector", isPanelOpen: true });
}

/** Shows a node in the review, or else in the inspector and on the canvas. */
export function goTo(id: string, options: RevealOptions = {}): void {
  if (getState().isReview) select(id, options.path);
  else inspect(id);
  reveal(id, options);
}

export function showInReview(id: string, path?: string): void {
  if (!getState().isReview) setView("review");
  if (NARROW.matches) setState({ isPanelOpen: false });
  goTo(id, { path, takesFocus: true });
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

/** Whether to review is remembered for each map, and the canvas's view for all. */
export function setView(view: View | "review"): void {
  const { mapId, selectedId } = getState();
  const isReview = view === "review";
  // The review starts at the selected node. A new canvas finds that by itself.
  setState({ isReview, reveal: isReview && selectedId ? { id: selectedId } : undefined });
  remember(`isReview:${mapId}`, isReview);
  if (isReview) {
    if (NARROW.matches) setState({ isPanelOpen: false });
  } else {
    setState({ view });
    remember("view", view);
  }
}

export function toggle(
  part: "isPanelOpen" | "isPanelWide" | "isSideBySide" | "areSessionsOpen",
): void {
  setState({ [part]: !getState()[part] });
  if (!NARROW.matches) remember(part, getState()[part]);
}
