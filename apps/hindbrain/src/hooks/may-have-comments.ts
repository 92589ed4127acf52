import { mayHaveUnread } from "@x/mindmap/unread";
import { readSettings } from "@x/store/settings";
import { findWorkTree } from "@x/workspace/project";

/** A quick first look, without opening the map's store. It may say yes wrongly. */
export function mayHaveComments(folder: string): boolean {
  const root = findWorkTree(folder)?.root ?? folder;
  return mayHaveUnread({ folder: readSettings(process.env).get("mapsFolder"), root });
}
