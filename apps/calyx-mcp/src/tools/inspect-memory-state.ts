import { CELLS, WINNERS } from "@x/flylsh/limits";
import { type Call, defineTool } from "@x/server-kit";
import * as z from "zod";
import type { Context } from "../context.ts";
import { context, READS, round } from "./common.ts";

export const inspectMemoryState = defineTool({
  name: "inspect_memory_state",
  description: "Show how much is remembered for this project, and where it is stored.",
  input: z.object({ context }),
  annotations: READS,
  run: (input, shared: Context, call) => memoryState(shared, call, input.context),
});

export async function memoryState(shared: Context, call: Call, where?: string): Promise<object> {
  const { memory } = await shared.locate(call, where);
  const synapses = await memory.synapses();
  return {
    total_memories_stored: synapses.total,
    total_kenyon_cells: CELLS,
    active_sparsity_pct: Math.round((10_000 * WINNERS) / CELLS) / 100,
    weights_avg: round(synapses.average),
    weights_min: round(synapses.min),
    weights_max: round(synapses.max),
    depressed_synapses_count: synapses.depressed,
    potentiated_synapses_count: synapses.potentiated,
    storage_location: shared.store.folder,
    warning: shared.store.warning,
  };
}
