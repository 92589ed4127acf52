import type { MindmapStore } from "@x/mindmap/node";
import { note, parsePort, typedName, workingFolder } from "@x/server-kit/cli";
import { showPage } from "@x/server-kit/web";
import { errorMessage, InputError } from "@x/store/errors";
import { findWorkTree } from "@x/workspace/project";
import { withStore } from "../open-store.ts";
import { startViewer } from "./serve.ts";

interface Flags {
  port?: number;
  open?: boolean;
  here?: boolean;
  json?: boolean;
}

export function viewer(flags: Flags): Promise<void> {
  const port = flags.port ?? portFromEnvironment();
  return withStore(async (store) => {
    const start = flags.here ? await latestWork(store) : "";
    const server = await startViewer(
      store,
      port,
      flags.here ? "hindbrain open" : `${typedName("synapse-mcp")} viewer`,
    );
    await showPage({ ...server, url: server.url + start }, flags);
  });
}

/** The end of an address. With no map to name yet, the page waits for the project's first. */
async function latestWork(store: MindmapStore): Promise<string> {
  const folder = workingFolder();
  const inProject = { workspacePath: folder, includeArchived: false, limit: 1 };
  const map = (await store.current(folder)) ?? (await store.list(inProject)).rows[0];
  if (!map) note("No work has been recorded in this project yet. It will appear as it happens.");
  const project = findWorkTree(folder)?.root ?? folder;
  return `&${new URLSearchParams({ project })}${map ? `#${map.id}` : ""}`;
}

function portFromEnvironment(): number | undefined {
  const text = process.env.SYNAPSE_PORT;
  try {
    return text ? parsePort(text) : undefined;
  } catch (error) {
    throw new InputError("invalid_port", `SYNAPSE_PORT is "${text}". ${errorMessage(error)}`);
  }
}
