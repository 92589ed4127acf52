// An entry of its own, so that finding a server does not load the installer.
import { dirname, join } from "node:path";

/** The servers that `hindbrain` ships. */
export const SERVER_NAMES: readonly string[] = ["calyx", "synapse", "synapsen", "harness"];

/** The name of `hindbrain mcp`, which has the few tools that hooks cannot replace. */
export const LEAN_SERVER = "hindbrain";

/** A shipped server's script, given the absolute path of hindbrain's `cli.js`. */
export function shippedScript(hindbrainScript: string, name: string): string {
  return join(dirname(hindbrainScript), "servers", `${name}-mcp`, "cli.js");
}
