import type { Link } from "./document.ts";
import { DocumentState } from "./document-state.ts";
import type { LogEntry } from "./log.ts";

/** Links and dependencies that went only because a node at one end was removed. */
export interface Severed {
  links: Link[];
  dependencies: { id: string; dependsOn: string }[];
}

/**
 * What removals have cut in a whole log, and nothing has put back. The state just before one removal
 * is not enough: it lacks the ties to a branch that was removed earlier and has returned since.
 */
export function severedIn(entries: readonly LogEntry[]): Severed {
  const state = new DocumentState();
  const links = new Map<string, Link>();
  const dependencies = new Map<string, Severed["dependencies"][number]>();
  for (const { patches } of entries) {
    const isRemoval = patches.some(({ kind }) => kind === "remove");
    for (const patch of patches) {
      if (patch.kind === "link") links.delete(patch.link.id);
      else if (patch.kind === "unlink" && isRemoval) links.set(patch.id, state.link(patch.id)!);
      else if (patch.kind === "remove" || (patch.kind === "update" && "dependsOn" in patch.set)) {
        const { id } = patch;
        for (const dependsOn of isRemoval ? (state.node(id)!.dependsOn ?? []) : []) {
          dependencies.set(`${id} ${dependsOn}`, { id, dependsOn });
        }
        const kept = patch.kind === "update" ? patch.set.dependsOn : [];
        for (const dependsOn of kept ?? []) dependencies.delete(`${id} ${dependsOn}`);
      }
      state.apply(patch);
    }
  }
  return { links: [...links.values()], dependencies: [...dependencies.values()] };
}
