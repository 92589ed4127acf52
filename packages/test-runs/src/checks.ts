import { oneLine } from "@x/text";
import { readArguments, settingsThatCount } from "./arguments.ts";
import type { Format } from "./format.ts";
import { FORMATS } from "./formats/index.ts";
import type { RunKind, Scope } from "./run.ts";
import { filesWrittenBy, INTERPRETER, inlineCode, runsNoCode } from "./shell/effects.ts";
import type { Step } from "./shell/steps.ts";
import { programName } from "./shell/wrappers.ts";
import { isVague, kindOfTask, LAUNCHERS, type Launcher, TASK_VALUE_FLAG } from "./tasks.ts";

/** A step that checks code or may do so, as far as the command line tells. */
export interface Check {
  step: Step;
  /** None for an unknown program, which is a run only if it prints a test summary. */
  kind: RunKind | undefined;
  command: string;
  scopes: Scope[];
  /** The tool that it names. */
  format?: Format;
  task?: { name: string; launcher: Launcher };
  /** Its output may show it to be of another kind. */
  isVague?: boolean;
}

const ONLY_ASKS =
  /^(?:--(?:help|version|init|list\w*|collect-only|co|watch|dry-run|showConfig)|-h|-list)$/;
const RUNS_A_PROGRAM = /^(?:(?:go|cargo|dotnet|deno|mix|swift) run|java) /;
const STARTS_TESTS = /unittest|pytest|TestCase|[rR]unner|node:test/;

const COMMANDS = FORMATS.flatMap((format) =>
  format.command ? [{ format, pattern: new RegExp(`(?:${format.command.source})(?= |$)`) }] : [],
);

export function checkOf(step: Step): Check | undefined {
  const { words } = step;
  if (runsNoCode(step) || words.some((word) => ONLY_ASKS.test(word))) return undefined;
  const known = toolCheck(step, words) ?? taskCheck(step);
  if (known || step.isFilter || filesWrittenBy(step)) return known;

  const program = programName(words[0]!).replace(/^python[\d.]*$/, "python");
  const code = inlineCode(step);
  if (code !== undefined) {
    const command = `${program} ${oneLine(code)}`;
    // Code that only prints an old log has run no test.
    return { step, kind: "script", command, scopes: [], isVague: STARTS_TESTS.test(code) };
  }
  const isLauncher = LAUNCHERS.some(({ command }) => command.exec(program)?.[0] === program);
  const isScript =
    (INTERPRETER.test(program) && (!isLauncher || /\.\w+$/.test(words.join(" ")))) ||
    /^\.{0,2}\/|\.(?:sh|py|rb|[cm]?js)$/.test(words[0]!) ||
    RUNS_A_PROGRAM.test(words.join(" "));
  const typed = [INTERPRETER.test(program) ? program : words[0]!, ...words.slice(1)];
  const command = commandOf(
    step,
    typed.filter((word) => word !== "-u"),
  );
  return { step, kind: isScript ? "script" : undefined, command, scopes: [], isVague: true };
}

function commandOf(step: Step, words: string[]): string {
  const quoted = words.map((word) => (/[\s|&;()<>]/.test(word) ? `'${word}'` : word));
  return [...settingsThatCount(step.settings), ...quoted, ...step.packages].join(" ");
}

/** The start of a command as one line, in which each word stays one. */
function asText(words: string[]): string {
  return words
    .slice(0, 60)
    .map((word) => word.slice(0, 200).replace(/\s/g, "_"))
    .join(" ");
}

