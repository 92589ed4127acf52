import { isDeepStrictEqual } from "node:util";
import { redact } from "@x/store/redact";
import { type Config, isObject, type KeyPath } from "../config/config.ts";
import type { Client } from "./clients.ts";
import { joinCommand } from "./shell-command.ts";
import type { Step } from "./steps.ts";

export interface Server {
  /** The entry's name: `calyx`, `synapse`, `synapsen` or `harness`. */
  name: string;
  /** The absolute path of its `cli.js`. */
  script: string;
  args?: string[];
  /** `args` are our choice and not the user's, so they yield to those of an existing entry. */
  argsAreDefaults?: boolean;
}

/** An entry that has one of our servers' names. */
export interface ServerEntry {
  name: string;
  /** False for another program of that name, such as the one that we replace. */
  ours: boolean;
  /** The program, or a remote server's URL. */
  command: string;
  args: string[];
  env: Record<string, string>;
}

export function readServer(
  config: Config,
  client: Client,
  server: Server,
): ServerEntry | undefined {
  return readEntry(config.get(entryPath(config, client, server.name)), client, server);
}

export function readEntry(value: unknown, client: Client, server: Server): ServerEntry | undefined {
  if (value === undefined) return undefined;
  const entry = isObject(value) ? value : {};
  // Older versions of Zed nest the command.
  const launch = isObject(entry.command)
    ? { command: entry.command.path, args: entry.command.args }
    : entry;
  const [command = "", ...args] = [launch.command ?? entry.url, launch.args]
    .flat()
    .filter((word) => typeof word === "string");
  const env = entry[envKey(client)];
  return {
    name: server.name,
    ours: launch === entry && isOurScript(args[0] ?? "", server),
    command,
    args,
    env: isObject(env) ? (env as Record<string, string>) : {},
  };
}

/** Any copy of this server: a checkout, a package, or the one inside `hindbrain`. */
function isOurScript(script: string, server: Server): boolean {
  const app = `${server.name}-mcp`;
  const endings = [
    `/@x/${app}/dist/cli.js`,
    `/apps/${app}/dist/cli.js`,
    `/dist/servers/${app}/cli.js`,
  ];
  const path = script.replaceAll("\\", "/");
  return script === server.script || endings.some((ending) => path.endsWith(ending));
}

export function addServer(
  config: Config,
  client: Client,
  server: Server,
  node: string,
  force: boolean,
): Step {
  const { name } = server;
  const path = entryPath(config, client, name);
  const existing = readServer(config, client, server);
  // Arguments that the user gave our server, such as another profile, outlast a new install.
  const tuned = existing?.ours ? existing.args.slice(1) : [];
  const given = server.args ?? [];
  const keepsTuned = tuned.length > 0 && (given.length === 0 || server.argsAreDefaults);
  const args = [server.script, ...(keepsTuned ? tuned : given)];
  const entry = buildEntry(client, node, args);
  const command = showCommand({ command: node, args });

  if (!existing) {
    config.set(path, entry);
    return { name, action: "add", command };
  }
  if (existing.ours) {
    const stale = Object.entries(entry).filter(
      ([key, value]) => !isDeepStrictEqual(config.get([...path, key]), value),
    );
    for (const [key, value] of stale) config.set([...path, key], value);
    return { name, action: stale.length > 0 ? "update" : "unchanged", command };
  }
  const other = showCommand(existing);
  if (!force) return { name, action: "conflict", other };
  // Our servers read the variables of those they replace, such as where the data is.
  const env = Object.keys(existing.env).length > 0 ? { [envKey(client)]: existing.env } : {};
  config.displace(path, { ...entry, ...env });
  return { name, action: "replace", command, other };
}

export function removeServer(config: Config, client: Client, server: Server): Step | undefined {
  const existing = readServer(config, client, server);
  if (!existing?.ours) return undefined;
  config.withdraw(entryPath(config, client, server.name));
  const restored = readServer(config, client, server);
  const step = { name: server.name, command: showCommand(existing) };
  return restored
    ? { ...step, action: "restore", other: showCommand(restored) }
    : { ...step, action: "remove" };
}

export function showCommand({ command, args }: Pick<ServerEntry, "command" | "args">): string {
  return redact(joinCommand([command, ...args], "linux"));
}

function buildEntry({ entryType: type }: Client, command: string, args: string[]): object {
  if (type === "local") return { type, command: [command, ...args] };
  return type ? { type, command, args } : { command, args };
}

function envKey(client: Client): string {
  return client.entryType === "local" ? "environment" : "env";
}

function entryPath(config: Config, { serversKey, entryType }: Client, name: string): KeyPath {
  // OpenCode 2 keeps its servers one level down. An entry that is named "servers" has a type.
  const below = entryType === "local" ? config.get([serversKey, "servers"]) : undefined;
  const nested = isObject(below) && typeof below.type !== "string";
  const flat = [serversKey, name];
  return nested && config.get(flat) === undefined ? [serversKey, "servers", name] : flat;
}
