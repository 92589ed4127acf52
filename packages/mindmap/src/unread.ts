// An entry of its own, for callers that run so often that they cannot afford to open the store.
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { expandHome } from "@x/store/files";
import { DEFAULT_DATA_FOLDER, markersIn } from "./store/data-folder.ts";

export interface UnreadQuestion {
  /** The data folder. `~/.synapse/data` unless given. */
  folder?: string;
  /** The top of a working tree, or a folder outside any repository. */
  root: string;
}

/** False only if no map of `root` has a person's edit or comment waiting for the agent. */
export function mayHaveUnread({ folder, root }: UnreadQuestion): boolean {
  const markers = markersIn(expandHome(folder || DEFAULT_DATA_FOLDER));
  if (!existsSync(markers)) return false;
  try {
    return readdirSync(markers).some((name) => {
      const [ours, theirs] = [realpathSync.native(root), readFileSync(join(markers, name), "utf8")];
      if (!theirs) return false;
      return `${ours}${sep}`.startsWith(join(theirs, sep)) || theirs.startsWith(join(ours, sep));
    });
  } catch {
    // A marker went while we read. The store will know.
    return true;
  }
}
