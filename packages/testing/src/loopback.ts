import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface SeenRequest {
  path: string;
  headers: IncomingHttpHeaders;
  // biome-ignore lint/suspicious/noExplicitAny: like JSON.parse, the caller knows the shape
  body: any;
  /** Resolves when the response has ended, or the client has hung up. */
  closed: Promise<unknown>;
}

/**
 * Stands in for a JSON service, on loopback, until the test ends. What `answer` returns is sent as
 * JSON; if it returns nothing, the response is its own to write, or to leave hanging.
 */
export async function loopbackService(
  answer: (request: SeenRequest, response: ServerResponse) => unknown,
): Promise<{ origin: string; requests: SeenRequest[] }> {
  const requests: SeenRequest[] = [];
  const server = createServer(async (request, response) => {
    const closed = once(response, "close");
    const body = JSON.parse((await text(request)) || "null");
    const seen = { path: request.url ?? "", headers: request.headers, body, closed };
    requests.push(seen);
    const reply = await answer(seen, response);
    if (reply !== undefined && reply !== response) response.end(JSON.stringify(reply));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}
