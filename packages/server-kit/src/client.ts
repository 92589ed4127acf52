// A real MCP client, for the demo, the status check, the benchmarks and the tests.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { HindbrainError } from "@x/store/errors";

type Arguments = Record<string, unknown>;

export interface Connection {
  client: Client;
  /** The reply, whether or not it is an error. */
  call(tool: string, args?: Arguments): Promise<{ text: string; isError: boolean }>;
  /** The reply's text. Throws if it is an error. */
  text(tool: string, args?: Arguments): Promise<string>;
  /** The reply, parsed. Throws if it is an error. */
  // biome-ignore lint/suspicious/noExplicitAny: like JSON.parse, the caller knows the shape
  json<Reply = any>(tool: string, args?: Arguments): Promise<Reply>;
  close(): Promise<void>;
}

export interface ProcessOptions {
  args?: string[];
  cwd?: string;
  /** Added to our own environment; `undefined` removes a variable. */
  env?: Record<string, string | undefined>;
  /** Drop what the server writes to stderr. */
  quiet?: boolean;
}

export async function connect(
  transport: Transport,
  client: Client = new Client({ name: "hindbrain", version: "1" }),
): Promise<Connection> {
  await client.connect(transport);
  const call: Connection["call"] = async (name, args = {}) => {
    const result = await client.callTool({ name, arguments: args });
    const [block] = result.content as { text: string }[];
    return { text: block?.text ?? "", isError: result.isError === true };
  };
  const text: Connection["text"] = async (name, args) => {
    const reply = await call(name, args);
    if (reply.isError) throw new HindbrainError("tool_failed", `${name}: ${reply.text}`);
    return reply.text;
  };
  const json: Connection["json"] = async (name, args) => JSON.parse(await text(name, args));
  return { client, call, text, json, close: () => client.close() };
}

/** Starts a built server under Node, and connects to it over stdio. */
export async function startServer(
  script: string,
  { args = [], cwd, env, quiet }: ProcessOptions = {},
  command: string = process.execPath,
): Promise<Connection & { pid: number }> {
  const transport = new StdioClientTransport({
    command,
    args: [script, ...args],
    cwd,
    stderr: quiet ? "ignore" : "inherit",
    env: { ...process.env, ...env } as Record<string, string>,
  });
  return { ...(await connect(transport)), pid: transport.pid! };
}
