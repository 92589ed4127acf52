import { type Mode, toInjection } from "@x/harness";
import { parseTopology, topologyToMermaid } from "@x/harness-client";
import { colors, print, table } from "@x/server-kit/cli";
import { terminalSafe } from "@x/text";
import type { Flags } from "../flags.ts";
import { Sources } from "../sources.ts";
import { forTerminal } from "./terminal.ts";

const openLibrary = (flags: Flags) => new Sources({ env: {}, folders: flags.library }).library;

export async function list(flags: Flags & { mode?: Mode }): Promise<void> {
  const operations = await openLibrary(flags).list(flags.mode);
  const entries = operations.map(({ steps, sections, examples, cues, ...entry }) => entry);
  print(flags, entries, () =>
    table(entries.map(({ id, when }) => [colors.bold(terminalSafe(id)), terminalSafe(when)])),
  );
}

export async function show(id: string, flags: Flags & { mermaid?: boolean }): Promise<void> {
  const operation = await openLibrary(flags).get(id);
  if (flags.mermaid) {
    const mermaid = topologyToMermaid(parseTopology(operation.sections.topology));
    print(flags, { id: operation.id, mermaid }, () => mermaid);
    return;
  }

  const injection = toInjection(operation);
  const facts = [
    ["Method", operation.method],
    ["Prevents", operation.failure],
    ["When", operation.when],
    ["Not for", operation.notFor],
  ] as const;
  print(flags, { ...operation, injection }, () =>
    [
      colors.bold(terminalSafe(`${operation.title} (${operation.id})`)),
      table(facts.map(([name, value]) => [colors.dim(name), terminalSafe(value)])),
      "",
      forTerminal(injection),
    ].join("\n"),
  );
}
