import type { RunKind } from "./run.ts";

/** A program that runs the project's own named tasks. */
export interface Launcher {
  /** What comes before the task's name. */
  command: RegExp;
  /** The line with which it tells of a task's failure, even where a pipe hides the exit code. */
  failed?: RegExp;
  /** The launcher prints the `failed` line for every failure, unless it is told to be silent. */
  alwaysTells?: boolean;
  /** It starts nothing after a failure. So one told before this line was a nested launcher's. */
  goesOn?: RegExp;
}

export const LAUNCHERS: Launcher[] = [
  {
    command: /^npm(?: -\S+)*(?: run(?:-script)?)?/,
    failed: /^npm (?:error|ERR!) (?:Lifecycle|command failed|Missing script)/,
  },
  {
    command: /^pnpm(?: -\S+)*(?: run)?/,
    failed: /^\s*\[?(?:ELIFECYCLE|ERR_PNPM_\w+)\b|^\s+ERROR\s{2}|^Exit status [1-9]/,
    alwaysTells: true,
  },
  { command: /^yarn(?: -\S+)*(?: run)?/, failed: /^error Command failed with exit code/ },
  {
    command: /^bun(?: -\S+)*(?: run)?/,
    failed:
      /^error: (?:script ".*" (?:exited with code|was terminated)|Script not found)|(?:^|: )Exited with code [1-9]/,
    alwaysTells: true,
  },
  {
    command: /^mise(?: run| r)?/,
    failed: /^(?:\[\S+\]|mise) ERROR /,
    alwaysTells: true,
    goesOn: /^\[\S+\] \$ /,
  },
  {
    command: /^just/,
    failed: /^error: (?:Recipe `.*` (?:failed|was terminated)|Justfile does not contain)/i,
    alwaysTells: true,
  },
  { command: /^g?make/, failed: /^g?make\S*: (?:\*\*\* |Target .* not remade)/, alwaysTells: true },
  { command: /^task/, failed: /^task: Failed to run task/, alwaysTells: true },
  {
    command: /^(?:turbo|lerna|composer|pixi|hatch|pdm)(?: run)?|^(?:rake|poe|deno task|node --run)/,
  },
  { command: /^nx(?: run-many| affected| run)?/ },
];

/** The launchers' flags that take a value, which is then no task's name. */
export const TASK_VALUE_FLAG =
  /^(?:-[Cfp]|--(?:filter|projects?|directory|concurrency|scope|base))$/;

const KINDS: [RunKind, RegExp][] = [
  ["test", /^(?:t|tests?|specs?|e2e|unit|integration|coverage|vitest|jest|pytest|unittests?)$/],
  ["typecheck", /^(?:typechecks?|types?|tsc|mypy|pyright)$/],
  ["lint", /^(?:\w*lint|vet|clippy|knip|biome|ruff|check|verify|validate|ci|quality|precommit)$/],
  ["build", /^(?:build|compile|bundle|all)$/],
];
/** These do not say what they check, so the output may. */
const VAGUE = /^(?:check|verify|validate|ci|quality|precommit|all)(?:$|[:_-]all$)/;
const NO_CHECK =
  /^(?:watch|dev|serve|ui|clean|setup|install|generate|gen|seed|db|report|up|down|start|stop|prepare|migrate|reset|teardown)$/;

/** By the words of its name: `test:unit`, `check-types`, `api:lint`. */
export function kindOfTask(name: string): RunKind | undefined {
  const words = name
    .replace(/(?<=[a-z])(?=[A-Z])/g, "-")
    .toLowerCase()
    .split(/[:_#/.-]/);
  if (words.some((word) => NO_CHECK.test(word))) return undefined;
  // `build:test` builds the tests, and `test:types` checks types.
  const [first = "", ...rest] = words;
  if (/^(?:build|compile|lint)$/.test(first)) return first === "lint" ? "lint" : "build";
  if (first === "test" && /^(?:types?|typecheck|lint)$/.test(rest.join())) words.shift();
  if (words.length > 1 && /^(?:fmt|format|fix|generate)$/.test(first) && !rest.includes("check")) {
    return undefined;
  }
  return KINDS.find(([, pattern]) => words.some((word) => pattern.test(word)))?.[0];
}

export function isVague(name: string): boolean {
  return VAGUE.test(name);
}

/** The line that a launcher prints as a task starts: the task's name, or its command, or both. */
export const BANNER = /^(?:> |\$ |\[\S+\] \$ |task: \[\S+\] |yarn run v|Done in [\d.]+m?s)/;

/** Where the output shows `task` starting, and the command that it says the task runs. */
export function startOf(task: string, lines: string[]): { script?: string } | undefined {
  for (const [at, line] of lines.entries()) {
    if (line.startsWith(`[${task}] $ `)) return { script: line.slice(task.length + 5) };
    if (/^> (?:\S*@\S* )?(\S+)(?: [/A-Z].*)?$/.exec(line)?.[1] === task) {
      return { script: lines[at + 1]?.replace(/^> /, "") ?? "" };
    }
  }
  return undefined;
}
