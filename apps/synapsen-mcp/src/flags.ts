import { existsSync } from "node:fs";
import { expandHome } from "@x/store";

/** The options that every command, and the server, takes. */
export interface Flags {
  profile?: string;
  state?: string;
  journal?: string;
  project?: string;
  timezone?: string;
  json?: boolean;
}

export const DEFAULT_PROFILE = "kira";

/** The flags for a client's config. A client starts the server anywhere, so paths are absolute. */
export function serverArguments({ profile, state, journal, project, timezone }: Flags): string[] {
  const isFile =
    profile !== undefined && /\.|[\\/]/.test(profile) && existsSync(expandHome(profile));
  return Object.entries({
    profile: isFile ? expandHome(profile) : profile,
    state: state && expandHome(state),
    journal: journal && expandHome(journal),
    project: project && expandHome(project),
    timezone,
  }).flatMap(([name, value]) => (value ? [`--${name}`, value] : []));
}
