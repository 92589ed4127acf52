// The open map and the selected node live in the URL, as `#<map>/<node>`.

export function hashOf(mapId: string, nodeId?: string): string {
  return nodeId ? `#${mapId}/${nodeId}` : `#${mapId}`;
}

export function readAddress(): { mapId?: string; nodeId?: string } {
  const [mapId, nodeId] = location.hash.slice(1).split("/");
  return { mapId: mapId || undefined, nodeId: nodeId || undefined };
}

/** Changes the address without adding a step to Back and Forward. */
export function replaceAddress(mapId: string, nodeId?: string): void {
  history.replaceState(null, "", hashOf(mapId, nodeId));
}
