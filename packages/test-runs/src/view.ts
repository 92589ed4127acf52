import type { FinishedCommand } from "./run.ts";
import { textOf } from "./shell/effects.ts";
import type { Step } from "./shell/steps.ts";

/** How much of a step's own output reached us. */
export interface View {
  /** None of the output reached us, or an old log is mixed into it. */
  isBlind: boolean;
  seesStart: boolean;
  /** It ran to its end, and a failure told there would show. */
  seesEnd: boolean;
  /** No line was picked out or thrown away, but for those that `head` or `tail` cut. */
  seesEveryLine: boolean;
  /** No filter would drop a count of errors. */
  seesErrors: boolean;
  /** It has a filter, and each only drops the lines that tell of a pass. */
  hidesOnlyPasses: boolean;
}

const SHOWS_FILE = /^(?:cat|tail|head|grep|egrep|rg|sed|less|bat) /;
const OLD_LOG =
  /^(?:cat|tail|head|e?grep|rg|sed) .*\.(?:log|out|output|xml)(?: |$)|^gh run |^(?:docker|kubectl) (?:.* )?logs\b/;
/** Where a client took out the middle of an output, which then had more lines than it has. */
const CUT_MARK = /^\.\.\.$|\d+ (?:characters|chars|lines|tokens) (?:truncated|elided)/m;
/** A pattern for `grep` that no line of a failure would match. */
const A_PASS =
  /^(?:\^(?:ok|PASS|\\?\?|\$)(?: |\\s)*|(?:\\\[)?no test(?: files(?:\\\])?)?|\(?cached\)?)$/;
/** Clients drop empty lines at the ends, so a cut output can be a little shorter than asked. */
const TRIMMED_LINES = 3;

export function viewOf(step: Step, steps: Step[], finished: FinishedCommand): View {
  // A report or a redirected output may be shown by a later step, which then acts as a filter.
  const file = step.filters.at(-1)?.stdout ?? step.stdout;
  const own = [step, ...step.filters].flatMap(({ words }) => words).concat(file ?? []);
  const showsOwn = (other: Step): boolean =>
    SHOWS_FILE.test(textOf(other)) &&
    steps.indexOf(other) > steps.indexOf(step) &&
    own.some((word) => word.replace(/^-.*=/, "") === other.words.at(-1));
  const shown = steps.filter((other) => !other.isFilter && showsOwn(other));
  const isMixed = steps.some(
    (other) =>
      !other.isFilter && !other.isCaptured && OLD_LOG.test(textOf(other)) && !shown.includes(other),
  );
  const reader = file === undefined ? undefined : shown[0];
  const isBlind =
    isMixed || !!step.isCaptured || step.next === "&" || (file !== undefined && !reader);

  const { output, cut, interrupted, durationMs = Infinity } = finished;
  const length = CUT_MARK.test(output) ? Infinity : output.split("\n", 100_000).length;
  const mayHaveHung = step.limitMs !== undefined && durationMs >= step.limitMs;
  const view = {
    isBlind,
    seesStart: !isBlind && !cut,
    seesEnd: !isBlind && !cut && !interrupted && !mayHaveHung,
    seesEveryLine: !isBlind && (step.stderr === undefined || step.stderr === file),
    seesErrors: !isBlind,
    hidesOnlyPasses: false,
  };
  for (const filter of [...step.filters, ...(reader ? [reader, ...reader.filters] : [])]) {
    const text = textOf(filter);
    const limit = Number(/ (?:-n ?|-|--lines[= ])(\d+)/.exec(text)?.[1] ?? 10);
    const isFull = / -c| -n ?[+-]/.test(text) || length + TRIMMED_LINES > limit;
    if (/^tail\b/.test(text)) view.seesStart &&= !isFull;
    else if (/^head\b/.test(text)) view.seesEnd &&= !isFull;
    else if (!/^(?:tee|cat|tr|less)\b/.test(text)) {
      view.hidesOnlyPasses = (view.hidesOnlyPasses || view.seesEveryLine) && dropsPasses(filter);
      view.seesEveryLine = false;
      view.seesEnd &&= keepsFailures(text);
      view.seesErrors &&= !/^(?:e?grep|rg) /.test(text) || / -\w*[vAC]|error/i.test(text);
    }
  }
  return view;
}

function dropsPasses({ words: [program, ...rest] }: Step): boolean {
  const flags = rest.filter((word) => word.startsWith("-")).join("");
  const patterns = rest
    .filter((word) => !word.startsWith("-"))
    .flatMap((word) => word.split(/\\?\|/));
  return (
    /^(?:e?grep|rg)$/.test(program!) &&
    /^[-Ee]*v[-Ee]*$/.test(flags) &&
    patterns.every((pattern) => A_PASS.test(pattern))
  );
}

function keepsFailures(filter: string): boolean {
  if (!/^(?:e?grep|rg) /.test(filter) || / -\w*[clqom]\b/.test(filter)) return false;
  // `--- FAIL` keeps a test's failure, but not that of a package that does not build.
  return / -\w*v/.test(filter) !== /fail/i.test(filter.replace(/--- (?:\(.*?\)|\w+)/g, ""));
}
