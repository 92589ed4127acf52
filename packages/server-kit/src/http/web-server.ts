import { readdirSync, readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join, sep } from "node:path";
import { escapeHtml } from "@x/text";
import { bearerToken, isSameSecret, makeToken } from "./guards.ts";
import { type Listener, listen } from "./listen.ts";
import { HttpError, readJson, sendJson } from "./messages.ts";

export interface WebRequest {
  /** The values of the route's `:name` segments. */
  params: Record<string, string>;
  query: URLSearchParams;
  body: unknown;
}

export interface WebServerOptions {
  /** The built page: `index.html` and its assets. */
  pageFolder: string;
  /** The command that starts this server, for a visitor whose token is out of date. */
  command: string;
  ports: readonly number[];
  /** By method and path, such as `"GET /api/maps/:id"`. What a route returns is sent as JSON. */
  routes: Record<string, (request: WebRequest) => unknown>;
}

export interface WebServer extends Listener {
  /** The page's address, with the token. The page sends it back as a bearer or as `?token=`. */
  url: string;
  /** How many pages listen on `/events`. */
  listeners(): number;
  /** Sends an event to each of them. Each first gets `{ type: "connected" }`. */
  broadcast(event: object): void;
}

const MAX_BODY_BYTES = 2 ** 20;
/** A page that has stopped reading is dropped; it reconnects and catches up by itself. */
const MAX_UNSENT_BYTES = 16 * 2 ** 20;

/** A page that hears nothing for three of these says that the server is not answering. */
const HEARTBEAT_MS = 4_000;

const CONTENT_SECURITY_POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

/** Serves one page and its data on loopback. */
export async function startWebServer({
  pageFolder,
  command,
  ports,
  routes,
}: WebServerOptions): Promise<WebServer> {
  const token = makeToken();
  const streams = new Set<ServerResponse>();
  // Only listed files are served, so no path can reach outside the folder.
  const assets = new Map(
    readdirSync(pageFolder, { recursive: true, encoding: "utf8" })
      .filter((name) => extname(name) in CONTENT_TYPES && name !== "index.html")
      .map((name) => [`/${name.replaceAll(sep, "/")}`, join(pageFolder, name)]),
  );

  const listener = await listen({ ports }, async (request, response, url) => {
    response.setHeader("Content-Security-Policy", CONTENT_SECURITY_POLICY);
    response.setHeader("Referrer-Policy", "no-referrer");
    // Assets hold no data. A cookie would spare this exception, but goes to every local port.
    const asset = assets.get(url.pathname);
    if (asset) return sendFile(response, asset);
    if (!isSameSecret(bearerToken(request) ?? url.searchParams.get("token"), token)) {
      if (url.pathname === "/") {
        response.writeHead(401, { "Content-Type": CONTENT_TYPES[".html"] });
        return void response.end(lockedPage(command));
      }
      throw new HttpError(401, "Open the whole address that the command printed, with its token.");
    }
    if (url.pathname === "/") return sendFile(response, join(pageFolder, "index.html"));
    if (url.pathname !== "/events")
      return sendJson(response, 200, await answer(routes, request, url));
    response.writeHead(200, { "Content-Type": "text/event-stream" });
    response.write(`retry: 1000\n${frame({ type: "connected" })}`);
    streams.add(response.on("close", () => streams.delete(response)));
  });

  // A named event, which a listener for plain messages never sees.
  const heartbeat = setInterval(() => {
    for (const stream of streams) stream.write(`event: alive\n${frame({ type: "alive" })}`);
  }, HEARTBEAT_MS);

  return {
    ...listener,
    close() {
      clearInterval(heartbeat);
      return listener.close();
    },
    url: `${listener.origin}/?token=${token}`,
    listeners: () => streams.size,
    broadcast(event) {
      const text = frame(event);
      for (const stream of streams) {
        if (stream.writableLength > MAX_UNSENT_BYTES) stream.destroy();
        else stream.write(text);
      }
    },
  };
}

/** What a tab shows when it is reloaded after the server was started again. */
function lockedPage(command: string): string {
  return `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>This address is out of date</title>
<body style="max-width: 52ch; margin: 20vh auto; padding: 0 20px; font: 15px/1.5 system-ui, sans-serif">
<h1 style="font-size: 20px">This address is out of date</h1>
<p>The server makes a new token each time it starts, and this address does not have it.</p>
<p>Open the whole address that <code>${escapeHtml(command)}</code> printed. If that terminal is gone, run the command again.</p>
</html>`;
}

function frame(event: object): string {
  return `data: ${JSON.stringify(event)}\n\n`;
}

function sendFile(response: ServerResponse, path: string): void {
  const content = readFileSync(path);
  response.writeHead(200, { "Content-Type": CONTENT_TYPES[extname(path)] }).end(content);
}

async function answer(
  routes: WebServerOptions["routes"],
  request: IncomingMessage,
  url: URL,
): Promise<unknown> {
  for (const [pattern, route] of Object.entries(routes)) {
    const matcher = new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[\\w.-]+)")}$`);
    const match = matcher.exec(`${request.method} ${url.pathname}`);
    if (!match) continue;
    const body = await readJson(request, MAX_BODY_BYTES);
    return route({ params: { ...match.groups }, query: url.searchParams, body });
  }
  throw new HttpError(404, "Nothing here.");
}
