import { defineServer, keepHeapSmall, type ServerDefinition } from "@x/server-kit";
import type { Context } from "./context.ts";
import { type Flags, openStore } from "./settings.ts";
import { checkCodeReflex } from "./tools/check-code-reflex.ts";
import { inspectMemoryState, memoryState } from "./tools/inspect-memory-state.ts";
import { queryAssociativeMemory } from "./tools/query-associative-memory.ts";
import { rememberCodeOutcome } from "./tools/remember-code-outcome.ts";
import { resetMemory } from "./tools/reset-memory.ts";

export function calyxServer(
  options: Flags & { version: string; folder?: string },
): ServerDefinition<Context> {
  return defineServer({
    name: "calyx-mcp",
    version: options.version,
    tools: [
      checkCodeReflex,
      rememberCodeOutcome,
      queryAssociativeMemory,
      inspectMemoryState,
      resetMemory,
    ],
    resources: [
      {
        uri: "calyx://memory/metrics",
        name: "Memory metrics",
        description: "How much is remembered for this project, and where.",
        mimeType: "application/json",
        read: (context, call) => memoryState(context, call),
      },
    ],
    async open() {
      await keepHeapSmall();
      const { Context } = await import("./context.ts");
      return new Context(await openStore(options.folder), options);
    },
    close: ({ store }) => store.close(),
  });
}
