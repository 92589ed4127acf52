import { homedir } from "node:os";
import { fileURLToPath } from "node:url";
import { errorMessage } from "@x/store/errors";
import { logError } from "./error-log.ts";

/** Runs one of our hidden commands in a process that outlives this one, and holds none of its pipes. */
export function startInBackground(
  command: "learn-in-background" | "sync-in-background",
  root: string | undefined,
): void {
  const { spawn } = process.getBuiltinModule("node:child_process");
  const cli = fileURLToPath(new URL("cli.js", import.meta.url));
  const options = { detached: true, stdio: "ignore", windowsHide: true } as const;
  spawn(process.execPath, [cli, command, ...(root ? [root] : [])], { ...options, cwd: homedir() })
    .on("error", (error) => logError(`While starting ${command}: ${errorMessage(error)}`))
    .unref();
}
