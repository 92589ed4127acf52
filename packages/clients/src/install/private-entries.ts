// A client may also keep servers for single projects in the user's file, and prefer them to all others.

import { CLIENTS } from "../clients/index.ts";
import { type Config, isObject } from "../config/config.ts";
import { type Machine, pathsOf } from "../machine.ts";
import { type ConfigFile, userFile } from "./locations.ts";
import { openConfig } from "./open-config.ts";
import { readEntry, readServer, type Server, showCommand } from "./server-entries.ts";

/** Says where another program's private entry hides one of ours in `file`, and how to mend that. */
export function findShadows(
  file: ConfigFile,
  config: Config,
  servers: Server[],
  machine: Machine,
): string[] {
  const client = CLIENTS[file.client];
  const { privateEntries } = client;
  if (!privateEntries) return [];
  const registered = servers.filter((server) => readServer(config, client, server)?.ours);
  if (registered.length === 0) return [];

  const isUser = file.scope === "user";
  const applies = (folder: string) =>
    isUser ? machine.exists(folder) : pathsOf(machine).relative(folder, machine.cwd) === "";
  const projects = (isUser ? config : openUserConfig(file, machine))?.get([privateEntries.key]);
  return Object.entries(isObject(projects) ? projects : {}).flatMap(([folder, project]) =>
    registered.flatMap((server) => {
      const entries = isObject(project) ? project.mcpServers : undefined;
      const entry = readEntry(isObject(entries) ? entries[server.name] : undefined, client, server);
      if (!entry || entry.ours || !applies(folder)) return [];
      return `In ${folder}, a private entry (${showCommand(entry)}) hides our ${server.name}. Run \`${privateEntries.removeWith(server.name)}\` there.`;
    }),
  );
}

function openUserConfig({ client }: ConfigFile, machine: Machine): Config | undefined {
  try {
    return openConfig(userFile(client, machine)).config;
  } catch {
    // That file's trouble is no fault of the project's, and shows under its own name.
    return undefined;
  }
}
