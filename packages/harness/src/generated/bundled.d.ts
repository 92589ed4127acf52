// The types of the modules that `pnpm generate` writes into this folder, from `library/`.
import type { Mode } from "@x/harness-client";
import type { Operation } from "../operation.ts";
import type { CentroidIndex } from "../retrieval/centroids.ts";

/** Each part of each mode is a module of its own, so a process loads only what it asks for. */
export declare const bundled: Record<
  Mode,
  {
    operations(): Promise<{ default: Operation[] }>;
    index(): Promise<{ default: CentroidIndex }>;
  }
>;
