import { existsSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { partsOf, type Registration, suiteServers } from "@x/clients/commands";
import { LEAN_SERVER, SERVER_NAMES } from "@x/clients/shipped";
import { startServer } from "@x/server-kit/client";
import { readActivity } from "@x/session/node";
import { errorMessage } from "@x/store/errors";
import { findDisagreements, readSettings } from "@x/store/settings";
import { plural } from "@x/text";
import type { Project } from "@x/workspace/project";
import { ownScript } from "../commands/servers.ts";
import { openLessons, openMaps, openState } from "../storage/faculties.ts";
import { dataPath } from "../storage/folder.ts";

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

/** Starts each server as the user's clients would; a full one that none has, as we ship it. */
export async function checkServers(clients: Registration[]): Promise<Check[]> {
  // A project's config comes with a clone, from anyone, so we never run what it names.
  const registered = clients
    .filter(({ scope }) => scope === "user")
    .flatMap(({ servers }) => servers.filter(({ ours }) => ours));
  const shipped = suiteServers(ownScript())
    .filter(({ name }) => !registered.some((entry) => entry.name === name))
    .map(({ name, script, args = [] }) => ({
      name,
      command: process.execPath,
      args: [script, ...args],
      env: {},
    }));
  // The lean server's entries differ in the client's name alone.
  const keyOf = ({ command, args, env }: (typeof shipped)[number]): string =>
    JSON.stringify([command, args.filter((_, at) => args[at - 1] !== "--client"), env]);
  const launches = new Map([...registered, ...shipped].map((entry) => [keyOf(entry), entry]));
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
    const { value, from } = readSettings(process.env).find("record", { project });
    const isUnasked = from === "default" && clients.some(({ hooks }) => hooks);
    const how = isUnasked ? ". To see what would be recorded, and start: hindbrain install" : "";
    return {
      detail: `recording is ${value ? "on" : "off"}${how}`,
      problems: findDisagreements(partsOf(clients, process.env)),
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
    await checkStore(
      "hooks",
      async () => ({ close() {} }),
      async () => ({ detail: dataPath(), problems: readActivity(project, dataPath()).damage }),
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
    const { detail, problems } = await inspect(store).finally(() => store.close());
    const mend =
      problems.length > 0
        ? [`(${detail}) Restore it from a backup, or move it away to start afresh.`]
        : [];
    return { detail, problems: [...problems.slice(0, 3), ...mend] };
  });
}

async function check(name: string, work: () => Promise<Omit<Check, "name">>): Promise<Check> {
  try {
    return { name, ...(await work()) };
  } catch (error) {
    return { name, detail: "", problems: [errorMessage(error)] };
  }
}
