import { fileURLToPath } from "node:url";
import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { RootsListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { folderFromEnvironment } from "../folder.ts";

const ROOTS_TIMEOUT_MS = 2000;

/** Finds where a client's agent works. Clients often start us in `/` or at home, so cwd is last. */
export function trackFolder(server: Server): () => Promise<string> {
  let folder: Promise<string> | undefined;
  server.setNotificationHandler(RootsListChangedNotificationSchema, () => {
    folder = undefined;
  });
  const find = async (): Promise<string> =>
    folderFromEnvironment() ?? (await firstRoot(server)) ?? process.cwd();
  return () => (folder ??= find());
}

async function firstRoot(server: Server): Promise<string | undefined> {
  if (!server.getClientCapabilities()?.roots) return undefined;
  try {
    const { roots } = await server.listRoots(undefined, { timeout: ROOTS_TIMEOUT_MS });
    return roots[0] && fileURLToPath(roots[0].uri);
  } catch {
    // Roots are deprecated, and a client may offer them and then not answer.
    return undefined;
  }
}
