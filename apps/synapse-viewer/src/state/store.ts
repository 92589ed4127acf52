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
  /** What failed, so that its next success can take the message away. */
  failed?: string;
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
  /** The review, and not the canvas. Unset until the map has loaded, if nobody has chosen. */
  isReview?: boolean;
  /** The review shows what all tasks add up to, file by file. */
  isByFile: boolean;
  /** See `review/viewed.tsx`. */
  viewed: Record<string, { size: string; text?: number } | undefined>;
  selectedId?: string;
  /** The card that the arrow keys start from, or the task that is being read. */
  cursorId?: string;
  hoveredId?: string;
  folded: ReadonlySet<string>;
  highlight?: Highlight;
  /** Each new object asks, once, to bring a node into view, or in the review one of its files. */
  reveal?: { id: string; takesFocus?: boolean; path?: string };
}

export interface ViewerState extends MapState {
  /** Absent in an exported page. */
  connection?: ConnectionState;
  rows?: MapRow[];
  unreadable: UnreadableFile[];
  /** Goes up whenever stored diffs may have changed with no entry in the log. */
  diffsVersion: number;
  /** What Find looks for. It stays from map to map. */
  query: string;
  /** What the list of maps is searched for. */
  sessionSearch: string;
  view: View;
  isSideBySide: boolean;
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
  isReview: undefined,
  isByFile: false,
  viewed: {},
  selectedId: undefined,
  cursorId: undefined,
  hoveredId: undefined,
  folded: new Set(),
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
  query: "",
  sessionSearch: "",
  isSideBySide: recall("isSideBySide", false),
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
export function isLatest(state: ViewerState): boolean {
  return !state.file && !state.past;
}

export function canEdit(state: ViewerState = getState()): boolean {
  return isLatest(state) && !state.latest?.member;
}

/** Another member's map takes only comments, and those only if its owner allows them. */
export function canComment(state: ViewerState = getState()): boolean {
  return isLatest(state) && (state.latest?.member?.takesComments ?? canEdit(state));
}

/** No address leads back to a file that was opened by hand. */
export function hasAddress({ file, connection }: ViewerState = getState()): boolean {
  return !(file && connection);
}

/** Runs `work`, and tells the user if it fails, until a later try at `what` works. Says if it did. */
export async function attempt(what: string, work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    if (getState().toast?.failed === what) setState({ toast: undefined });
    return true;
  } catch (error) {
    setState({ toast: { text: errorMessage(error), failed: what } });
    return false;
  }
}
