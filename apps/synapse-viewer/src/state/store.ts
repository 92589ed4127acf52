import type { FileDiff, LogEntry, MapRow, Mindmap, UnreadableFile } from "@x/mindmap";
import type { ConnectionState } from "@x/page-kit";
import { errorMessage } from "@x/store/errors";
import { create } from "zustand";
import type { View } from "../layout/visible.ts";
import { recall } from "./remembered.ts";
import type { Highlight } from "./search.ts";

export type Tab = "inspector" | "changes" | "activity";

interface Toast {
  text: string;
  isError?: boolean;
  undo?(): unknown;
}

/** What belongs to the open map, and is dropped with it. */
interface MapState {
  mapId?: string;
  latest?: Mindmap;
  loadError?: string;
  /** Set when the map came from a file, and so can only be viewed. */
  file?: { diffs: FileDiff[] };
  /** The map's whole log, while the history slider is open. */
  log?: LogEntry[];
  /** The earlier state that the slider stands on. */
  past?: Mindmap;
  selectedId?: string;
  /** The card that the arrow keys start from. */
  cursorId?: string;
  hoveredId?: string;
  folded: ReadonlySet<string>;
  query: string;
  highlight?: Highlight;
  /** Each new object asks the canvas, once, to bring a card into view. */
  reveal?: { id: string; takesFocus?: boolean };
}

export interface ViewerState extends MapState {
  /** Absent in an exported page. */
  connection?: ConnectionState;
  rows?: MapRow[];
  unreadable: UnreadableFile[];
  /** Goes up whenever stored diffs may have changed with no entry in the log. */
  diffsVersion: number;
  view: View;
  tab: Tab;
  isPanelOpen: boolean;
  isPanelWide: boolean;
  areSessionsOpen: boolean;
  toast?: Toast;
}

export const NO_MAP: MapState = {
  mapId: undefined,
  latest: undefined,
  loadError: undefined,
  file: undefined,
  log: undefined,
  past: undefined,
  selectedId: undefined,
  cursorId: undefined,
  hoveredId: undefined,
  folded: new Set(),
  query: "",
  highlight: undefined,
  reveal: undefined,
};

/** Matches while the sessions are a drawer, and the panel is stacked. The style sheets agree. */
export const NARROW: MediaQueryList = matchMedia("(width < 900px)");

const opensWith = (part: string): boolean => !NARROW.matches && recall(part, true);

export const useViewer = create<ViewerState>(() => ({
  ...NO_MAP,
  unreadable: [],
  diffsVersion: 0,
  view: recall("view", "split"),
  tab: "inspector",
  isPanelOpen: opensWith("isPanelOpen"),
  isPanelWide: recall("isPanelWide", false),
  areSessionsOpen: opensWith("areSessionsOpen"),
}));

export const { getState, setState } = useViewer;

NARROW.addEventListener("change", () =>
  setState({ areSessionsOpen: opensWith("areSessionsOpen") }),
);

export function shownMap(state: ViewerState = getState()): Mindmap | undefined {
  return state.past ?? state.latest;
}

/** True while disconnected too: the forms stay, with what was typed into them. */
export function canEdit(state: ViewerState = getState()): boolean {
  return !state.file && !state.past;
}

/** Runs `work`, and tells the user if it fails. Says whether it worked. */
export async function attempt(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    setState({ toast: { text: errorMessage(error), isError: true } });
    return false;
  }
}
