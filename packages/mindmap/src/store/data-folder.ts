// What lies where in the data folder.
import { dirname, join } from "node:path";

export const DEFAULT_DATA_FOLDER = "~/.synapse/data";

export const DATABASE_FILE = "synapse.db";

/** A map with unread messages has a file here, named by its id, that holds the map's folder. */
export function markersIn(dataFolder: string): string {
  return join(dataFolder, "unread");
}

/** The data folder may lie inside a workspace, where our own writes must not count as changes. */
export function isStoreFile(dataFolder: string, path: string): boolean {
  if (!path.startsWith(dataFolder)) return false;
  return (
    path.startsWith(join(dataFolder, DATABASE_FILE)) || dirname(path) === markersIn(dataFolder)
  );
}
