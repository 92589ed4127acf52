import { existsSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { partsOf, type Registration } from "@x/clients/commands";
import { LEAN_SERVER, SERVER_NAMES } from "@x/clients/shipped";
import { startServer } from "@x/server-kit/client";
import { readActivity } from "@x/session/node";
import { errorMessage } from "@x/store/errors";
import { findDisagreements, readSettings, SETTING_KEYS, settingsPath } from "@x/store/settings";
import { readAddress } from "@x/team";
import { nearest, plural } from "@x/text";
import type { Project } from "@x/workspace/project";
import { openLessons, openMaps, openState } from "../storage/faculties.ts";
import { dataPath } from "../storage/folder.ts";
import { readLastSync } from "../team/last-sync.ts";
import { describeShared, membershipOf, urlOf } from "../team/memberships.ts";
import { localTime } from "./time.ts";

export interface Check {
  name: string;
  detail: string;
  /** Each says how to mend it. Empty when all is well. */
  problems: string[];
}

/** A read that makes a server load its native addon and open its store. */
const PROBES: Record<string, { tool: string; store: StoreKey }> = {
  calyx: { tool: "inspect_memory_state", store: "lessonsFolder" },
  synapse: { tool: "list_mindmaps", store: "mapsFolder" },
  synapsen: { tool: "state_read", store: "stateFolder" },
};

type StoreKey = "lessonsFolder" | "mapsFolder" | "stateFolder";

/** Opening a store makes it, and a look at the status must make nothing. */
function hasStore(key: StoreKey, env: Record<string, string> = {}): boolean {
  const folder = readSettings({ ...process.env, ...env }).get(key);
  return existsSync(folder) && readdirSync(folder).some((name) => name.endsWith(".db"));
}

/** Starts each registered server as its client would. */
export async function checkServers(clients: Registration[]): Promise<Check[]> {
  // A project's config comes with a clone, from anyone, so we never run what it names.
  const registered = clients
    .filter(({ scope }) => scope === "user")
    .flatMap(({ servers }) => servers.filter(({ ours }) => ours));
  // The lean server's entries differ in the client's name alone.
  const keyOf = ({ command, args, env }: (typeof registered)[number]): string =>
    JSON.stringify([command, args.filter((_, at) => args[at - 1] !== "--client"), env]);
  const launches = new Map(registered.map((entry) => [keyOf(entry), entry]));
  const order = [LEAN_SERVER, ...SERVER_NAMES];
  return Promise.all(
    [...launches.values()]
      .sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name))
      .map(({ name, command, args: [script, ...args], env }) =>
        check(name, async () => {
          // Outside any repository, which the server would note as a project.
          const options = { args, env, quiet: true, cwd: tmpdir() };
          const server = await startServer(script!, options, command).catch((error) => {
            throw new Error(`It does not start (${errorMessage(error)}). Run: hindbrain install`);
          });
          try {
            const { tools } = await server.client.listTools();
            const probe = PROBES[name];
            if (probe && hasStore(probe.store, env)) await server.text(probe.tool);
            return { detail: `starts, with ${plural(tools.length, "tool")}`, problems: [] };
          } finally {
            await server.close();
          }
        }),
      ),
  );
}

/** Whether hooks and servers find the same stores, and whether the work is recorded. */
export function checkSettings(clients: Registration[], project: Project): Promise<Check> {
  return check("settings", async () => {
    const settings = readSettings(process.env);
    // Reading a value checks it.
    for (const key of SETTING_KEYS) settings.get(key, { project });
    const mistyped = settings
      .unknownKeys()
      .map(
        (key) =>
          `${settingsPath()} has "${key}", which is no setting. Nearest: ${nearest(key, SETTING_KEYS).join(", ")}.`,
      );
    const { value, from } = settings.find("record", { project });
    const isUnasked = from === "default" && clients.some(({ hooks }) => hooks);
    const how = isUnasked ? ". To see what would be recorded, and start: hindbrain install" : "";
    return {
      detail: `recording is ${value ? "on" : "off"}${how}`,
      problems: [...mistyped, ...findDisagreements(partsOf(clients, process.env))],
    };
  });
}

/** How the last sync went. It does not ask the database, which may be slow to answer. */
export function checkTeam(project: Project): Promise<Check> {
  return check("team", async () => {
    const membership = membershipOf(project);
    if (!membership) return { detail: "not joined", problems: [] };
    const { shown } = readAddress(urlOf(membership));
    const { syncedAt, error } = readLastSync(project);
    const synced = syncedAt ? `last synced ${localTime(syncedAt)}` : "not synced yet";
    const hasFailed = error && error.at > (syncedAt ?? "");
    return {
      detail: `${describeShared(membership)} through ${shown}; ${synced}`,
      problems: hasFailed
        ? [
            `The sync at ${localTime(error.at)} failed: ${error.message} To try again: hindbrain team sync`,
          ]
        : [],
    };
  });
}

export async function checkStores(project: Project): Promise<Check[]> {
  return [
    await checkStore("lessons", hasStore("lessonsFolder") && openLessons, async (store) => ({
      detail: `${plural((await store.project(project).stats()).lessons, "lesson")} for this project, in ${store.folder}`,
      problems: await store.verify(),
    })),
    await checkStore("maps", hasStore("mapsFolder") && openMaps, async (store) => ({
      detail: `${plural((await store.list({ limit: 1 })).total, "map")}, in ${store.folder}`,
      problems: await store.check(),
    })),
    await checkStore(
      "state",
      () => openState(project),
      async (state) => ({
        detail: existsSync(state.path) ? state.path : "no test run seen in this project yet",
        problems: state.check(),
      }),
    ),
    await check("hooks", async () =>
      withRemedy({ detail: dataPath(), problems: readActivity(project, dataPath()).damage }),
    ),
  ];
}

function checkStore<Store extends { close(): unknown }>(
  name: string,
  open: (() => Promise<Store>) | false,
  inspect: (store: Store) => Promise<Omit<Check, "name">>,
): Promise<Check> {
  return check(name, async () => {
    if (!open) return { detail: "nothing stored yet", problems: [] };
    const store = await open();
    return withRemedy(await inspect(store).finally(() => store.close()));
  });
}

function withRemedy({ detail, problems }: Omit<Check, "name">): Omit<Check, "name"> {
  const remedy = `(${detail}) Restore it from a backup, or move it away to start afresh.`;
  return { detail, problems: problems.length > 0 ? [...problems.slice(0, 3), remedy] : [] };
}

async function check(name: string, work: () => Promise<Omit<Check, "name">>): Promise<Check> {
  try {
    return { name, ...(await work()) };
  } catch (error) {
    return { name, detail: "", problems: [errorMessage(error)] };
  }
}
