#!/usr/bin/env node
import { runApp } from "@x/server-kit/cli";
import { version } from "../package.json";
import { addCommands } from "./commands.ts";
import { type Flags, serverArguments } from "./flags.ts";

await runApp({
  name: "synapsen",
  serverName: "synapsen",
  version,
  description: "An exact, explainable inner state for agents, which notices when they are stuck.",
  examples: [
    [
      "synapsen event task_failure --context 'build red' && synapsen why",
      "report an event, and see what it did",
    ],
    [
      "npm test 2>&1 | synapsen observe --command 'npm test'",
      "be told when a test loop is going nowhere",
    ],
    ["synapsen --profile ./my-profile.json doctor", "check a profile before it runs for weeks"],
    [
      "synapsen simulate --days 14 --event task_failure --keys cortisol,dopamine,CALM",
      "see two hard weeks",
    ],
    ["synapsen install --profile coding", "connect your agent"],
  ],
  commands: addCommands,
  server: async (flags: Flags) => (await import("./server.ts")).createServer(flags),
  serverArguments,
});
