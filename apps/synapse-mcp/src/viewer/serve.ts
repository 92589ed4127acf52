import { setTimeout as sleep } from "node:timers/promises";
import type { MindmapStore } from "@x/mindmap/node";
import { note } from "@x/server-kit/cli";
import { startWebServer, type WebServer } from "@x/server-kit/web";
import { errorCode, errorMessage } from "@x/store/errors";
import { Feed } from "./feed.ts";
import { PAGE_FOLDER } from "./page.ts";
import { viewerRoutes } from "./routes.ts";

/** 4040 to 4059, and then any. */
const USUAL_PORTS = [...Array.from({ length: 20 }, (_, index) => 4040 + index), 0];
/** SQLite tells nobody of another process's commit, so we ask: once a frame while a page listens. */
const POLL_MS = 16;
const IDLE_POLL_MS = 100;
const SEEK_FILES_MS = 1000;

/** Serves the page and its data. A `port` that is given must be free. */
export async function startViewer(
  store: MindmapStore,
  port: number | undefined,
  command: string,
): Promise<WebServer> {
  const feed = new Feed(store);
  // The first look only learns what is there, since a page begins by loading the list.
  await feed.news();
  const server = await startWebServer({
    pageFolder: PAGE_FOLDER,
    command,
    ports: port === undefined ? USUAL_PORTS : [port],
    routes: viewerRoutes(store),
  });
  const stop = new AbortController();
  const relaying = relay(feed, server, stop.signal);
  return {
    ...server,
    async close() {
      stop.abort();
      await Promise.all([relaying, server.close()]);
    },
  };
}

async function relay(feed: Feed, server: WebServer, stopped: AbortSignal): Promise<void> {
  let soughtAt = 0;
  let lastProblem = "";
  while (!stopped.aborted) {
    await sleep(server.listeners() > 0 ? POLL_MS : IDLE_POLL_MS);
    if (server.listeners() === 0) continue;
    const seeksFiles = performance.now() - soughtAt > SEEK_FILES_MS;
    if (seeksFiles) soughtAt = performance.now();
    try {
      for (const event of await feed.news({ seeksFiles })) server.broadcast(event);
    } catch (error) {
      // A map that is deleted in mid-look is no problem: the next look reports it.
      if (errorCode(error) === "unknown_mindmap" || errorMessage(error) === lastProblem) continue;
      lastProblem = errorMessage(error);
      note(`Cannot follow the store: ${lastProblem}`);
    }
  }
}
