import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { integerBetween, numberBetween } from "@x/server-kit/cli";
import { pathIfUsable } from "@x/store/files";
import { type Command, InvalidArgumentError, Option } from "commander";
import {
  CHECK_HELP,
  DISMISS_HELP,
  EXPORT_HELP,
  FORGET_HELP,
  LEARN_HELP,
  RESET_HELP,
  SHARE_HELP,
} from "./help.ts";

/** Each action is loaded when it runs, so that serving and `--help` pay for none of them. */
export function addCommands(program: Command): void {
  const browsing = () => import("./browse.ts");
  const managing = () => import("./manage.ts");
  program
    .option("--project <folder>", "the project (default: the one you are in)", (path) =>
      existsSync(path) && pathIfUsable(path) ? resolve(path) : path,
    )
    .option("--global", "use the lessons that apply in every project, not this project's")
    .option("--all-projects", "also read other projects' lessons")
    // Configs written for Calyx may pass these. They change nothing, there or here.
    .addOption(new Option("--transport <name>").choices(["stdio"]).hideHelp())
    .addOption(new Option("--log-level <level>").hideHelp());

  program
    .command("learn [repo]")
    .description("learn the small fix commits of a git history; run it again for new ones")
    .addHelpText("after", LEARN_HELP)
    .action(async (repo, _, command) => (await managing()).learn(repo, command.optsWithGlobals()));
  program
    .command("check [files...]")
    .description("look for fixed bugs in files, folders, stdin (-) or a change; exit 1 on an alarm")
    .addHelpText("after", CHECK_HELP)
    .addOption(new Option("--staged", "what the staged change adds").conflicts("diff"))
    .option(
      "--diff <rev>",
      "what has been added since a revision, or in a range such as main...HEAD",
    )
    .option("--language <name>", "the language of stdin, or of a file that is not named as code")
    .addOption(
      new Option("--format <format>", "how to print").choices(["text", "json", "sarif", "github"]),
    )
    .option("--sarif <file>", "also write SARIF to a file")
    .option("--no-learn", "do not learn the history first")
    .option(
      "--budget <seconds>",
      "how long to learn, and to look for cautions (default: 5 before a commit, else no limit)",
      numberBetween(0, 86_400),
    )
    .action(async (files, _, command) => {
      // Node ends with 1 after any crash, which a caller would take for an alarm.
      const tellCrash = (code: number) => {
        if (code === 1) process.exitCode = 3;
      };
      process.on("exit", tellCrash);
      const { check } = await import("./check/index.ts");
      if (!(await check(files, command.optsWithGlobals()))) return;
      process.off("exit", tellCrash);
      process.exitCode = 1;
    });
  program
    .command("why <file[:lines]>")
    .description(
      "list the past fixes that live in a file, or in lines such as 12-40, with their tests",
    )
    .action(async (place, _, command) =>
      (await import("./why.ts")).why(place, command.optsWithGlobals()),
    );
  program
    .command("query <file>")
    .description("list the memories most like a file, or stdin (-)")
    .option("--limit <n>", "how many", integerBetween(1, 1000), 5)
    .action(async (file, _, command) => (await browsing()).query(file, command.optsWithGlobals()));
  program
    .command("lessons [words...]")
    .description("list lessons, newest first, or search them")
    .option("--all", "also successes, and lessons that no longer warn")
    .option("--limit <n>", "how many", integerBetween(1, 1_000_000), 50)
    .action(async (words, _, command) =>
      (await browsing()).lessons(words, command.optsWithGlobals()),
    );
  program
    .command("show <id>")
    .description("show one lesson whole")
    .action(async (id, _, command) => (await browsing()).show(id, command.optsWithGlobals()));
  program
    .command("stats")
    .description("count what is remembered")
    .action(async (_, command) => (await browsing()).stats(command.optsWithGlobals()));
  program
    .command("dismiss <id>")
    .description("silence a lesson that is wrong, and keep it; or the cautions about a commit")
    .addHelpText("after", DISMISS_HELP)
    .option("--undo", "let it warn again")
    .action(async (id, _, command) => (await managing()).dismiss(id, command.optsWithGlobals()));
  program
    .command("forget [ids...]")
    .description("delete memories for good, by id or by date")
    .addHelpText("after", FORGET_HELP)
    .option("--before <date>", "all from before a date, such as 2026-01-31", parseDate)
    .option("--since <date>", "all from a date onwards", parseDate)
    .action(async (ids, _, command) => (await managing()).forget(ids, command.optsWithGlobals()));
  program
    .command("share [ids...]")
    .description("write taught lessons and dismissals to .hindbrain/lessons.jsonl, to commit")
    .addHelpText("after", SHARE_HELP)
    .option("-y, --yes", "also write code that was never committed, without asking")
    .option("--dry-run", "show what would be written")
    .action(async (ids, _, command) =>
      (await import("./share.ts")).share(ids, command.optsWithGlobals()),
    );
  program
    .command("export [file]")
    .description("write this project's lessons as JSON Lines (default: to stdout)")
    .addHelpText("after", EXPORT_HELP)
    .action(async (file, _, command) =>
      (await managing()).exportLessons(file, command.optsWithGlobals()),
    );
  program
    .command("import <file>")
    .description("merge exported lessons into this project, from a file or stdin (-)")
    .action(async (file, _, command) =>
      (await managing()).importLessons(file, command.optsWithGlobals()),
    );
  program
    .command("reset")
    .description("delete all that this project remembers, after a backup")
    .addHelpText("after", RESET_HELP)
    .option("-y, --yes", "confirm it")
    .option("--no-backup", "keep no copy")
    .action(async (_, command) => (await managing()).reset(command.optsWithGlobals()));
  program
    .command("restore [backup]")
    .description("merge a backup back in (default: this project's latest)")
    .action(async (file, _, command) =>
      (await managing()).restore(file, command.optsWithGlobals()),
    );
  program
    .command("init [file]")
    .description("add a short policy for agents to AGENTS.md, or to another rules file")
    .option("--path <folder>", "the folder that the file is in (default: this one)")
    .addOption(new Option("--force").hideHelp())
    .action(async (file, _, command) =>
      (await import("./init.ts")).init(file, command.optsWithGlobals()),
    );
}

/** ISO only, since 01/02/2026 is two different days. A bare day starts at local midnight. */
function parseDate(text: string): Date {
  const day = /^\d{4}-\d\d-\d\d(?=$|T)/.exec(text)?.[0];
  const date = new Date(day === text ? `${day}T00:00` : text);
  const isRealDay =
    !Number.isNaN(date.getTime()) && day && new Date(day).toISOString().startsWith(day);
  if (isRealDay) return date;
  throw new InvalidArgumentError("Expected a date such as 2026-01-31 or 2026-01-31T14:00.");
}
