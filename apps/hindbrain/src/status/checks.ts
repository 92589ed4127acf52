import { existsSync } from "node:fs";
import { type Registration, suiteServers } from "@x/clients/commands";
import { startServer } from "@x/server-kit/client";
import { readActivity } from "@x/session/node";
import { errorMessage } from "@x/store/errors";
import { plural } from "@x/store/text";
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

/** A read that makes each server load its native addon and open its store. */
const PROBES: Record<string, string> = {
  calyx: "inspect_memory_state",
  synapse: "list_mindmaps",
  synapsen: "state_read",
};

/** Starts each server as the user's clients would; one that none has, as we ship it. */
export async function checkServers(clients: Registration[]): Promise<Check[]> {
  // A project's config comes with a clone, from anyone, so we never run what it names.
  const registered = clients
    .filter(({ scope }) => scope === "user")
    .flatMap(({ servers }) => servers.filter(({ ours }) => ours));
  const launches = suiteServers(ownScript()).flatMap(({ name, script, args = [] }) => {
    const entries = registered.filter((entry) => entry.name === name);
    const distinct = [...new Map(entries.map((entry) => [JSON.stringify(entry), entry])).values()];
    return distinct.length > 0
      ? distinct
      : { name, command: process.execPath, args: [script, ...args], env: {} };
  });
  return Promise.all(
    launches.map(({ name, command, args: [script, ...args], env }) =>
      check(name, async () => {
        const server = await startServer(script!, { args, env, quiet: true }, command).catch(
          (error) => {
            throw new Error(`It does not start (${errorMessage(error)}). Run: hindbrain install`);
          },
        );
        try {
          const { tools } = await server.client.listTools();
          if (PROBES[name]) await server.text(PROBES[name]);
          return { detail: `starts, with ${plural(tools.length, "tool")}`, problems: [] };
        } finally {
          await server.close();
        }
      }),
    ),
  );
}

export async function checkStores(project: Project): Promise<Check[]> {
  return [
    await checkStore("lessons", openLessons, async (store) => ({
      detail: `${plural((await store.project(project).stats()).lessons, "lesson")} for this project, in ${store.folder}`,
      problems: await store.verify(),
    })),
    await checkStore("maps", openMaps, async (store) => ({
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
  open: () => Promise<Store>,
  inspect: (store: Store) => Promise<Omit<Check, "name">>,
): Promise<Check> {
  return check(name, async () => {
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
