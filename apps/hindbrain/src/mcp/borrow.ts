import type { ServerDefinition, Tool } from "@x/server-kit";

/** Some tools, which open what they need by themselves. */
export interface Toolset {
  tools: Tool<void>[];
  instructions?: string;
  close?(): Promise<void>;
}

/** Another server's tools. Its store is opened by the first call of one, and not before. */
export function borrow<Context>(server: ServerDefinition<Context>): Toolset {
  let opened: Promise<Context> | undefined;
  const open = (): Promise<Context> =>
    (opened ??= Promise.resolve(server.open()).catch((error: unknown) => {
      opened = undefined;
      throw error;
    }));
  return {
    tools: server.tools.map((tool) => ({
      ...tool,
      run: async (input, _context, call) => tool.run(input, await open(), call),
    })),
    async close() {
      if (opened) await server.close?.(await opened);
    },
  };
}
