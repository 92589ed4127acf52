#!/usr/bin/env node
import { runHook } from "./hooks/hook.ts";

// A hook runs at every edit and shell command, so it skips the command-line parser. It must also
// exit 0 whatever its flags are: to some clients, exit 2 means "deny".
const [command, ...args] = process.argv.slice(2);
if (command === "hook" && !args.includes("--help")) await runHook(args);
else await (await import("./program.ts")).runHindbrain();
