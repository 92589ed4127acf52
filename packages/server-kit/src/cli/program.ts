import { errorCode, InputError } from "@x/store/errors";
import { nearest, terminalSafe } from "@x/text";
import { Command, CommanderError } from "commander";
import { describeFailure } from "../failure.ts";
import { note } from "./output.ts";
import { typedName } from "./typed-name.ts";

export interface ProgramOptions {
  /** The command's name, such as `calyx-mcp`. */
  name: string;
  version: string;
  description: string;
  /** Shown under the help: a command line, and what it does. */
  examples: readonly (readonly [command: string, purpose: string])[];
  /** Adds the commands. An option added to `program` itself is accepted anywhere on the line. */
  commands(program: Command): void;
  /** What to do when no command is given. By default, show the help. */
  withoutCommand?(program: Command): void | Promise<void>;
}

/**
 * Runs a command line. Every command takes `--json` (read it with `optsWithGlobals`). A usage
 * mistake or an `InputError` exits with 2, any other failure with 1; for a finding, a command
 * sets `process.exitCode` itself.
 */
export async function runProgram(options: ProgramOptions): Promise<void> {
  // Whoever was reading has gone, as `head` does.
  process.stdout.on("error", (error) => {
    if (errorCode(error) !== "EPIPE") note(describeFailure(error).message);
    process.exit(errorCode(error) === "EPIPE" ? undefined : 1);
  });
  try {
    await buildProgram(options).parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
      return;
    }
    const { message, isCallersMistake } = describeFailure(error);
    note(`error: ${terminalSafe(message)}`);
    process.exitCode = isCallersMistake ? 2 : 1;
  }
}

function buildProgram(options: ProgramOptions): Command {
  const name = typedName(options.name);
  const examples = options.examples.map(
    ([line, purpose]) => `  # ${purpose}\n  ${line.replace(options.name, name)}`,
  );
  const program = new Command(name)
    .description(options.description)
    .version(options.version, "-v, --version", "print the version")
    .option("--json", "print the result as JSON")
    .helpOption("-h, --help", "show help")
    .helpCommand("help [command]", "show a command's help")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(terminalSafe(text)) })
    .addHelpText("after", `\nExamples:\n${examples.join("\n\n")}`)
    .exitOverride();
  options.commands(program);

  // Set last, so that the commands above do not inherit it.
  return program.allowExcessArguments().action(async () => {
    const [unknown] = program.args;
    if (unknown !== undefined) {
      const choices = nearest(
        unknown,
        program.commands.map((command) => command.name()),
      ).join(", ");
      throw new InputError("unknown_command", `No command "${unknown}". Nearest: ${choices}.`);
    }
    if (options.withoutCommand) await options.withoutCommand(program);
    else program.outputHelp();
  });
}
