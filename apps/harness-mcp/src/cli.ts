#!/usr/bin/env node
import { runApp } from "@x/server-kit/cli";
import manifest from "../package.json" with { type: "json" };
import { addCommands } from "./commands.ts";
import type { Flags } from "./flags.ts";

await runApp({
  name: "harness-mcp",
  serverName: "harness",
  version: manifest.version,
  description: manifest.description,
  examples: [
    ['harness-mcp ask --mode code "this test fails one run in ten"', "get the procedure that fits"],
    ["harness-mcp show code/expand-contract --mermaid", "draw an operation's graph"],
    ["harness-mcp lint ./team-operations", "check operations of your own"],
    ["harness-mcp install", "connect your agent"],
    ["harness-mcp mcp --http --port 8787", "serve MCP, and the wire contract at /harness/"],
  ],
  commands: addCommands,
  async server({ library }: Flags) {
    const { harnessServer } = await import("./server.ts");
    return harnessServer({ version: manifest.version, env: process.env, folders: library });
  },
  serverArguments: ({ library = [] }) => library.flatMap((folder) => ["--library", folder]),
});
