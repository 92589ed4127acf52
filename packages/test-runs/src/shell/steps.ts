import { joinPath } from "../paths.ts";
import { type Token, tokenize } from "./tokens.ts";
import { type Unwrapped, unwrap } from "./wrappers.ts";

/** One simple command of a line. Groups, loops and `sh -c` are flattened into these. */
export interface Step extends Unwrapped {
  /** Where it runs, from where the line started. */
  folder: string;
  /** The here-document that it reads. */
  input?: string;
  /** The files that it is redirected into, `/dev/null` too. */
  stdout?: string;
  stderr?: string;
  /** `2>&1` */
  mergesStderr?: boolean;
  /** The commands that its output is piped through, in order. */
  filters: Step[];
  /** It reads another step's output. */
  isFilter: boolean;
  /** What joins it to the next step. A line break is `;`, and the end of the line is "". */
  next: "&&" | "||" | "|" | ";" | "&" | "";
  /** Its output and exit code go to the shell, as in `$(...)`. */
  isCaptured?: boolean;
}

const MAX_LENGTH = 100_000;
const MAX_STEPS = 300;
const MAX_DEPTH = 8;

const OPENERS = /^(?:\{|if|while|until|for|case)$/;
const CLOSERS = /^(?:\}|fi|done|esac)$/;
const JOINERS = /^(?:then|else|elif|do)$/;

/** Reads as much of the shell's grammar as agents use. Never throws, and expands nothing. */
export function stepsOf(line: string, start = ".", depth = 0): Step[] {
  const steps: Step[] = [];
  /** The groups that are open: where each starts, and the folder that a subshell returns to. */
  const groups: { first: number; folder?: string }[] = [];
  let folder = start;
  let words: string[] = [];
  let redirections: Token[] = [];
  /** Where the command or group that is being read starts in `steps`, and where its pipe does. */
  let unitStart = 0;
  let pipeStart: number | undefined;

  function endCommand(): void {
    if (words.length > 0) {
      const step: Step = { ...unwrap(words), folder, filters: [], isFilter: false, next: ";" };
      if (step.movesTo) step.folder = joinPath(folder, step.movesTo);
      const [program, ...rest] = step.words;
      if (program === "cd" || program === "pushd") folder = moved(folder, rest);
      else if (program === "popd") folder = start;
      const script = depth < MAX_DEPTH ? shellScript(step, redirections) : undefined;
      steps.push(...(script ? inside(step, stepsOf(script, step.folder, depth + 1)) : [step]));
    }
    const unit = steps.slice(unitStart);
    for (const step of unit) redirect(step, redirections);
    words = [];
    redirections = [];
  }

  for (const token of tokenize(line.slice(0, MAX_LENGTH))) {
    if (steps.length > MAX_STEPS) break;
    const { type, text } = token;
    const keyword = type === "word" && words.length === 0 && !token.isQuoted ? text : "";
    if (depth < MAX_DEPTH) {
      const captured = token.substitutions?.flatMap((code) => stepsOf(code, folder, depth + 1));
      for (const step of captured ?? []) steps.push({ ...step, isCaptured: true, next: ";" });
      if (captured?.length) unitStart = steps.length;
    }
    if (type === "redirection") {
      redirections.push(token);
    } else if (OPENERS.test(keyword) || (type === "operator" && text === "(")) {
      groups.push({ first: steps.length, ...(text === "(" && { folder }) });
      if (text === "for" || text === "case") words = [text];
    } else if (CLOSERS.test(keyword) || (type === "operator" && text === ")")) {
      // The end of a loop or branch stays as a step: the exit code after it is nobody's own.
      if (/^\w/.test(text)) words = [text];
      endCommand();
      const group = groups.pop();
      folder = group?.folder ?? folder;
      unitStart = group?.first ?? unitStart;
    } else if (type === "word") {
      if (!JOINERS.test(keyword)) words.push(text);
    } else {
      endCommand();
      if (steps.length === unitStart) continue;
      const unit = steps.slice(unitStart);
      if (pipeStart !== undefined) connect(steps.slice(pipeStart, unitStart), unit);
      pipeStart = text === "|" ? (pipeStart ?? unitStart) : undefined;
      for (const step of text === "&" ? unit : unit.slice(-1)) step.next = text as Step["next"];
      unitStart = steps.length;
    }
  }
  const last = steps.at(-1);
  if (last?.next === ";") last.next = "";
  return steps;
}

function moved(folder: string, words: string[]): string {
  const target = words.find((word) => !/^-[-LP]$/.test(word)) ?? "~";
  return joinPath(folder, target === "-" ? "$OLDPWD" : target);
}

function shellScript({ words }: Step, redirections: Token[]): string | undefined {
  if (!/^(?:.*\/)?(?:ba|z|da)?sh$/.test(words[0] ?? "")) return undefined;
  const flag = words.findIndex((word) => /^-[a-z]*c$/.test(word));
  if (flag > 0) return words[flag + 1];
  return words.length === 1 ? redirections.find(({ text }) => text === "<<")?.target : undefined;
}

/** The steps of `timeout 60 sh -c "..."` run under that limit too. */
function inside({ limitMs, settings }: Step, steps: Step[]): Step[] {
  for (const step of steps) {
    if (limitMs !== undefined) step.limitMs ??= limitMs;
    step.settings.unshift(...settings);
  }
  return steps;
}

function redirect(step: Step, redirections: Token[]): void {
  for (const { text, target = "" } of redirections) {
    if (text === "<<") step.input ??= target;
    else if (text === "2>&" && target === "1") step.mergesStderr = true;
    else if (/^\/dev\/(?:std|tty|fd)/.test(target)) continue;
    if (/^[1&]?>[>|]?$/.test(text)) step.stdout ??= target;
    if (/^[2&]>>?$/.test(text)) step.stderr ??= target;
  }
}

function connect(sources: Step[], filters: Step[]): void {
  for (const filter of filters) filter.isFilter = true;
  for (const source of sources) source.filters.push(...filters);
}
