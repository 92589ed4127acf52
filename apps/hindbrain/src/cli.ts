#!/usr/bin/env node
import { runHook } from "./hooks/hook.ts";

// A hook runs at every edit and shell command, so it skips the command-line parser. It must also
// exit 0 whatever its flags are: to some clients, exit 2 means "deny".
const [command, ...args] = process.argv.slice(2);
const wantsHelp = args.includes("--help") || args.includes("-h");
if (command === "hook" && !wantsHelp) {
  await runHook(args);
  // Work that missed the deadline may still be waiting for git, and the client waits for us.
  process.exit(0);
} else if (command === "mcp" && !wantsHelp) await (await import("./mcp/serve.ts")).serve(args);
else await (await import("./program.ts")).runHindbrain();
