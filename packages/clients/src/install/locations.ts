import type { Syntax } from "../clients/descriptor.ts";
import { CLIENTS, type ClientId } from "../clients/index.ts";
import type { Edition } from "../clients/places.ts";
import { Places } from "../clients/places.ts";
import type { Machine } from "../machine.ts";

export type Scope = "user" | "project";

/** One file of one client, and what belongs in it. */
export interface ConfigFile {
  client: ClientId;
  scope: Scope;
  edition: Edition;
  path: string;
  /** `ours` is a file that we write whole. */
  syntax: Syntax | "ours";
  holds: ("servers" | "hooks" | "skill")[];
}

export function isDetected(client: ClientId, machine: Machine): boolean {
  return CLIENTS[client].editions(new Places(machine)).some(({ present }) => present);
}

/**
 * The files of every edition that is present, else of the usual one. Empty if the scope has none.
 * An edition's file of servers comes first.
 */
export function configFiles(client: ClientId, scope: Scope, machine: Machine): ConfigFile[] {
  const at = new Places(machine);
  const { editions, project, syntax = "jsonc", hooks } = CLIENTS[client];
  const all = scope === "user" ? editions(at) : [];
  if (scope === "project" && project) {
    const { servers, ...others } = project;
    all.push(at.edition(machine.cwd, servers, others));
  }
  const present = all.filter((edition) => edition.present);
  return (present.length > 0 ? present : all.slice(0, 1)).flatMap((edition) => {
    const files: ConfigFile[] = [];
    const add = (path: string, syntax: ConfigFile["syntax"], ...holds: ConfigFile["holds"]) =>
      files.push({ client, scope, edition, path, syntax, holds });
    add(edition.servers, syntax, "servers");
    if (edition.hooks === edition.servers) {
      files[0]!.holds.push("hooks");
    } else if (edition.hooks && "scripts" in hooks!.setup) {
      const blank = { words: ["node", "cli.js"], mark: "", platform: machine.platform };
      for (const name of Object.keys(hooks!.setup.scripts(blank))) {
        add(at.join(edition.hooks, name), "ours", "hooks");
      }
    } else if (edition.hooks) {
      add(edition.hooks, syntax === "toml" ? "json" : syntax, "hooks");
    }
    if (edition.skills) add(at.join(edition.skills, "hindbrain/SKILL.md"), "ours", "skill");
    return files;
  });
}

/** The file of servers in the user's usual edition. */
export function userFile(client: ClientId, machine: Machine): ConfigFile {
  return configFiles(client, "user", machine)[0]!;
}
