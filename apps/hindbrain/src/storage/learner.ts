import { fileURLToPath } from "node:url";
import { errorMessage } from "@x/store/errors";
import type { Project } from "@x/workspace/project";
import { logError } from "./error-log.ts";

/** Starts `learn-in-background` in a process that outlives the hook, and holds none of its pipes. */
export function startLearner({ root }: Project): void {
  const { spawn } = process.getBuiltinModule("node:child_process");
  const cli = fileURLToPath(new URL("cli.js", import.meta.url));
  const options = { detached: true, stdio: "ignore", windowsHide: true } as const;
  spawn(process.execPath, [cli, "learn-in-background", ...(root ? [root] : [])], options)
    .on("error", (error) => logError(`While starting to learn: ${errorMessage(error)}`))
    .unref();
}
