import { fileURLToPath } from "node:url";
import { typedName } from "@x/server-kit/cli";
import { HttpError, showPage, startWebServer } from "@x/server-kit/web";
import type { Flags } from "../flags.ts";
import { MOST_HOURS, viewOf } from "./view.ts";
import { StateWatcher } from "./watcher.ts";

interface DashboardFlags extends Flags {
  open?: boolean;
  port?: number;
}

const DEFAULT_PORTS = [4060, 4061, 4062, 4063, 0];
const POLL_MS = 100;

/** The build copies the page beside the scripts, wherever that folder is shipped. */
const PAGE_FOLDER = fileURLToPath(new URL("page", import.meta.url));

export async function dashboard(flags: DashboardFlags): Promise<void> {
  const watcher = new StateWatcher(flags, () => server.broadcast({ type: "changed" }));
  const server = await startWebServer({
    pageFolder: PAGE_FOLDER,
    command: `${typedName("synapsen")} dashboard`,
    ports: flags.port === undefined ? DEFAULT_PORTS : [flags.port],
    routes: {
      "GET /api/view": ({ query }) => viewOf(watcher.reopen(), flags, hoursOf(query)),
    },
  });
  const timer = setInterval(() => server.listeners() > 0 && watcher.check(), POLL_MS);
  await showPage(server, flags);
  clearInterval(timer);
  watcher.close();
}

function hoursOf(query: URLSearchParams): number | undefined {
  if (!query.has("hours")) return undefined;
  const hours = Number(query.get("hours"));
  if (hours >= 5 / 60 && hours <= MOST_HOURS) return hours;
  throw new HttpError(400, `The range must be from 5 minutes to ${MOST_HOURS} hours.`);
}
