import { existsSync } from "node:fs";
import { errorMessage } from "@x/store/errors";
import { findProject, type Project } from "@x/workspace/project";
import { alone } from "../storage/alone.ts";
import { logError } from "../storage/error-log.ts";
import { keepersOf, teamPath } from "./keepers.ts";
import { noted, noteSync } from "./last-sync.ts";
import { membershipOf } from "./memberships.ts";

const LOOK_MS = 250;
const NOTE_MS = 5000;

/** Syncs a project for as long as it has keepers, and once more after the last has gone. */
export async function syncInBackground(root: string): Promise<void> {
  try {
    const project = findProject(root);
    const isKept = (): boolean => keepersOf(project).length > 0 && !!membershipOf(project);
    const lock = teamPath(project, "sync.lock");
    // The last sync is outside the lock, so it covers whoever found the lock taken just before.
    do {
      if (!(await alone(lock, () => follow(project)))) return;
      await syncOnce(project);
    } while (isKept());
  } catch (error) {
    if (existsSync(root)) logError(`While syncing with the team: ${errorMessage(error)}`);
  }
}

/** Ends with the last keeper, and when a join, a leave or a viewer changes what is to be synced. */
async function follow(project: Project): Promise<void> {
  const wanted = () => {
    const keepers = keepersOf(project);
    const membership = keepers.length > 0 ? membershipOf(project) : undefined;
    return { membership, views: keepers.includes("viewer") };
  };
  const { membership, views } = wanted();
  if (!membership) return;
  const { openOurTeam } = await import("./open.ts");
  const team = await openOurTeam(project, membership, { views });
  const stop = new AbortController();
  const timer = setInterval(() => {
    try {
      if (JSON.stringify(wanted()) !== JSON.stringify({ membership, views })) stop.abort();
    } catch {
      // The caller meets the same error, and logs it.
      stop.abort();
    }
  }, LOOK_MS);
  let noteAt = 0;
  const onSync = (error?: unknown): void => {
    if (!error && performance.now() < noteAt) return;
    noteAt = error ? 0 : performance.now() + NOTE_MS;
    noteSync(project, error);
  };
  try {
    await team.follow({ signal: stop.signal, onSync });
  } finally {
    clearInterval(timer);
    await team.close();
  }
}

async function syncOnce(project: Project): Promise<void> {
  const membership = membershipOf(project);
  if (!membership) return;
  const { openOurTeam } = await import("./open.ts");
  const team = await openOurTeam(project, membership);
  // A failure is `team status`'s to show, and no error of the hooks.
  await noted(project, team.sync()).catch(() => {});
  await team.close();
}
