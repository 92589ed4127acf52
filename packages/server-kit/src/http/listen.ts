import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { errorCode, errorMessage, HindbrainError } from "@x/store/errors";
import { describeFailure } from "../failure.ts";
import { isOwnRequest } from "./guards.ts";
import { HttpError, sendJson } from "./messages.ts";

export interface ListenOptions {
  /** Tried in order until one is free. 0 means any. */
  ports: readonly number[];
  /** Loopback unless given. */
  host?: string;
  /** More names by which clients reach us, such as a proxy's. */
  allowedHosts?: readonly string[];
}

export interface Listener {
  /** Such as `http://127.0.0.1:4040`. */
  origin: string;
  close(): Promise<void>;
}

type Handler = (request: IncomingMessage, response: ServerResponse, url: URL) => Promise<void>;

/** An HTTP server that checks Host and Origin, and answers any thrown error as JSON. */
export async function listen(
  { ports, host = "127.0.0.1", allowedHosts = [] }: ListenOptions,
  handle: Handler,
): Promise<Listener> {
  const hostInUrl = isIPv6(host) ? `[${host}]` : host;
  const ownNames = [hostInUrl, ...allowedHosts].map((name) => name.toLowerCase());
  const server = createServer(async (request, response) => {
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("Cache-Control", "no-store");
    try {
      if (!isOwnRequest(request, ownNames)) {
        throw new HttpError(403, "This server does not answer to that Host or Origin.");
      }
      const url = URL.parse(`http://localhost${request.url}`);
      if (!url) throw new HttpError(400, "That is not a valid path.");
      await handle(request, response, url);
    } catch (error) {
      const { message, isCallersMistake } = describeFailure(error);
      const status = error instanceof HttpError ? error.status : isCallersMistake ? 400 : 500;
      if (response.headersSent) response.end();
      else sendJson(response, status, { error: message });
    }
  });
  return {
    origin: `http://${hostInUrl}:${await bind(server, host, ports)}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

async function bind(server: Server, host: string, ports: readonly number[]): Promise<number> {
  for (const port of ports) {
    try {
      await once(server.listen(port, host), "listening");
      return (server.address() as AddressInfo).port;
    } catch (error) {
      if (errorCode(error) === "EADDRINUSE") continue;
      throw new HindbrainError("cannot_listen", `Cannot listen on ${host}: ${errorMessage(error)}`);
    }
  }
  throw new HindbrainError("port_busy", `Port ${ports[0]} is in use. Choose another with --port.`);
}