function toolCheck(step: Step, [path = "", ...rest]: string[]): Check | undefined {
  const words = [programName(path), ...rest];
  const text = asText(words);
  for (const { format, pattern } of COMMANDS) {
    const name = pattern.exec(text)?.[0].split(" ");
    if (!name) continue;
    // A runner that is a file of the project finds its tests beside it.
    const isFile = /\.\w+$/.test(words[0]!);
    const base = isFile ? path.slice(0, -words[0]!.length) : ".";
    const { words: kept, ...scope } = readArguments(words.slice(name.length), format, base);
    scope.filters.push(...step.packages);
    scope.options.push(...settingsThatCount(step.settings));
    // Several programs share the formats that read little, and many files share a runner.
    const isShared = !format.passed || format.isPlainText || /\.rb$/.test(path);
    const tools = [isShared ? name.join(" ") : format.runner, ...(format.includes ?? [])];
    if (isFile) name[0] = path.replace(/^\.\//, "");
    if (format.runner === "pytest") name[0] = "pytest";
    return {
      step,
      kind: format.kind,
      format,
      command: commandOf(step, [...name, ...kept]),
      scopes: tools.map((tool, at) => ({ tool, ...scope, ...(at > 0 && { atLeast: true }) })),
    };
  }
  // `python tests/runtests.py` and `pnpm vitest` name the tool second.
  const second = rest.findIndex((word) => !/^-|^run$/.test(word));
  const isFile = INTERPRETER.test(words[0]!) && /[./]/.test(rest[second] ?? "");
  const isBin = /^(?:pnpm|yarn|bun)$/.test(words[0]!) && !/^tests?$/.test(rest[second] ?? "test");
  return (isFile && inlineCode(step) === undefined) || isBin
    ? toolCheck(step, rest.slice(second, 200))
    : undefined;
}

function taskCheck(step: Step): Check | undefined {
  const words = [programName(step.words[0]!), ...step.words.slice(1)];
  const text = `${asText(words)} `;
  const launcher = LAUNCHERS.find(
    ({ command }) => text[command.exec(text)?.[0].length ?? -1] === " ",
  );
  if (!launcher) return undefined;
  const start = launcher.command.exec(text)![0].split(" ");
  // `pnpm turbo run test` is turbo's.
  if (/^(?:turbo|nx|lerna)$/.test(words[start.length] ?? "")) {
    const check = taskCheck({ ...step, words: words.slice(start.length, 60) });
    return check && { ...check, step };
  }
  const typed = [...start.filter((word) => word.startsWith("-")), ...words.slice(start.length)];
  const read = readArguments(typed, { filterFlag: TASK_VALUE_FLAG });
  const operands = read.words.filter(
    (word, at) => !/^-|=/.test(word) && !TASK_VALUE_FLAG.test(read.words[at - 1] ?? ""),
  );
  // A package manager takes one task, and passes on the rest.
  const takesOne = /^(?:npm|pnpm|yarn|bun|mise|node|deno)$/.test(words[0]!);
  const named = takesOne ? operands.slice(0, 1) : operands;
  if (/make$/.test(words[0]!) && named.length === 0) named.push("all");
  const tasks = named.filter((name) => !/\.\w+$/.test(name) && kindOfTask(name));
  const name = tasks.find((task) => kindOfTask(task) === "test") ?? tasks[0];
  if (!name || (words[0] === "npm" && name === "ci" && start.length === 1)) return undefined;

  const spelledOut = (word: string): string => (word === name && word === "t" ? "test" : word);
  const passedOn = takesOne ? operands.slice(1) : [];
  return {
    step,
    // By custom, `make check` runs the tests.
    kind: words[0] === "make" && name === "check" ? "test" : kindOfTask(name),
    task: { name: spelledOut(name), launcher },
    isVague: isVague(name),
    command: commandOf(step, [words[0]!, ...read.words.map(spelledOut)]),
    scopes: tasks.map((task) => ({
      tool: `task ${spelledOut(task)}`,
      ...(tasks.length > 1 && { atLeast: true }),
      // Another folder has its own tasks, unless these run in every package.
      targets: [
        /^(?:turbo|nx|lerna) | (?:-r|-ws|--recursive|--workspaces) /.test(text) ? "." : "*",
      ],
      filters: [...read.filters, ...step.packages, ...passedOn],
      options: [
        ...read.options.filter((option) => !/^-[rtw]$/.test(option)),
        ...settingsThatCount(step.settings),
      ],
    })),
  };
}
