import { print } from "@x/server-kit/cli";
import { withMap } from "../open-store.ts";

export async function restore(
  nodeId: string,
  id: string | undefined,
  flags: { json?: boolean },
): Promise<void> {
  const { mindmapId, nodes, entry } = await withMap(id, (store, id) =>
    store.edit(id, { op: "restoreNode", nodeId }, { actor: "person" }),
  );
  const restored = nodes.map((node) => node.id);
  print(flags, { id: mindmapId, restored }, () => `${entry?.activity.at(-1)?.message}.`);
}
