// The open map and the selected node live in the URL, as `#<map>/<node>`. A file may follow.

export function hashOf(mapId: string, nodeId?: string, path?: string): string {
  return `#${[mapId, nodeId, nodeId && path && encodeURIComponent(path)].filter(Boolean).join("/")}`;
}

export function readAddress(): { mapId?: string; nodeId?: string; path?: string } {
  const [mapId, nodeId, file = ""] = location.hash.slice(1).split("/");
  // Unlike `decodeURIComponent`, this does not throw on a link that was cut short.
  const path = new URLSearchParams(`path=${file}`).get("path");
  return { mapId: mapId || undefined, nodeId: nodeId || undefined, path: path || undefined };
}

/** Changes the address without adding a step to Back and Forward. */
export function replaceAddress(mapId: string, nodeId?: string, path?: string): void {
  history.replaceState(null, "", hashOf(mapId, nodeId, path));
}

/** The folder that `hindbrain open` was run in, if that is what started the server. */
export const PROJECT: string | undefined =
  new URLSearchParams(location.search).get("project") ?? undefined;
