import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { ProjectMemory } from "@x/flylsh/node";
import { scratch } from "../../lib/setup.ts";

/** The options that the benchmarks over whole histories share. */
export const LIBRARY_OPTIONS = {
  /** Another build's `packages/flylsh/dist/node.js`, to compare with. */
  library: { type: "string" },
  /** A folder that keeps what was learned, for the next run. */
  store: { type: "string" },
  /** Prints the unwanted outcomes of the measures that match. */
  show: { type: "string" },
} as const;

/** Opens a store, and gives a way to each clone's memory in it. */
export async function openMemories(options: {
  library?: string;
  store?: string;
}): Promise<(clone: string) => ProjectMemory> {
  const { findProject, openReflexStore }: typeof import("@x/flylsh/node") = await import(
    options.library ? pathToFileURL(resolve(options.library)).href : "@x/flylsh/node"
  );
  const store = await openReflexStore({ folder: options.store ?? scratch() });
  // Known by its path, since each run has a home of its own, and with it new ids.
  return (clone) =>
    store.project({ ...findProject(clone), id: resolve(clone, ".git"), formerIds: [] });
}
