// `hindbrain mcp`: one server with the few tools that hooks cannot replace.

import { parseArgs } from "node:util";
import { isHookClient } from "@x/clients/hooks";
import { LEAN_SERVER } from "@x/clients/shipped";
import { keepHeapSmall } from "@x/server-kit";
import { serveStdio } from "@x/server-kit/stdio";
import { errorMessage } from "@x/store/errors";
import { readSettings } from "@x/store/settings";
import { terminalSafe } from "@x/text";
import { version } from "../../package.json";
import { syncWhileRunning } from "../team/keepers.ts";
import { borrow, type Toolset } from "./borrow.ts";
import { takeHooks } from "./hooks.ts";
import { planning } from "./planning.ts";
import { procedures } from "./procedures.ts";

const REFLEX_INSTRUCTIONS =
  "Before you write non-trivial code, pass it to check_code_reflex. After a fix or a failure, call remember_code_outcome.";

/** It skips the command-line parser, which it would keep in memory for a whole session. */
export async function serve(args: string[]): Promise<void> {
  await keepHeapSmall();
  try {
    const toolsets = await chooseTools(args);
    syncWhileRunning("server");
    await serveStdio({
      name: LEAN_SERVER,
      version,
      instructions: toolsets.flatMap(({ instructions }) => instructions ?? []).join("\n"),
      tools: toolsets.flatMap(({ tools }) => tools),
      open() {},
      async close() {
        for (const toolset of toolsets) await toolset.close?.();
      },
    });
  } catch (error) {
    console.error(terminalSafe(errorMessage(error)));
    process.exitCode = error instanceof TypeError ? 2 : 1;
  }
}

async function chooseTools(args: string[]): Promise<Toolset[]> {
  const flag = { type: "boolean" } as const;
  const options = { client: { type: "string" }, "no-hooks": flag, "no-skill": flag } as const;
  const {
    client,
    "no-hooks": lacksHooks,
    "no-skill": lacksSkill,
  } = parseArgs({ args, options }).values;
  const toolsets = [planning(readSettings(process.env).get("mapsFolder"), !lacksHooks)];
  if (lacksHooks) {
    const { calyxServer } = await import("@x/calyx-mcp/server");
    toolsets.push({ ...borrow(calyxServer({ version })), instructions: REFLEX_INSTRUCTIONS });
  }
  if (lacksSkill) toolsets.push(procedures);
  if (isHookClient(client) && !lacksHooks) toolsets.push(takeHooks(client));
  return toolsets;
}
