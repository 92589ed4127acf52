import { InputError } from "@x/store/errors";
import { CLIENT_IDS, CLIENTS, type ClientId } from "../clients/index.ts";
import { type ConfigFile, configFiles, type Scope } from "../install/locations.ts";
import type { Machine } from "../machine.ts";

/** Calyx's names, which `--target` keeps even where they differ from ours. */
const TARGETS = new Map<string, ClientId>([
  ["claude", "claude-desktop"],
  ["gemini", "antigravity"],
  ["agy", "antigravity"],
  ["antigravity_ide", "antigravity"],
  ["codeium", "windsurf"],
  ["vscode", "roo"],
  ["vs_code", "roo"],
]);

/** The names that a repeatable flag was given, in any case. */
export function listValues(flag: string, values: string[] | undefined): string[] {
  // An unset shell variable must not turn "this one" into "all".
  if (values?.length === 0) throw new InputError("empty_flag", `${flag} needs a value.`);
  return (values ?? []).map((value) => value.toLowerCase());
}

export function oneOf<T extends string>(flag: string, value: string, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw new InputError("unknown_choice", `${flag} takes ${choices.join(", ")}; not "${value}".`);
}

export function readScope(scope = "user"): Scope {
  return oneOf("--scope", scope, ["user", "project"]);
}

/** The clients that the flags name, which may be none. */
export function namedClients(
  flags: { client?: string[]; target?: string[] },
  scope: Scope,
): ClientId[] {
  const clients = new Set([
    ...listValues("--client", flags.client).map((id) => oneOf("--client", id, CLIENT_IDS)),
    ...listValues("--target", flags.target).map(
      (name) => TARGETS.get(name) ?? oneOf("--target", name, CLIENT_IDS),
    ),
  ]);
  for (const { label, project } of [...clients].map((id) => CLIENTS[id])) {
    if (scope === "project" && !project) {
      throw new InputError(
        "no_project_scope",
        `${label} has no project settings. Use --scope user.`,
      );
    }
  }
  return [...clients];
}

export function filesOf(
  clients: ClientId[],
  scope: Scope,
  wanted: readonly ConfigFile["holds"][number][],
  machine: Machine,
): ConfigFile[] {
  return clients
    .flatMap((client) => configFiles(client, scope, machine))
    .filter(({ holds }) => holds.some((held) => wanted.includes(held)));
}
