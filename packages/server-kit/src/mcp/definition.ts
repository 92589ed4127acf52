import type { IncomingMessage, ServerResponse } from "node:http";
import type { ToolAnnotations } from "@modelcontextprotocol/sdk/types.js";
import type * as z from "zod";

/** What a handler may know about the call that it serves. */
export interface Call {
  /** Fires when the client cancels or vanishes. */
  signal: AbortSignal;
  /** The request's `_meta`, in which some clients say who calls. */
  meta?: Record<string, unknown>;
  /** Where the agent works, main folder first: from the environment, the roots or our own cwd. */
  folders(): Promise<string[]>;
  /** The one of those that holds `path`, or else the main one. */
  folder(path?: string): Promise<string>;
}

/** Text goes out as it is; anything else as compact JSON. */
export type Reply = string | object;

export interface Tool<Context, Input extends z.ZodObject = z.ZodObject> {
  name: string;
  description: string;
  input: Input;
  /** Other accepted names, by parameter. They are not advertised; the first non-empty one wins. */
  aliases?: Record<string, readonly string[]>;
  /** The only parameters to advertise, by name at any depth. The others are still accepted. */
  advertises?: readonly string[];
  annotations: ToolAnnotations;
  /** False for a name that is answered but left out of `tools/list`. */
  listed?: boolean;
  run(input: z.output<Input>, context: Context, call: Call): Reply | Promise<Reply>;
}

export interface Prompt {
  name: string;
  description: string;
  arguments: { name: string; description: string; required?: boolean }[];
  /** The text of the one user message. */
  render(values: Record<string, string | undefined>): string;
}

export interface Resource<Context> {
  uri: string;
  name: string;
  description: string;
  mimeType: string;
  read(context: Context, call: Call): Reply | Promise<Reply>;
}

/** Served beside `/mcp`. Host and Origin are checked for it; it checks credentials by itself. */
export type HttpRoute<Context> = (
  request: IncomingMessage,
  response: ServerResponse,
  server: { token: string; context(): Promise<Context> },
) => void | Promise<void>;

export interface ServerDefinition<Context = unknown> {
  name: string;
  version: string;
  instructions?: string;
  tools: readonly Tool<Context>[];
  prompts?: readonly Prompt[];
  resources?: readonly Resource<Context>[];
  /** By exact path. */
  httpRoutes?: Record<string, HttpRoute<Context>>;
  /**
   * Runs at the first call, so that start-up never waits for a store. If it throws, that call
   * fails with the reason, and the next one tries again.
   */
  open(): Context | Promise<Context>;
  close?(context: Context): void | Promise<void>;
}

export function defineTool<Context, Input extends z.ZodObject>(
  tool: Tool<Context, Input>,
): Tool<Context, Input> {
  return tool;
}

export function defineServer<Context>(
  server: ServerDefinition<Context>,
): ServerDefinition<Context> {
  return server;
}
