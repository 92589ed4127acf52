// Three ways for a test to reach a server through a real client. Each closes after the test.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { onTestFinished } from "vitest";
import { type Connection, connect, type ProcessOptions, startServer } from "./client.ts";
import type { ServerDefinition } from "./mcp/definition.ts";
import { Service } from "./mcp/service.ts";

export type { Connection } from "./client.ts";

/** From source, in this process. `folder`, one or several, is offered as the client's roots. */
export async function connectInProcess<Context>(
  definition: ServerDefinition<Context>,
  { folder = [] }: { folder?: string | string[] } = {},
): Promise<Connection> {
  const [clientEnd, serverEnd] = InMemoryTransport.createLinkedPair();
  const service = new Service(definition);
  await service.createServer().connect(serverEnd);
  const client = new Client({ name: "test", version: "1" }, { capabilities: { roots: {} } });
  client.setRequestHandler(ListRootsRequestSchema, () => ({
    roots: [folder].flat().map((root) => ({ uri: pathToFileURL(root).href })),
  }));
  const connection = await connect(clientEnd, client);
  const close = (): Promise<void> => connection.close().then(() => service.close());
  onTestFinished(close);
  return { ...connection, close };
}

/** The built server, over stdio. */
export async function connectStdio(
  script: string,
  options?: ProcessOptions,
): Promise<Connection & { pid: number }> {
  const connection = await startServer(script, options);
  onTestFinished(connection.close);
  return connection;
}

/** The built server, over HTTP on loopback. */
export async function connectHttp(
  script: string,
  { args = [], cwd, env }: ProcessOptions = {},
): Promise<Connection & { origin: string; token: string; connectAnother(): Promise<Connection> }> {
  const token = "test-token";
  const server = spawn(process.execPath, [script, "mcp", "--http", ...args], {
    cwd,
    env: { ...process.env, ...env, HINDBRAIN_TOKEN: token },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const closed = once(server, "close");
  onTestFinished(async () => {
    server.kill();
    await closed;
  });
  const origin = await new Promise<string>((resolve, reject) => {
    let said = "";
    server.stderr.on("data", (chunk) => {
      said += chunk;
      const found = /(http:\S+)\/mcp/.exec(said);
      if (found) resolve(found[1]!);
    });
    void closed.then(() => reject(new Error(`The server ended: ${said}`)));
  });
  const connectAnother = async (): Promise<Connection> => {
    const requestInit = { headers: { Authorization: `Bearer ${token}` } };
    const transport = new StreamableHTTPClientTransport(new URL("/mcp", origin), { requestInit });
    const connection = await connect(transport);
    onTestFinished(connection.close);
    return connection;
  };
  return { ...(await connectAnother()), origin, token, connectAnother };
}
