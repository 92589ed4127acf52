import { realpathSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { shippedScript } from "@x/clients/shipped";

/** Our own built script, behind any link that npm made for it. */
export function ownScript(): string {
  return realpathSync(process.argv[1]!);
}

export function serverScript(name: string): string {
  return shippedScript(ownScript(), name);
}

/** Becomes one of the servers that we ship, so that installing hindbrain alone gives their CLIs. */
export async function runServerCommand(name: string, args: string[]): Promise<void> {
  const script = serverScript(name);
  const [command = process.stdin.isTTY ? "help" : "mcp"] = args;
  if (command === "viewer" || command === "mcp") {
    const { syncWhileRunning } = await import("../team/keepers.ts");
    syncWhileRunning(command === "mcp" ? "server" : command);
  }
  process.argv = [process.execPath, script, ...args];
  await import(pathToFileURL(script).href);
}
