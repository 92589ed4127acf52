import { MODES, WIRE_MODES } from "@x/harness-client";
import { expandHome } from "@x/store";
import { type Command, Option } from "commander";

/** The options that every command takes. */
export type Flags = {
  /** Absolute paths. */
  library?: string[];
  json?: boolean;
};

/** Declares the commands. Each one's code loads only when it runs. */
export function addCommands(program: Command): void {
  program.option(
    "--library <folder>",
    "add your own operations, from <folder>/<mode>/<name>.md (repeatable)",
    (folder, earlier: string[] = []) => [...earlier, expandHome(folder)],
  );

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
    .argument(
      "[folder...]",
      "a library or one mode's folder (default: --library, else the bundled one)",
    )
    .action(async (folders: string[], _, command: Command) => {
      const { lint } = await import("./commands/lint.ts");
      await lint(folders.map(expandHome), command.optsWithGlobals());
    });
}
