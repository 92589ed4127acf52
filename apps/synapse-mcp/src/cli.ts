#!/usr/bin/env node
import { addInstallCommand, runApp } from "@x/server-kit/cli";
import { readSettings } from "@x/store/settings";
import { Option } from "commander";
import { description, version } from "../package.json";
import { addMapCommands } from "./commands/index.ts";
import { REPLY_MODES, type ReplyMode } from "./context.ts";

type Flags = { reply: ReplyMode };

const installation = {
  serverName: "synapse",
  serverArguments: ({ reply }: Flags): string[] => (reply === "full" ? ["--reply", reply] : []),
};

await runApp({
  ...installation,
  name: "synapse-mcp",
  version,
  description,
  examples: [
    ["synapse-mcp install", "connect your agent"],
    ["synapse-mcp viewer --open", "watch and steer its work"],
    ["synapse-mcp resume", "see where this project's work stands"],
    ["synapse-mcp export --output plan.md", "write a report for a pull request"],
  ],
  commands(program) {
    program.addOption(
      new Option("--reply <mode>", "what tools return: what changed, or the whole map, uncut")
        .choices(REPLY_MODES)
        .default("changed"),
    );
    addMapCommands(program);
    addInstallCommand(program, "install", installation, "init")
      .description("install, and fail if there is no terminal to ask on")
      .hook("postAction", (command) => {
        // A script that runs the original's `init` must not take "nothing changed" for success.
        const { yes, all, target, dryRun, status, print } = command.opts();
        const hadToAsk = !(yes || all || target || dryRun || status || print);
        if (hadToAsk && !process.stdin.isTTY) process.exitCode = 1;
      });
  },
  async server({ reply }: Flags) {
    const { createServer } = await import("./server.ts");
    return createServer({ folder: readSettings(process.env).get("mapsFolder"), reply });
  },
});
