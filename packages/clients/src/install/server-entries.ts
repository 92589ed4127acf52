import { isDeepStrictEqual } from "node:util";
import { redact } from "@x/secrets/redact";
import { SETTINGS } from "@x/store/settings";
import type { Client } from "../clients/descriptor.ts";
import { type Config, isObject, type KeyPath } from "../config/config.ts";
import { fields, list } from "../hooks/payload.ts";
import { LEAN_SERVER } from "../shipped.ts";
import { joinCommand } from "./shell-command.ts";
import type { Step } from "./steps.ts";

export interface Server {
  /** The entry's name: `hindbrain`, `calyx`, `synapse`, `synapsen` or `harness`. */
  name: string;
  /** The absolute path of its `cli.js`. */
  script: string;
  args?: string[];
  /** `args` are our choice and not the user's, so they yield to those of an existing entry. */
  argsAreDefaults?: boolean;
  /** It must find the stores that the hooks find, and so needs the variables that they get. */
  sharesStores?: boolean;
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
  const app = server.name === LEAN_SERVER ? LEAN_SERVER : `${server.name}-mcp`;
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
  const entry = buildEntry(client, server, node, args, existing?.ours ? config.get(path) : {});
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

/** Whether the client will start this server of ours. */
export function isEnabled(config: Config, client: Client, server: Server): boolean {
  const { enabled, disabled } = fields(config.get(entryPath(config, client, server.name)));
  return Boolean(readServer(config, client, server)?.ours) && enabled !== false && !disabled;
}

/** What clients write into an entry by themselves, and which says nothing. */
const NEUTRAL: Record<string, unknown> = { type: "stdio", enabled: true, disabled: false };

/** What would be lost with our entry, for people. Variables are named without their values. */
export function findAdditions(
  config: Config,
  client: Client,
  server: Server,
  isCarried: (variable: string, value: string) => boolean,
): string[] {
  const path = entryPath(config, client, server.name);
  if (config.hasDisplaced(path)) return ["taken the place of another program's entry"];
  const { command, args, env } = readServer(config, client, server)!;
  const plain = { ...NEUTRAL, ...buildEntry(client, server, command, args, {}) };
  const isEmpty = (value: unknown): boolean => Array.isArray(value) && value.length === 0;
  const keys = Object.entries(fields(config.get(path)))
    .filter(([key]) => key !== envKey(client))
    .filter(([key, value]) => !isEmpty(value) && !isDeepStrictEqual(value, plain[key]))
    .map(([key]) => `your ${key}`);
  const variables = Object.entries(env)
    .filter(([name, value]) => !isCarried(name, String(value)))
    .map(([name]) => `your ${name}`);
  const isTuned = server.argsAreDefaults && !isDeepStrictEqual(args.slice(1), server.args);
  return [...(isTuned ? ["your arguments"] : []), ...variables, ...keys];
}

const STORE_VARIABLES = Object.values(SETTINGS).flatMap((row) =>
  "variable" in row ? row.variable : [],
);

/** What the user has made of a key in the `existing` entry stays. */
function buildEntry(
  { entryKeys = {}, hasCommandList, passesVariables }: Client,
  { sharesStores }: Server,
  command: string,
  args: string[],
  existing: unknown,
): Record<string, unknown> {
  const old = fields(existing);
  const entry: Record<string, unknown> = {
    ...Object.fromEntries(
      Object.entries(entryKeys).map(([key, value]) => [key, old[key] ?? value]),
    ),
    ...(hasCommandList ? { command: [command, ...args] } : { command, args }),
  };
  if (passesVariables && sharesStores) {
    const { key, own } = passesVariables;
    entry[key] = [...new Set([...list(old[key]), ...STORE_VARIABLES, ...own])];
  }
  return entry;
}

function envKey(client: Client): string {
  return client.hasCommandList ? "environment" : "env";
}

function entryPath(config: Config, client: Client, name: string): KeyPath {
  const { serversKey = "mcpServers", hasCommandList } = client;
  // OpenCode 2 keeps its servers one level down. An entry that is named "servers" has a type.
  const below = hasCommandList ? config.get([serversKey, "servers"]) : undefined;
  const nested = isObject(below) && typeof below.type !== "string";
  const flat = [serversKey, name];
  return nested && config.get(flat) === undefined ? [serversKey, "servers", name] : flat;
}
