// Keeps the list of maps and the open map in step with the server.
import {
  activeTask,
  applyEntries,
  type LogEntry,
  type MapRow,
  type Mindmap,
  nodeOf,
  type UnreadableFile,
} from "@x/mindmap";
import { listen, request } from "@x/page-kit";
import { errorMessage } from "@x/store/errors";
import { isInView } from "../layout/visible.ts";
import { PROJECT, readAddress, replaceAddress } from "./address.ts";
import { enterMap, goTo, reveal, showMap } from "./navigation.ts";
import { attempt, getState, NO_MAP, setState, shownMap } from "./store.ts";

type ServerEvent =
  | { type: "mindmap_updated"; id: string; row: MapRow; entries: LogEntry[] }
  | { type: "mindmap_deleted"; id: string }
  | { type: "store_changed"; unreadable: UnreadableFile[] };

/** Events that arrive while the list loads. They are played again on top of it. */
let overtaking: ServerEvent[] | undefined;

export function mapPath(mapId: string, rest = ""): string {
  return `/api/mindmaps/${encodeURIComponent(mapId)}${rest}`;
}

export function connect(): void {
  setState({ connection: "connecting" });
  followAddress();
  listen<ServerEvent>({
    onEvent(event) {
      overtaking?.push(event);
      receive(event);
    },
    onState(connection) {
      setState({ connection });
      if (connection === "live") void refresh();
    },
  });
}

/** Opens the map and the node that the address names, or else the newest map of the project, or of all. */
export function followAddress(): void {
  const { mapId, file, connection, rows } = getState();
  const address = readAddress();
  const wanted = address.mapId ?? rows?.find((row) => !row.archivedAt && isOfProject(row))?.id;
  if (connection && wanted && (wanted !== mapId || file)) {
    replaceAddress(wanted, address.nodeId, address.path);
    enterMap(wanted);
    void loadMap(wanted);
  } else if (address.nodeId && shownMap()) {
    goTo(address.nodeId, { path: address.path });
  }
}

function isOfProject({ workspacePath, repoPath }: MapRow): boolean {
  const isWithin = (path = ""): boolean =>
    path.startsWith(PROJECT!) && /^(?:$|[\\/])/.test(path.slice(PROJECT!.length));
  return PROJECT === undefined || isWithin(workspacePath) || isWithin(repoPath);
}

/** Loads the list again, and whatever the open map has missed. */
export function refresh(): Promise<boolean> {
  return attempt("load", async () => {
    const events: ServerEvent[] = [];
    overtaking = events;
    const [rows, unreadable] = await Promise.all([
      request<MapRow[]>("/api/mindmaps"),
      request<UnreadableFile[]>("/api/unreadable"),
    ]).finally(() => {
      if (overtaking === events) overtaking = undefined;
    });
    setState({ rows, unreadable, diffsVersion: getState().diffsVersion + 1 });
    events.forEach(receive);
    const { mapId, loadError } = getState();
    if (!mapId) followAddress();
    else if (loadError) await loadMap(mapId);
    else await catchUp();
  });
}

function isOpen(mapId: string): boolean {
  return getState().mapId === mapId && !getState().file;
}

async function loadMap(mapId: string): Promise<void> {
  try {
    const latest = await request<Mindmap>(mapPath(mapId));
    if (!isOpen(mapId)) return;
    showMap(latest);
    followAddress();
    await attempt("load", catchUp);
  } catch (error) {
    if (isOpen(mapId)) setState({ loadError: errorMessage(error) });
  }
}

function receive(event: ServerEvent): void {
  const { rows, mapId, loadError, diffsVersion } = getState();
  if (event.type === "store_changed") {
    setState({ unreadable: event.unreadable, diffsVersion: diffsVersion + 1 });
    return;
  }
  const others = rows?.filter((row) => row.id !== event.id);
  if (event.type === "mindmap_deleted") {
    setState({ rows: others });
    if (isOpen(event.id)) setState({ ...NO_MAP, mapId, loadError: "It has been deleted." });
    return;
  }
  const newestFirst = (a: MapRow, b: MapRow): number =>
    Number(a.updatedAt < b.updatedAt) - Number(a.updatedAt > b.updatedAt);
  setState({ rows: others && [event.row, ...others].sort(newestFirst) });
  if (!mapId) followAddress();
  else if (isOpen(event.id) && loadError) void loadMap(mapId);
  else advance(event.id, event.entries);
}

/** Fetches the entries that the open map lacks, if the list says that there are any. */
async function catchUp(): Promise<void> {
  const { latest, rows, file } = getState();
  const row = rows?.find(({ id }) => id === latest?.id);
  if (file || !latest || !row || row.seq <= latest.seq) return;
  const entries = await request<LogEntry[]>(mapPath(latest.id, `/entries?after=${latest.seq}`));
  if (entries.length > 0) advance(latest.id, entries);
}

/** Applies new log entries to the open map. If they do not join on, it asks for what is missing. */
export function advance(mapId: string, entries: LogEntry[]): void {
  const { latest: before, log } = getState();
  if (!before || !isOpen(mapId)) return;
  const fresh = entries.filter((entry) => entry.seq > before.seq);
  if (fresh[0]?.seq !== before.seq + 1) {
    void attempt("load", catchUp);
    return;
  }
  const latest = applyEntries(before, fresh);
  setState({ latest, log: log?.concat(fresh.filter((entry) => entry.seq > log.length)) });
  followStartedTask(before, latest);
}

/** The one update that may move the camera. */
function followStartedTask(before: Mindmap, latest: Mindmap): void {
  const { view, past, isReview } = getState();
  const active = activeTask(latest);
  if (!active || past || isReview || nodeOf(before, active.id)?.status === "in_progress") return;
  if (isInView(latest, latest.nodes[active.id]!, view)) reveal(active.id);
}
