import { existsSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { RootsListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { folderFromEnvironment } from "../folder.ts";
import type { Call } from "./definition.ts";

const ROOTS_TIMEOUT_MS = 2000;

/** Finds where a client's agent works. Clients often start us in `/` or at home, so cwd is last. */
export function trackFolders(server: Server): Pick<Call, "folder" | "folders"> {
  let asking: Promise<string[]> | undefined;
  server.setNotificationHandler(RootsListChangedNotificationSchema, () => {
    asking = undefined;
  });

  async function folders(): Promise<string[]> {
    asking ??= listRoots(server);
    const roots = await asking;
    const named = folderFromEnvironment();
    if (!named) return roots.length > 0 ? roots : [process.cwd()];
    // A client may name its main root there too. Any other name is meant to overrule the roots.
    const others = roots.filter((root) => root !== resolve(named));
    return others.length < roots.length ? [named, ...others] : [named];
  }

  async function folder(path?: string): Promise<string> {
    if (!path) return folderFromEnvironment() ?? (await folders())[0]!;
    const all = await folders();
    return (all.length > 1 && folderHolding(path, all)) || all[0]!;
  }
  return { folder, folders };
}

async function listRoots(server: Server): Promise<string[]> {
  if (!server.getClientCapabilities()?.roots) return [];
  try {
    const { roots } = await server.listRoots(undefined, { timeout: ROOTS_TIMEOUT_MS });
    return roots.map(({ uri }) => resolve(fileURLToPath(uri)));
  } catch {
    // Roots are deprecated, and a client may offer them and then not answer.
    return [];
  }
}

function folderHolding(path: string, folders: string[]): string | undefined {
  if (isAbsolute(path)) {
    const around = folders.filter((folder) => relative(folder, path).split(sep)[0] !== "..");
    return around.sort((a, b) => b.length - a.length)[0];
  }
  // A file that is yet to be written belongs where the most of its path exists.
  for (let part = path; part !== dirname(part); part = dirname(part)) {
    const found = folders.find((folder) => existsSync(resolve(folder, part)));
    if (found) return found;
  }
  return undefined;
}
