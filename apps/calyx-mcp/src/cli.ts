#!/usr/bin/env node
import { runApp } from "@x/server-kit/cli";
import manifest from "../package.json" with { type: "json" };
import { addCommands } from "./commands/index.ts";
import type { Flags } from "./settings.ts";

await runApp({
  name: "calyx-mcp",
  serverName: "calyx",
  version: manifest.version,
  description: manifest.description,
  examples: [
    ["calyx-mcp learn", "learn the fixes in this repository's history"],
    ["calyx-mcp check --staged", "does this commit bring one of those bugs back?"],
    ["calyx-mcp lessons timeout", "search what is remembered"],
    ["calyx-mcp install", "connect your agent"],
  ],
  commands: addCommands,
  async server(flags: Flags) {
    const { calyxServer } = await import("./server.ts");
    return calyxServer({ ...flags, version: manifest.version });
  },
  serverArguments: ({ project, global, allProjects }) => [
    ...(project ? ["--project", project] : []),
    ...(global ? ["--global"] : []),
    ...(allProjects ? ["--all-projects"] : []),
  ],
});
