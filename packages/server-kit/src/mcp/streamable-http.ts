import type { IncomingMessage, ServerResponse } from "node:http";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { bearerToken, isSameSecret } from "../http/guards.ts";
import { type Listener, type ListenOptions, listen } from "../http/listen.ts";
import { HttpError } from "../http/messages.ts";
import type { ServerDefinition } from "./definition.ts";
import { MAX_MESSAGE_BYTES } from "./message-gate.ts";
import { Service } from "./service.ts";

/** Serves Streamable HTTP at `/mcp`, to callers that have the token. */
export async function serveHttp<Context>(
  definition: ServerDefinition<Context>,
  { token, ...where }: ListenOptions & { token: string },
): Promise<Listener> {
  const service = new Service(definition);

  // No sessions: all state is in the stores, so a client that vanishes leaves nothing behind.
  async function serveMcp(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isSameSecret(bearerToken(request), token)) {
      response.setHeader("WWW-Authenticate", "Bearer");
      throw new HttpError(401, "Send the server's token as Authorization: Bearer <token>.");
    }
    if (request.method !== "POST") {
      response.setHeader("Allow", "POST");
      throw new HttpError(405, "Use POST.");
    }
    const server = service.createServer();
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: undefined,
      enableJsonResponse: true,
      maxRequestBodySize: MAX_MESSAGE_BYTES,
    });
    response.on("close", () => void server.close());
    await server.connect(transport);
    await transport.handleRequest(request, response);
  }

  const listener = await listen(where, async (request, response, { pathname }) => {
    if (pathname === "/mcp") return serveMcp(request, response);
    const route = definition.httpRoutes?.[pathname];
    if (!route) throw new HttpError(404, "Nothing here. MCP is served at /mcp.");
    await route(request, response, { token, context: () => service.context() });
  });
  return {
    origin: listener.origin,
    async close() {
      await listener.close();
      await service.idle();
      await service.close();
    },
  };
}
