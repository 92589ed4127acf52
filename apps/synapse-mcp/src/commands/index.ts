// The commands' declarations. Each body is loaded when it runs, so the server starts without them.

import { integerBetween, parsePort, print } from "@x/server-kit/cli";
import { type Command, Option } from "commander";
import { EXPORT_FORMATS } from "./export-formats.ts";
import { EXPORT_HELP, REPORT_HELP } from "./help.ts";

const ID = "a mindmap's id (default: this project's current map)";
const logEntry = integerBetween(1, Number.MAX_SAFE_INTEGER);

export function addMapCommands(program: Command): void {
  program
    .command("viewer")
    .description("serve the page on which you watch and steer the maps")
    .option(
      "--port <number>",
      "must be free (default: SYNAPSE_PORT, else 4040 or the next)",
      parsePort,
    )
    .option("--open", "open the page in your browser")
    // How `hindbrain open` starts it: on the latest work of the project that we are in.
    .addOption(new Option("--here").hideHelp())
    .action(async (_flags, command: Command) => {
      await (await import("../viewer/command.ts")).viewer(command.optsWithGlobals());
    });
  program
    .command("list")
    .description("list the mindmaps, newest first")
    .option("--workspace <folder>", "only those of this folder's repository")
    .option("--search <text>", "only those with this text in a label, note, path or symbol")
    .action(async (_flags, command: Command) => {
      await (await import("./list.ts")).list(command.optsWithGlobals());
    });
  program
    .command("show")
    .description("print a mindmap as an outline")
    .argument("[id]", ID)
    .option("--at <entry>", "as it was after this entry of its history", logEntry)
    .action(async (id: string | undefined, _flags, command: Command) => {
      await (await import("./show.ts")).show(id, command.optsWithGlobals());
    });
  program
    .command("resume")
    .description("print the brief from which an agent resumes")
    .argument("[id]", ID)
    .action(async (id: string | undefined, _flags, command: Command) => {
      await (await import("./resume.ts")).resume(id, command.optsWithGlobals());
    });
  program
    .command("diff")
    .description("print each task's real changes")
    .argument("[id]", ID)
    .option("--node <id>", "only this task's")
    .action(async (id: string | undefined, _flags, command: Command) => {
      await (await import("./diff.ts")).diff(id, command.optsWithGlobals());
    });
  program
    .command("history")
    .description("print everything that happened to a mindmap")
    .argument("[id]", ID)
    .action(async (id: string | undefined, _flags, command: Command) => {
      await (await import("./history.ts")).history(id, command.optsWithGlobals());
    });
  program
    .command("restore")
    .description("bring back a removed node, with its descendants, files and links")
    .argument("<node>", "the node's id, from history")
    .argument("[id]", ID)
    .action(async (nodeId: string, id: string | undefined, _flags, command: Command) => {
      await (await import("./restore.ts")).restore(nodeId, id, command.optsWithGlobals());
    });
  program
    .command("export")
    .description("write a mindmap out")
    .addHelpText("after", EXPORT_HELP)
    .argument("[id]", ID)
    .addOption(
      new Option("-f, --format <format>", "default: by the output's extension, else json").choices(
        EXPORT_FORMATS,
      ),
    )
    .option("-o, --output <file>", "default: stdout")
    .option("--at <entry>", "as it was after this entry of its history", logEntry)
    .option("--prompts", "keep the labels that were taken from prompts")
    .option("--whole", "withhold nothing but secrets: for a backup, not for sharing")
    .action(async (id: string | undefined, _flags, command: Command) => {
      await (await import("./export.ts")).exportMap(id, command.optsWithGlobals());
    });
  program
    .command("report")
    .description("describe the work that is uncommitted or on this branch, for a pull request")
    .addHelpText("after", REPORT_HELP)
    .option("--since <revision>", "compare with this commit")
    .option("--map <id>", "all tasks of this mindmap, and no others")
    .addOption(
      new Option(
        "-f, --format <format>",
        "default: by the output's extension, else markdown",
      ).choices(["markdown", "html"]),
    )
    .option("-o, --output <file>", "default: stdout")
    .option("--prompts", "keep the labels that were taken from prompts")
    .action(async (_flags, command: Command) => {
      await (await import("./report.ts")).report(command.optsWithGlobals());
    });
  program
    .command("rules")
    .description("print the agent's instructions, for a rules file such as AGENTS.md")
    .option("--skill", "as a SKILL.md file")
    .action(async (_flags, command: Command) => {
      const { RULES, SKILL } = await import("../guidance.ts");
      const flags = command.optsWithGlobals();
      const text = flags.skill ? SKILL : RULES;
      print(flags, { text }, () => text);
    });
  program
    .command("import")
    .description("add mindmaps from JSON files, exported by us or stored by Synapse")
    .argument("<files...>")
    .action(async (files: string[], _flags, command: Command) => {
      await (await import("./import.ts")).importFiles(files, command.optsWithGlobals());
    });
}
