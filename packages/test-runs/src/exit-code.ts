import { textOf } from "./shell/effects.ts";
import type { Step } from "./shell/steps.ts";

export interface Line {
  steps: Step[];
  lines: string[];
  exitCode: number | undefined;
  /** The steps that the output shows to have started. */
  started: Set<Step>;
}

const CANNOT_FAIL =
  /^(?:cd|pushd|popd|echo|printf|export|set|unset|true|sleep|pwd|mkdir|source|\.|:)(?: |$)/;
const STATUS = /\$\?|\$\{\?\}|\$\{?(?:PIPESTATUS\[0\]|pipestatus\[1\])\}?/;

/** The first step of each pipeline. */
function heads(steps: Step[]): Step[] {
  return steps.filter((step) => !step.isFilter && !step.isCaptured);
}

function isSet(option: RegExp, step: Step, steps: Step[]): boolean {
  return steps.slice(0, steps.indexOf(step)).some((earlier) => option.test(textOf(earlier)));
}

/** What joins a step's pipeline to the next one. Under `set -e`, a `;` acts as `&&`. */
function joinerOf(step: Step, steps: Step[]): Step["next"] {
  const { next } = step.next === "|" ? (step.filters.at(-1) ?? step) : step;
  return next === ";" && isSet(/^set -\w*e/, step, steps) ? "&&" : next;
}

/** The pipelines that run only if `step`'s succeeds, and the one that follows those. */
export function chainAfter(step: Step, steps: Step[]): { chain: Step[]; after?: Step | undefined } {
  const later = heads(steps.slice(steps.indexOf(step) + 1));
  const stops = [step, ...later].findIndex((one) => joinerOf(one, steps) !== "&&");
  return { chain: later.slice(0, stops < 0 ? undefined : stops), after: later[stops] };
}

/** The pipelines that must succeed for `step` to run, but for those that cannot fail in silence. */
export function gatesOf(step: Step, steps: Step[]): Step[] {
  const earlier = heads(steps.slice(0, steps.indexOf(step)));
  const start = earlier.findLastIndex((one) => joinerOf(one, steps) === ";") + 1;
  return earlier.slice(start).filter((one) => !CANNOT_FAIL.test(textOf(one)));
}

/** A step's own exit code, where the line's code, an `echo $?` or a later step gives it away. */
export function exitCodeOf(step: Step, line: Line): number | undefined {
  const { steps, lines, started } = line;
  if (step.isCaptured || step.hidesExitCode) return undefined;
  const earlier = heads(steps.slice(0, steps.indexOf(step)));
  const previous = earlier.at(-1);
  if (previous && joinerOf(previous, steps) === "||" && !started.has(step)) return undefined;

  const { chain, after } = chainAfter(step, steps);
  const isPiped = step.filters.length > 0;
  if (isPiped && !isSet(/^set .*pipefail/, step, steps)) {
    const echo = chain[0] ?? after;
    return echo && /pipestatus/i.test(textOf(echo)) ? printedCode(echo, line) : undefined;
  }
  if (chain.some((later) => started.has(later) || wasEchoed(later, line))) return 0;

  const joiner = joinerOf(chain.at(-1) ?? step, steps);
  let code = joiner === "" ? line.exitCode : undefined;
  if (after && joiner !== "&") {
    const echo = /^\w+=\$\?$/.test(after.settings.join()) ? variableEcho(after, steps) : after;
    code = printedCode(echo, line);
    const marker = joiner === "||" && code === undefined ? echoedText(after) : undefined;
    if (marker && lines.includes(marker)) code = 1;
  }
  if (!code) return code;

  // Some step of the chain failed. Is it this one?
  const start = earlier.findLastIndex((one) => joinerOf(one, steps) !== "&&") + 1;
  const rivals = [...(started.has(step) ? [] : earlier.slice(start)), ...chain];
  const filters = step.filters.filter((filter) => !/^(?:tail|tee|cat)\b/.test(textOf(filter)));
  return filters.length === 0 && rivals.every((one) => CANNOT_FAIL.test(textOf(one)))
    ? code
    : undefined;
}

/** After `code=$?`: the step that prints `$code`, or exits with it, as if it said `$?`. */
function variableEcho(assignment: Step, steps: Step[]): Step {
  const variable = new RegExp(`\\$\\{?${assignment.settings[0]!.slice(0, -3)}\\b\\}?`);
  const use = steps.slice(steps.indexOf(assignment)).find((one) => variable.test(textOf(one)));
  return use
    ? { ...use, words: use.words.map((word) => word.replace(variable, "$?")) }
    : assignment;
}

/** The line that a plain `echo` prints. */
export function echoedText({ words, stdout, filters }: Step): string | undefined {
  const text = words
    .slice(1)
    .join(" ")
    .replace(/^-e |\\n/g, "")
    .trim();
  return words[0] === "echo" && !stdout && filters.length === 0 && text !== "" ? text : undefined;
}

function wasEchoed(step: Step, { steps, lines }: Line): boolean {
  const text = echoedText(step);
  const isAlone = steps.every((other) => other === step || echoedText(other) !== text);
  return text !== undefined && isAlone && lines.includes(text);
}

function printedCode(echo: Step, { steps, lines, exitCode }: Line): number | undefined {
  if (textOf(echo) === "exit $?") return exitCode;
  const text = echoedText(echo) ?? "";
  const [before = "", after] = text.split(STATUS);
  if (after === undefined) return undefined;
  const codes = lines.flatMap((line) => {
    const code = line.slice(before.length, line.length - after.length);
    return line.startsWith(before) && line.endsWith(after) && /^\d{1,3}$/.test(code)
      ? [Number(code)]
      : [];
  });
  // Several steps may print theirs in the same words.
  const alike = steps.filter((step) => echoedText(step) === text);
  if (alike.length > 1)
    return codes.length === alike.length ? codes[alike.indexOf(echo)] : undefined;
  return codes.length === 1 || echo.next === "" ? codes.at(-1) : undefined;
}
