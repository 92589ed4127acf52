import { MODES, WIRE_MODES } from "@x/harness-client";
import { expandHome } from "@x/store";
import { type Command, Option } from "commander";
import type { Flags } from "./flags.ts";
import { LINT_HELP, VARIABLES_HELP } from "./help.ts";

/** Declares the commands. Each one's code loads only when it runs. */
export function addCommands(program: Command): void {
  program.option(
    "--library <folder>",
    "add your own operations, from <folder>/<mode>/<name>.md (repeatable)",
    (folder, earlier: string[] = []) => [...earlier, expandHome(folder)],
  );

  program.addHelpText("after", VARIABLES_HELP);

  // A mistyped folder would otherwise show only in the client, as a server whose every call fails.
  program.hook("preAction", async (_, command) => {
    const { library } = program.opts<Flags>();
    if (command.name() !== "install" || !library) return;
    const { readOperations } = await import("@x/harness/node");
    for (const folder of library) readOperations(folder);
  });

  program
    .command("ask")
    .description("print the procedure that fits a task")
    .argument("<task...>", "the task, in a sentence or two")
    .addOption(
      new Option("-m, --mode <mode>", "where to look (default: everywhere)").choices(WIRE_MODES),
    )
    .option("-k, --kind <kind>", 'the kind of problem, such as "regression hunt"')
    .action(async (words: string[], _, command: Command) => {
      const { ask } = await import("./commands/ask.ts");
      await ask(words.join(" "), command.optsWithGlobals());
    });

  program
    .command("list")
    .description("list the operations, and when to use each")
    .addOption(new Option("-m, --mode <mode>", "only this mode").choices(MODES))
    .action(async (_, command: Command) => {
      const { list } = await import("./commands/browse.ts");
      await list(command.optsWithGlobals());
    });

  program
    .command("show")
    .description("print one operation")
    .argument("<id>", "such as code/expand-contract, or just expand-contract")
    .option("--mermaid", "print its topology as a Mermaid flowchart")
    .action(async (id: string, _, command: Command) => {
      const { show } = await import("./commands/browse.ts");
      await show(id, command.optsWithGlobals());
    });

  program
    .command("lint")
    .description("check operations for broken graphs, wrong sizes, copied text and overlap")
    .addHelpText("after", LINT_HELP)
    .argument(
      "[path...]",
      "a library, one mode's folder or one file (default: --library, else the bundled one)",
    )
    .action(async (paths: string[], _, command: Command) => {
      const { lint } = await import("./commands/lint.ts");
      await lint(paths.map(expandHome), command.optsWithGlobals());
    });
}
