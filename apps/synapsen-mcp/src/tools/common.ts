import { LIMITS } from "@x/homeostasis";
import type { Call } from "@x/server-kit";
import * as z from "zod";
import type { Engine, States } from "../states.ts";

export const READS = { readOnlyHint: true, openWorldHint: false };
export const WRITES = { destructiveHint: false, openWorldHint: false };

export const context = z.string().max(LIMITS.textLength).optional();

/** JSON Schema has no empty enum. With no names, the engine refuses whatever is sent. */
export function oneOf(names: string[]): z.ZodType<string, string> {
  return names.length > 0 ? z.enum(names) : z.string();
}

/** Asking the client for its roots is a round trip, which only a per-project state needs. */
export async function engineFor(states: States, call: Call): Promise<Engine> {
  return states.engine(states.isPerProject ? await call.folder() : "");
}
