// Declares the commands. Their bodies load only when they run.

import { commaList, integerBetween, numberBetween, parsePort } from "@x/server-kit/cli";
import { type Command, InvalidArgumentError, Option } from "commander";
import { DASHBOARD_HELP, DOCTOR_HELP, OBSERVE_HELP, SIMULATE_HELP, WHY_HELP } from "./help.ts";

/** The library knows each range, and names it when a number is outside. */
function number(text: string): number {
  if (text.trim() !== "" && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("Expected a number, such as 2 or 0.5.");
}

export function addCommands(program: Command): void {
  program
    .option("--profile <name|file>", "kira (default), focus, pad, coding, or a JSON file")
    .option("--state <file>", "a .db or .json file (default: in ~/.config/synapsen)")
    .option("--journal <file>", "a SQLite journal (default: with the state)")
    .option("--project <folder>", "whose coding state to use (default: the current one)")
    .option("--timezone <zone>", "an IANA zone for the daily rhythm (default: this machine's)");
  addReadCommands(program);
  addWriteCommands(program);
  addProfileCommands(program);
}

function addReadCommands(program: Command): void {
  const load = () => import("./commands/read.ts");
  program
    .command("show")
    .description("print the state as a block for a prompt")
    .option("--raw", "print the numbers as JSON")
    .option("--partner <name>", "who the bond is with")
    .addOption(new Option("--language <code>").choices(["en", "de"]).default("en"))
    .option("--jitter <seed>", "add the profile's jitter to the states", integerBetween(0, 2 ** 32))
    .action(async (_, command: Command) => (await load()).show(command.optsWithGlobals()));
  program
    .command("why")
    .description("split each level into its causes")
    .addHelpText("after", WHY_HELP)
    .action(async (_, command: Command) => (await load()).why(command.optsWithGlobals()));
  program
    .command("history")
    .description("list the journal's last rows")
    .option("--days <n>", "how far back", number, 7)
    .option("--limit <n>", "how many rows", integerBetween(0, 10_000), 25)
    .action(async (_, command: Command) => (await load()).history(command.optsWithGlobals()));
  program
    .command("dashboard")
    .description("watch the state live in a browser")
    .addHelpText("after", DASHBOARD_HELP)
    .option("--open", "open it in your browser")
    .option("--port <n>", "0 for any (default: 4060, or another if that is busy)", parsePort)
    .action(async (_, command: Command) =>
      (await import("./dashboard/command.ts")).dashboard(command.optsWithGlobals()),
    );
}

function addWriteCommands(program: Command): void {
  const load = () => import("./commands/write.ts");
  program
    .command("event <name>")
    .description("report something that happened")
    .option("--intensity <n>", "0 to 10, usually 0.5 to 2", number, 1)
    .option("--context <text>", "what happened, in a few words")
    .action(async (name: string, _, command: Command) =>
      (await load()).event(name, command.optsWithGlobals()),
    );
  program
    .command("observe")
    .description("read a test run's output on stdin, and speak up if it is a loop")
    .addHelpText("after", OBSERVE_HELP)
    .requiredOption("--command <line>", "the command that ran")
    .option("--exit-code <n>", "its exit code", integerBetween(-(2 ** 31), 2 ** 32))
    .option("--agent <name>", "who ran it, if several agents share this folder")
    .action(async (_, command: Command) =>
      (await import("./commands/observe.ts")).observe(command.optsWithGlobals()),
    );
  program
    .command("inject")
    .description("move one level directly")
    .argument("<hormone>")
    .argument("<amount>", "negative lowers it", number)
    .option("--context <text>", "why")
    .action(async (hormone: string, amount: number, _, command: Command) =>
      (await load()).inject(hormone, amount, command.optsWithGlobals()),
    );

  const withAmount = [
    ["settle", "move every level back toward rest", "fraction", "0 to 1 (default: 0.6)"],
    ["contact", "a warm exchange, which grows the bond", "strength", "0 to 1.5 (default: 1)"],
    ["strain", "a harsh exchange, which cools the bond", "strength", "how harsh (default: 1)"],
    ["rest", "clear fatigue", "hours", "how long (default: 1)"],
  ] as const;
  for (const [op, description, amountName, range] of withAmount) {
    const parse = numberBetween(0, op === "settle" ? 1 : 1000);
    program
      .command(op)
      .description(description)
      .argument(`[${amountName}]`, range, parse)
      .option(`--${amountName} <n>`, "the same, as an option", parse)
      .action(
        async (amount: number | undefined, options: Record<string, number>, command: Command) =>
          (await load()).act(
            { op, amount: amount ?? options[amountName] },
            command.optsWithGlobals(),
          ),
      );
  }
  const absence = [
    ["suspend", "mark the start of an absence"],
    ["resume", "end an absence; after half a day it is a reunion"],
  ] as const;
  for (const [op, description] of absence) {
    program
      .command(op)
      .description(description)
      .action(async (_, command: Command) => (await load()).act({ op }, command.optsWithGlobals()));
  }
}

function addProfileCommands(program: Command): void {
  const load = () => import("./commands/profile.ts");
  program
    .command("profiles [name]")
    .description("list the bundled profiles, or print one to start your own from")
    .action(async (name: string | undefined, _, command: Command) =>
      (await load()).listProfiles(name, command.optsWithGlobals()),
    );
  program
    .command("events")
    .description("list the profile's events, and what each does")
    .action(async (_, command: Command) => (await load()).listEvents(command.optsWithGlobals()));
  program
    .command("doctor")
    .description("check a profile; exits with 1 if it has an error")
    .addHelpText("after", DOCTOR_HELP)
    .action(async (_, command: Command) => (await load()).doctor(command.optsWithGlobals()));
  program
    .command("simulate")
    .description("run a profile for days or months, without touching the state")
    .addHelpText("after", SIMULATE_HELP)
    .option("--days <n>", "how long (default: 14)", number)
    .option("--scenario <name|file>", "workweek (default), steady, quiet, or a JSON file")
    .option("--event <name>", "the event that recurs (default: the profile's success)")
    .option("--interval <hours>", "between the events of steady (default: 4)", number)
    .option(
      "--keys <a,b>",
      "hormones, states, bond, adenosine or bias (default: the hormones)",
      commaList,
    )
    .option("--plot <key>", "also draw one key large")
    .option("--csv <file>", "write every sample")
    .option("--svg <file>", "draw the run")
    .action(async (_, command: Command) =>
      (await import("./commands/simulate.ts")).simulateCommand(command.optsWithGlobals()),
    );
}
