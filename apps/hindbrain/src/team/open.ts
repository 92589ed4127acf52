import { existsSync } from "node:fs";
import { hostname, userInfo } from "node:os";
import { errorMessage, InputError } from "@x/store/errors";
import { ensurePrivateFolder, readTextFile, writeFileAtomic } from "@x/store/files";
import { readSettings } from "@x/store/settings";
import { openTeam, type Team } from "@x/team/node";
import { runGit } from "@x/workspace";
import type { Project } from "@x/workspace/project";
import { teamPath } from "./keepers.ts";
import { type Membership, urlFromVariable } from "./memberships.ts";

export function urlOf({ url = urlFromVariable() }: Membership): string {
  if (url) return url;
  throw new InputError("team_bad_url", "Give the database's URL, or set HINDBRAIN_TEAM_URL.");
}

export async function whoAmI({ root }: Project): Promise<{ person: string; machine: string }> {
  const fromGit = () => runGit(root!, ["config", "--default=", "user.name"]);
  const person = process.env.HINDBRAIN_TEAM_PERSON || (await fromGit()).trim() || loginName();
  return { person, machine: hostname() };
}

/** A container's user often has no name. */
function loginName(): string {
  try {
    return userInfo().username;
  } catch {
    return "unnamed";
  }
}

/** A container fetches the others' maps only if someone `views` them there. */
export async function openOurTeam(
  project: Project,
  membership: Membership,
  { views = false } = {},
): Promise<Team> {
  const { name, maps, acceptsComments, isFromVariable } = membership;
  const settings = readSettings(process.env);
  const folder = settings.get("mapsFolder");
  return openTeam({
    url: urlOf(membership),
    project,
    name,
    member: { ...(await whoAmI(project)), ...(acceptsComments && { takesComments: true }) },
    lessonsFolder: settings.get("lessonsFolder"),
    maps: maps ? { folder, copies: views || !isFromVariable } : undefined,
  });
}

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
