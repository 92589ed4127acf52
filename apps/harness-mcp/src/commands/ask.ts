import type { Answer } from "@x/harness";
import type { WireMode } from "@x/harness-client";
import { print, typedName, withProgress } from "@x/server-kit/cli";
import type { Flags } from "../flags.ts";
import { fullReply } from "../reply.ts";
import { isHosted } from "../settings.ts";
import { Sources } from "../sources.ts";
import { forTerminal } from "./terminal.ts";

export async function ask(
  query: string,
  flags: Flags & { mode?: WireMode; kind?: string },
): Promise<void> {
  const { mode, kind } = flags;
  const settings = { env: process.env, folders: flags.library };
  const sources = new Sources(settings);

  if (isHosted(settings)) {
    const injection = await withProgress("Asking the hosted service", () =>
      sources.askHosted({ mode, query, kind }),
    );
    print(flags, { source: "hosted", injection }, () => forTerminal(injection));
    return;
  }

  const askLocal = () => sources.askLocal({ mode, query, kind });
  const answer = await (mode?.startsWith("adaptive-")
    ? withProgress("Rewriting", askLocal)
    : askLocal());
  print(flags, { source: "local", ...summary(answer) }, () =>
    forTerminal(fullReply(answer, `see it with \`${typedName("harness-mcp")} show ID\``)),
  );
}

function summary({ operation, runnersUp, ...rest }: Answer) {
  return {
    id: operation.id,
    ...rest,
    runnersUp: runnersUp.map(({ operation: { id, when }, score }) => ({ id, when, score })),
  };
}
