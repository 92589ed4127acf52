import { hostname, userInfo } from "node:os";
import { readSettings } from "@x/store/settings";
import { openTeam, type Team } from "@x/team/node";
import { runGit } from "@x/workspace";
import type { Project } from "@x/workspace/project";
import { type Membership, urlOf } from "./memberships.ts";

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
