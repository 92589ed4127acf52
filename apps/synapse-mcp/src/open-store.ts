// How commands reach the store.

import { MindmapStore } from "@x/mindmap/node";
import { typedName, workingFolder } from "@x/server-kit/cli";
import { InputError } from "@x/store/errors";
import { readSettings } from "@x/store/settings";

export async function withStore<Result>(
  work: (store: MindmapStore) => Promise<Result>,
): Promise<Result> {
  const store = new MindmapStore({ folder: readSettings(process.env).get("mapsFolder") });
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

/** Works on the map with this id, or else on the current map of the project that we are in. */
export function withMap<Result>(
  id: string | undefined,
  work: (store: MindmapStore, id: string) => Promise<Result>,
): Promise<Result> {
  return withStore(async (store) => {
    const folder = workingFolder();
    const found = id ?? (await store.current(folder))?.id;
    if (found !== undefined) return work(store, found);
    const advice = `Give an id from "${typedName("synapse-mcp")} list".`;
    throw new InputError("no_mindmap", `There is no mindmap for ${folder}. ${advice}`);
  });
}
