// Which projects this machine shares, and where. Hooks read it, so it loads no driver.
import { existsSync } from "node:fs";
import { errorMessage, HindbrainError, InputError } from "@x/store/errors";
import { expandHome, readTextFile } from "@x/store/files";
import type { Project } from "@x/workspace/project";

export interface Membership {
  /** Absent if it was joined through the variable, which then has to give it. */
  url?: string | undefined;
  /** What the team calls the project. */
  name: string;
  root: string;
  maps: boolean;
  acceptsComments: boolean;
  /** It comes from the environment, and not from a join on this machine. */
  isFromVariable?: true;
}

/** Beside the settings, which no variable moves. It can hold passwords, so its mode is 0600. */
export function membershipsPath(): string {
  return expandHome("~/.hindbrain/teams.json");
}

/** By project id. */
export function readMemberships(): Record<string, Membership> {
  const path = membershipsPath();
  try {
    return existsSync(path) ? { ...JSON.parse(readTextFile(path)) } : {};
  } catch (error) {
    // The parser's own message would quote the file.
    const why = error instanceof SyntaxError ? "it is not valid JSON" : errorMessage(error);
    throw new HindbrainError("bad_teams", `${path} cannot be read: ${why}. Mend it, or delete it.`);
  }
}

export function urlFromVariable(): string | undefined {
  return process.env.HINDBRAIN_TEAM_URL?.trim() || undefined;
}

export function urlOf({ url = urlFromVariable() }: Membership): string {
  if (url) return url;
  throw new InputError("team_bad_url", "Give the database's URL, or set HINDBRAIN_TEAM_URL.");
}

/** For people. */
export function describeShared({ maps, acceptsComments }: Membership): string {
  return `shares lessons${maps ? " and maps" : ""}${acceptsComments ? ", and takes comments" : ""}`;
}

/** A join on this machine wins over the variables. */
export function membershipOf(project: Project): Membership | undefined {
  const all = readMemberships();
  const joined = [project.id, ...project.formerIds].map((id) => all[id]).find(Boolean);
  if (joined) return joined;
  const { HINDBRAIN_TEAM_NAME, HINDBRAIN_TEAM_MAPS, HINDBRAIN_TEAM_COMMENTS } = process.env;
  const [name, root] = [HINDBRAIN_TEAM_NAME || project.remote, project.root];
  if (!urlFromVariable() || !name || !root) return undefined;
  const isOn = (text = ""): boolean => /^(?:on|true|yes|1)$/i.test(text.trim());
  const maps = isOn(HINDBRAIN_TEAM_MAPS);
  const acceptsComments = maps && isOn(HINDBRAIN_TEAM_COMMENTS);
  return { name, root, maps, acceptsComments, isFromVariable: true };
}

/** Without a team, this is all that a hook pays. */
export function mayHaveTeam(): boolean {
  return urlFromVariable() !== undefined || existsSync(membershipsPath());
}
