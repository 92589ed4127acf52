import { hashOf } from "./address.ts";
import { attempt, setState } from "./store.ts";

export function copy(text: string, what: string): Promise<boolean> {
  return attempt("copy", async () => {
    await navigator.clipboard.writeText(text);
    setState({ toast: { text: `Copied the ${what}.` } });
  });
}

export function copyLink(mapId: string, nodeId: string): Promise<boolean> {
  return copy(new URL(hashOf(mapId, nodeId), location.href).href, "link");
}
