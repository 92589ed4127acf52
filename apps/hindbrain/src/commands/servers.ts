import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

export const SERVER_NAMES: readonly string[] = ["calyx", "synapse", "synapsen", "harness"];

/** Our own built script, behind any link that npm made for it. */
export function ownScript(): string {
  return realpathSync(process.argv[1]!);
}

export function serverScript(name: string): string {
  return join(dirname(ownScript()), "servers", `${name}-mcp`, "cli.js");
}

/** Becomes one of the servers that we ship, so that installing hindbrain alone gives their CLIs. */
export async function runServerCommand(name: string, args: string[]): Promise<void> {
  const script = serverScript(name);
  process.argv = [process.execPath, script, ...args];
  await import(pathToFileURL(script).href);
}
