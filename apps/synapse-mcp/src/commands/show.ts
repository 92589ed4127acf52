import { render } from "@x/mindmap";
import { print } from "@x/server-kit/cli";
import { withMap } from "../open-store.ts";

export async function show(
  id: string | undefined,
  flags: { at?: number; json?: boolean },
): Promise<void> {
  const options = { at: flags.at, activityLimit: flags.json ? undefined : 0 };
  const map = await withMap(id, (store, id) => store.get(id, options));
  print(flags, map, () => render(map, "text"));
}
