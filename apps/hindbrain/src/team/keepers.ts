// A project has one process that syncs it in the background. It lives while it has a keeper: a running
// server or viewer, or a session in mid-turn. Each keeper is an empty file.
import { readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { SessionEvent } from "@x/session";
import { errorCode, errorMessage } from "@x/store/errors";
import { ensurePrivateFolder } from "@x/store/files";
import { digest } from "@x/text/digest";
import { findProject, type Project } from "@x/workspace/project";
import { startInBackground } from "../storage/background.ts";
import { logError } from "../storage/error-log.ts";
import { dataPath } from "../storage/folder.ts";
import { mayHaveTeam, membershipOf, readMemberships } from "./memberships.ts";

/** A client that crashes never ends its turn. */
const TURN_MS = 60 * 60_000;

export function teamPath({ id }: Project, ...names: string[]): string {
  return dataPath("team", encodeURIComponent(id), ...names);
}

/** Once a hook has its answer. It neither waits for the network nor throws. */
export function syncAround({ kind, session, folder }: SessionEvent): void {
  if (!["start", "prompt", "stop", "end"].includes(kind) || !mayHaveTeam()) return;
  const isInTurn = kind === "prompt";
  quietly(() => keep(findProject(folder), `turn-${digest(session)}`, isInTurn));
}

/** Keeps this folder's project, and every joined one, in sync for as long as this process lives. */
export function syncWhileRunning(role: "server" | "viewer"): void {
  if (!mayHaveTeam()) return;
  quietly(() => {
    const roots = [process.cwd(), ...Object.values(readMemberships()).map(({ root }) => root)];
    const projects = new Map(roots.map((root) => findProject(root)).map((one) => [one.id, one]));
    for (const project of projects.values()) keep(project, `${role}-${process.pid}`, true);
  });
}

/** The roles of those that are still there. The others' files are removed. */
export function keepersOf(project: Project): string[] {
  const folder = teamPath(project, "keepers");
  ensurePrivateFolder(folder);
  return readdirSync(folder).flatMap((name) => {
    const [role = "", pid] = name.split("-");
    const path = join(folder, name);
    const since = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (role === "turn" ? Date.now() - since < TURN_MS : isRunning(Number(pid))) return role;
    rmSync(path, { force: true });
    return [];
  });
}

/** Adds or removes a keeper, and starts a sync. A process that is syncing already does it instead. */
function keep(project: Project, name: string, stays: boolean): void {
  if (!project.root || !membershipOf(project)) return;
  const path = teamPath(project, "keepers", name);
  ensurePrivateFolder(teamPath(project, "keepers"));
  if (stays) writeFileSync(path, "", { mode: 0o600 });
  else rmSync(path, { force: true });
  startInBackground("sync-in-background", project.root);
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

function quietly(work: () => void): void {
  try {
    work();
  } catch (error) {
    logError(`While starting to sync with the team: ${errorMessage(error)}`);
  }
}
