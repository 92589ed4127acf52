import { isAbsolute } from "node:path";
import { errorMessage } from "@x/store/errors";
import { JsonConfig } from "../config/json-config.ts";
import { isHookClient } from "../hooks/events.ts";
import { CLIENTS, type ClientId } from "./clients.ts";
import { type HookEntry, readHooks } from "./hook-entries.ts";
import { type ConfigFile, isDetected, type Scope } from "./locations.ts";
import type { Machine } from "./machine.ts";
import { openConfig } from "./open-config.ts";
import { findShadows } from "./private-entries.ts";
import { readServer, type Server, type ServerEntry } from "./server-entries.ts";
import { splitCommand } from "./shell-command.ts";

/** What one config file registers. */
export interface Registration {
  client: ClientId;
  /** The client's name, for people. */
  label: string;
  /** Whether the client seems to be on this machine. */
  detected: boolean;
  scope: Scope;
  file: string;
  servers: ServerEntry[];
  hooks?: HookEntry;
  /** Why the file cannot be read, or what keeps its entries from working. */
  problems: string[];
}

export function survey(
  files: ConfigFile[],
  servers: Server[],
  hookScript: string | undefined,
  machine: Machine,
): Registration[] {
  return files.map((file) => {
    const { client, scope, path } = file;
    const detected = isDetected(client, machine);
    const where = { client, label: CLIENTS[client].label, detected, scope, file: path };
    try {
      const { config } = openConfig(file);
      const entries = (file.holdsServers ? servers : []).flatMap(
        (server) => readServer(config, CLIENTS[client], server) ?? [],
      );
      const hooks =
        hookScript && file.holdsHooks && isHookClient(client) && config instanceof JsonConfig
          ? readHooks(config, client, hookScript)
          : undefined;
      const problems = [
        ...findProblems(entries, hooks, machine),
        ...findShadows(file, config, servers, machine),
      ];
      return { ...where, servers: entries, hooks, problems };
    } catch (error) {
      return { ...where, servers: [], problems: [errorMessage(error)] };
    }
  });
}

function findProblems(
  servers: ServerEntry[],
  hooks: HookEntry | undefined,
  machine: Machine,
): string[] {
  const commands = servers
    .filter(({ ours }) => ours)
    .map(({ command, args }) => [command, ...args]);
  if (hooks) commands.push(splitCommand(hooks.command));
  const programs = new Set(commands.flatMap((words) => words.slice(0, 2)));
  const problems = [...programs]
    .filter((path) => isAbsolute(path) && !machine.exists(path))
    .map((path) => `${path} is gone.`);
  if (hooks?.missingEvents.length) problems.push(`No hook on ${hooks.missingEvents.join(", ")}.`);
  return problems.map((problem) => `${problem} Install again to mend it.`);
}
