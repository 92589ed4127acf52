// How a project's syncs have gone. They mostly run in the background, where nobody sees an error.
import { existsSync } from "node:fs";
import { errorMessage } from "@x/store/errors";
import { ensurePrivateFolder, readTextFile, writeFileAtomic } from "@x/store/files";
import type { Project } from "@x/workspace/project";
import { teamPath } from "./keepers.ts";

export interface LastSync {
  syncedAt?: string;
  error?: { at: string; message: string };
}

export function readLastSync(project: Project): LastSync {
  const path = teamPath(project, "last.json");
  return existsSync(path) ? JSON.parse(readTextFile(path)) : {};
}

/** The last error is kept after a sync that works, so that a fault that comes and goes is seen. */
export function noteSync(project: Project, error?: unknown): void {
  const at = new Date().toISOString();
  const news = error ? { error: { at, message: errorMessage(error) } } : { syncedAt: at };
  ensurePrivateFolder(teamPath(project));
  writeFileAtomic(
    teamPath(project, "last.json"),
    JSON.stringify({ ...readLastSync(project), ...news }),
  );
}

/** Awaits a sync, and notes how it went. */
export async function noted<Result>(project: Project, sync: Promise<Result>): Promise<Result> {
  const result = await sync.catch((error: unknown) => {
    noteSync(project, error);
    throw error;
  });
  noteSync(project);
  return result;
}
