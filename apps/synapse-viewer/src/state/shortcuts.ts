import { reviewItems } from "../review/items.ts";
import { hashOf } from "./address.ts";
import { select, showInReview, toggle } from "./navigation.ts";
import { getState, NARROW, setState, shownMap } from "./store.ts";

/** The keys that work anywhere on the page. Those of a card are in `canvas/card-keys.ts`. */
export function handleShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
}

function actionFor(event: KeyboardEvent): (() => void) | undefined {
  const { key, altKey, ctrlKey, metaKey } = event;
  const isTyping = (event.target as Element).matches(
    "input:not([type=range], [type=checkbox]), textarea, select",
  );
  // Many keyboards need AltGr for a bracket, and Windows reports that as Ctrl with Alt.
  if (isTyping || metaKey || (ctrlKey && !altKey)) return undefined;
  if (altKey && key === "ArrowUp") return () => stepSession(-1);
  if (altKey && key === "ArrowDown") return () => stepSession(1);
  const actions: Record<string, () => void> = {
    "/": () => document.querySelector<HTMLInputElement>("#find")?.select(),
    "?": () => document.querySelector<HTMLDialogElement>("#legend")?.showModal(),
    "[": () => toggle("areSessionsOpen"),
    "]": () => toggle("isPanelOpen"),
    Escape: clear,
    ...(getState().isReview && shownMap() && { j: () => stepTask(1), k: () => stepTask(-1) }),
  };
  return actions[key];
}

/** Takes back one thing at a time, the most passing first. */
function clear(): void {
  const { areSessionsOpen, query, highlight } = getState();
  if (areSessionsOpen && NARROW.matches) setState({ areSessionsOpen: false });
  else if (query || highlight) setState({ query: "", highlight: undefined });
  else select(undefined);
}

function stepTask(step: -1 | 1): void {
  const ids = reviewItems(shownMap()!).map(({ node }) => node.id);
  const next = ids[ids.indexOf(getState().cursorId ?? "") + step];
  if (next) showInReview(next);
}

/** Goes by the list as it is shown, filters and folds included, or by age when it is hidden. */
function stepSession(step: -1 | 1): void {
  const { rows = [], mapId, areSessionsOpen } = getState();
  const hashes = areSessionsOpen
    ? [...document.querySelectorAll<HTMLAnchorElement>(".session > a")].map((link) => link.hash)
    : rows.filter((row) => !row.archivedAt).map((row) => hashOf(row.id));
  const next = hashes[hashes.indexOf(hashOf(mapId ?? "")) + step];
  if (next) location.hash = next;
}
