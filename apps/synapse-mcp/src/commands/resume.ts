import { print } from "@x/server-kit/cli";
import { withMap } from "../open-store.ts";

export function resume(id: string | undefined, flags: { json?: boolean }): Promise<void> {
  return withMap(id, async (store, id) => {
    // A person may be the one reading, so comments stay unread for the agent.
    const brief = await store.resume(id, { peek: true });
    print(flags, { id, brief }, () => brief);
  });
}
