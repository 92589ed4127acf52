import { mayHaveUnread } from "@x/mindmap/unread";
import { findProject } from "@x/workspace/project";

/** A quick first look, without opening the map's store. It may say yes wrongly. */
export function mayHaveComments(folder: string): boolean {
  const root = findProject(folder).root ?? folder;
  return mayHaveUnread({ folder: process.env.SYNAPSE_DATA_DIR, root });
}
