import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  type ListToolsResult,
  McpError,
  ReadResourceRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { InputError } from "@x/store/errors";
import { clip, nearest } from "@x/text";
import { tagSafe } from "@x/text/tags";
import { describeFailure } from "../failure.ts";
import { parseArguments } from "./arguments.ts";
import type { Call, Reply, ServerDefinition } from "./definition.ts";
import { trackFolders } from "./roots.ts";
import { advertised, fullSchema } from "./schema.ts";

const RESOURCE_NOT_FOUND = -32002;
const MAX_ERROR_LENGTH = 2000;

/** A running server: one lazily opened context, shared by any number of connections. */
export class Service<Context> {
  readonly definition: ServerDefinition<Context>;
  readonly #running = new Set<Promise<unknown>>();
  #context: Promise<Context> | undefined;

  constructor(definition: ServerDefinition<Context>) {
    this.definition = definition;
  }

  context(): Promise<Context> {
    this.#context ??= Promise.resolve()
      .then(() => this.definition.open())
      .catch((error: unknown) => {
        this.#context = undefined;
        throw error;
      });
    return this.#context;
  }

  /** The SDK's server for one connection. */
  createServer(): Server {
    const { name, version, instructions, prompts = [], resources = [] } = this.definition;
    const capabilities = { tools: {}, prompts: {}, resources: {} };
    const server = new Server({ name, version }, { capabilities, instructions });
    const places = trackFolders(server);

    server.setRequestHandler(ListToolsRequestSchema, () => this.#listTools());
    server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal }) =>
      this.#track(
        this.#callTool(params.name, params.arguments ?? {}, {
          signal,
          meta: params._meta,
          ...places,
        }),
      ),
    );

    server.setRequestHandler(ListPromptsRequestSchema, () => ({
      prompts: prompts.map(({ render, ...listing }) => listing),
    }));
    server.setRequestHandler(GetPromptRequestSchema, ({ params }) => {
      const prompt = prompts.find(({ name }) => name === params.name);
      if (!prompt) throw new McpError(ErrorCode.InvalidParams, `No prompt "${params.name}".`);
      const text = prompt.render(params.arguments ?? {});
      return { messages: [{ role: "user", content: { type: "text", text } }] };
    });

    server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [] }));
    server.setRequestHandler(ListResourcesRequestSchema, () => ({
      resources: resources.map(({ read, ...listing }) => listing),
    }));
    server.setRequestHandler(ReadResourceRequestSchema, async ({ params: { uri } }, { signal }) => {
      const resource = resources.find((candidate) => candidate.uri === uri);
      if (!resource) throw new McpError(RESOURCE_NOT_FOUND, `No resource "${uri}".`);
      const reply = await this.#track(
        this.context().then((context) => resource.read(context, { signal, ...places })),
      );
      return { contents: [{ uri, mimeType: resource.mimeType, text: tagSafe(asText(reply)) }] };
    });
    return server;
  }

  /** Resolves when the calls now under way have ended. */
  async idle(): Promise<void> {
    await Promise.allSettled(this.#running);
  }

  async close(): Promise<void> {
    const opening = this.#context;
    this.#context = undefined;
    await opening?.then(
      (context) => this.definition.close?.(context),
      () => {},
    );
  }

  #track<Result>(work: Promise<Result>): Promise<Result> {
    this.#running.add(work);
    return work.finally(() => this.#running.delete(work));
  }

  #listTools(): ListToolsResult {
    const tools = this.definition.tools.filter(isListed);
    return {
      tools: tools.map(({ name, description, input, advertises, annotations }) => ({
        name,
        description,
        inputSchema: { ...advertised(fullSchema(input), advertises), type: "object" },
        annotations,
      })),
    };
  }

  async #callTool(
    name: string,
    sent: Record<string, unknown>,
    call: Call,
  ): Promise<CallToolResult> {
    try {
      const { tools } = this.definition;
      const tool = tools.find((candidate) => candidate.name === name);
      if (!tool) {
        const choices = nearest(
          name,
          tools.filter(isListed).map((known) => known.name),
        ).join(", ");
        throw new InputError("unknown_tool", `No tool "${clip(name, 60)}". Nearest: ${choices}.`);
      }
      const input = parseArguments(tool, sent);
      const reply = await tool.run(input, await this.context(), call);
      return { content: [{ type: "text", text: tagSafe(asText(reply)) }] };
    } catch (error) {
      const text = clip(tagSafe(describeFailure(error).message), MAX_ERROR_LENGTH);
      return { content: [{ type: "text", text }], isError: true };
    }
  }
}

function isListed({ listed }: { listed?: boolean }): boolean {
  return listed !== false;
}

function asText(reply: Reply): string {
  return typeof reply === "string" ? reply : JSON.stringify(reply);
}
