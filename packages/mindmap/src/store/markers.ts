import { join } from "node:path";

export const DEFAULT_DATA_FOLDER = "~/.synapse/data";

/** A map with unread messages has a file here, named by its id, that holds the map's folder. */
export function markersIn(dataFolder: string): string {
  return join(dataFolder, "unread");
}
