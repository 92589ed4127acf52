// Whether the hooks that a client has been given can work, and do.
import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import type { JsonSetup } from "../clients/descriptor.ts";
import { CLIENTS, type ClientId } from "../clients/index.ts";
import type { JsonConfig } from "../config/json-config.ts";
import type { Machine } from "../machine.ts";
import {
  commandOf,
  findHandlers,
  type Handler,
  needServer,
  subscriptions,
} from "./hook-entries.ts";
import { leanServer } from "./lean-server.ts";
import { type ConfigFile, configFiles, userFile } from "./locations.ts";
import { openConfig, readExactly } from "./open-config.ts";
import { isOurFile } from "./own-files.ts";
import { isEnabled } from "./server-entries.ts";
import { splitCommand } from "./shell-command.ts";

export interface HookEntry {
  /** Missing where the hooks are scripts. */
  command?: string;
  /** Whether they deny an edit that brings back a fixed bug. */
  block: boolean;
  usesServer: boolean;
  events: string[];
  /** Events that should have our hook, and do not. */
  missingEvents: string[];
  /** As an ISO time. */
  lastFired?: string;
}

export interface HookFindings {
  hooks: HookEntry;
  problems: string[];
  notes: string[];
}

/** What the survey is told, as no client's file shows it. */
export interface Known {
  /** Hindbrain's `cli.js`. */
  script: string;
  blocks(client: ClientId): boolean;
  /** When a client last sent an event, in Unix milliseconds. */
  lastHeard(client: ClientId): number | undefined;
}

const DAY_MS = 24 * 60 * 60 * 1000;
const MEND = "Install again to mend it.";

/** The files that hold the hooks of `file`'s edition. */
function hookFiles({ client, scope, edition }: ConfigFile, machine: Machine): ConfigFile[] {
  return configFiles(client, scope, machine).filter(
    (file) => file.holds.includes("hooks") && file.edition.servers === edition.servers,
  );
}

/** What the edition of `file` has now. A file that cannot be read holds no hooks of ours. */
export function currentHooks(
  file: ConfigFile,
  script: string,
  machine: Machine,
): { usesServer: boolean } | undefined {
  try {
    const [first] = hookFiles(file, machine);
    const known = { script, blocks: () => false, lastHeard: () => undefined };
    return first && surveyHooks(first, known, machine)?.hooks;
  } catch {
    return undefined;
  }
}

/** For hooks that are scripts, any one of them stands for all. */
export function surveyHooks(
  file: ConfigFile,
  known: Known,
  machine: Machine,
): HookFindings | undefined {
  const { label, hooks } = CLIENTS[file.client];
  const { setup } = hooks!;
  const found =
    "scripts" in setup
      ? surveyScripts(file, known.blocks(file.client), machine)
      : surveyEntries(file, setup, known, machine);
  if (!found) return undefined;
  const heard = known.lastHeard(file.client);
  if (heard) found.hooks.lastFired = new Date(heard).toISOString();
  if (found.problems.length > 0) return found;

  // Use from before our own upgrade proves nothing either: older hooks kept no log.
  const installed = Math.max(changedAt(file.path), statSync(known.script).ctimeMs);
  const silence = heard ? "have not fired lately" : "have never fired";
  if (latestChange(file.edition.sessions) > Math.max(installed, heard ? heard + DAY_MS : 0)) {
    found.problems.push(
      `${label} has been used, but these hooks ${silence}. Restart it, and see that its settings do not turn hooks off.`,
    );
  } else if (!heard) {
    found.notes.push(`These hooks ${silence}. They should once ${label} starts a session.`);
  }
  return found;
}

function surveyScripts(
  file: ConfigFile,
  block: boolean,
  machine: Machine,
): HookFindings | undefined {
  const paths = hookFiles(file, machine).map(({ path }) => path);
  const events = paths.filter((path) => isOurFile(readExactly(path)));
  if (events.length === 0) return undefined;
  const missingEvents = paths.filter((path) => !events.includes(path));
  return {
    hooks: { block, usesServer: false, events, missingEvents },
    problems: missingEvents.map((path) => `${path} is not our hook. ${MEND}`),
    notes: [],
  };
}

function surveyEntries(
  file: ConfigFile,
  setup: JsonSetup,
  { script, blocks, lastHeard }: Known,
  machine: Machine,
): HookFindings | undefined {
  const handlers = findHandlers(openConfig(file).config as JsonConfig, script);
  if (handlers.length === 0) return undefined;
  const command = commandOf(handlers);
  const block = blocks(file.client) || splitCommand(command ?? "").includes("--block");
  const usesServer = needServer(handlers);
  const events = [...new Set(handlers.map(({ event }) => event))];
  const missing = subscriptions(setup, block).filter(({ event }) => !events.includes(event));
  const missingEvents = missing.map(({ event }) => event);
  const [problems, notes]: [string[], string[]] = [[], []];

  if (missing.length > 0) {
    const isBroken = missing.some(({ isExtra, isToBlock }) => (isToBlock ? block : !isExtra));
    const mend = isBroken ? MEND : "Install again to get all that the hooks can do.";
    (isBroken ? problems : notes).push(`No hook on ${missingEvents.join(", ")}. ${mend}`);
  }
  if (usesServer && !isServed(file, script, machine)) {
    problems.push(`The hooks run in the hindbrain server, which is missing or turned off. ${MEND}`);
  }
  const hasFired = (lastHeard(file.client) ?? 0) > changedAt(file.path);
  if (setup.trust && !areTrusted(file, handlers, setup.trust, hasFired, machine)) {
    problems.push(`These hooks are not trusted, and do not run. ${setup.trust.advice}`);
  }
  return { hooks: { command, block, usesServer, events, missingEvents }, problems, notes };
}

function isServed({ client, scope }: ConfigFile, script: string, machine: Machine): boolean {
  const { config } = openConfig(configFiles(client, scope, machine)[0]!);
  return isEnabled(config, CLIENTS[client], leanServer(script));
}

function areTrusted(
  file: ConfigFile,
  handlers: Handler[],
  trust: NonNullable<JsonSetup["trust"]>,
  hasFired: boolean,
  machine: Machine,
): boolean {
  const { config } = openConfig(userFile(file.client, machine));
  // The client may have spelled the path with its links followed.
  const paths = [file.path, realpathSync(file.path)];
  // A newer client may describe a hook in another way. That it ran them outweighs our reading.
  return handlers.every((handler) =>
    paths
      .map((path) => trust.of({ ...handler, file: path }, (key) => config.get(key)))
      .some((state) => state === "trusted" || (state === "changed" && hasFired)),
  );
}

function changedAt(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** When a session was last begun. It follows the newest entry down, so a long history costs little. */
function latestChange(folder: string | undefined): number {
  if (!folder || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return 0;
  const entries = readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const path = join(folder, entry.name);
    return { path, at: changedAt(path), isFolder: entry.isDirectory() };
  });
  const [newest] = entries.sort((a, b) => b.at - a.at);
  return newest?.isFolder ? Math.max(newest.at, latestChange(newest.path)) : (newest?.at ?? 0);
}
