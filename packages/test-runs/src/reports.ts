import type { Check } from "./checks.ts";
import { echoedText } from "./exit-code.ts";
import { type Format, shows } from "./format.ts";
import { FORMATS } from "./formats/index.ts";
import type { Step } from "./shell/steps.ts";
import { LAUNCHERS, startOf } from "./tasks.ts";

/** What the output says of one check. */
export interface Report {
  check: Check;
  lines: string[];
  /** The formats whose summaries of failure, and of a pass, are this check's. */
  failed: Format[];
  passed: Format[];
  /** Formats whose summary is missing, but which name a failure in the output. */
  named: Format[];
  /** A launcher says that the task failed. */
  launcherFailed: boolean;
  hasStarted: boolean;
}

/** Gives each summary in the output to the check that printed it. */
export function reportsOf(checks: Check[], steps: Step[], lines: string[]): Report[] {
  const reports = checks.map((check): Report => {
    const own = checks.length > 1 ? between(check.step, steps, lines) : lines;
    const hasStarted = !!check.task && !!startOf(check.task.name, own);
    return {
      check,
      lines: own,
      failed: [],
      passed: [],
      named: [],
      launcherFailed: false,
      hasStarted,
    };
  });
  const hasSummary = (format: Format): boolean =>
    shows(format.failed, lines) || shows(format.passed, lines);
  const summarised = FORMATS.filter(hasSummary);

  for (const format of summarised) {
    const owners = ownersOf(format, reports);
    for (const group of sharingLines(owners)) {
      const own = group[0]!.lines;
      if (shows(format.failed, own)) {
        // The others may have passed, but nothing says which summary is whose.
        const culprit = blame(
          group,
          own.filter((line) => format.failed!.test(line)),
        );
        culprit.failed.push(format);
      } else {
        const isEnough = (pattern?: RegExp): boolean =>
          own.filter((line) => pattern?.test(line)).length >= group.length;
        const hasOneEach =
          isEnough(format.passed) &&
          (group.length === 1 || isEnough(format.proof ?? format.passed));
        if (hasOneEach) for (const report of group) report.passed.push(format);
      }
    }
  }
  for (const report of reports) {
    // Loose words must not prove what a known runner's summary leaves in doubt.
    const known = report.passed.filter((format) => !format.isPlainText);
    if (known.some(({ kind }) => kind === "test")) report.passed = known;
    report.hasStarted ||= report.failed.length + report.passed.length > 0;
  }
  for (const format of FORMATS) {
    if (format.isPlainText || shows(format.failed, lines)) continue;
    for (const group of sharingLines(ownersOf(format, reports))) {
      const own = group[0]!.lines;
      if (format.failures(own).length > 0) blame(group, own).named.push(format);
    }
  }
  for (const launcher of LAUNCHERS) {
    const own = reports.filter(({ check }) => check.task?.launcher === launcher);
    const start =
      own.length === 1 ? lines.findLastIndex((line) => launcher.goesOn?.test(line)) : -1;
    const told = lines.slice(start + 1).filter((line) => launcher.failed?.test(line));
    if (told.length === 0) continue;
    const suspects = own.length > 0 ? own : reports.filter(({ check }) => !check.format);
    const shown = suspects.filter(({ failed, named }) => failed.length + named.length > 0);
    // mise names the task, which may be one that checks nothing.
    const task = /^\[([^\]:]+)/.exec(told.at(-1)!)?.[1];
    const isOthers = own.every(({ check }) => !check.task!.name.startsWith(task ?? ""));
    if (shown.length > 0) for (const report of shown) report.launcherFailed = true;
    else if (suspects.length > 0 && !(isOthers && /^(?:fmt|format)$/.test(task ?? ""))) {
      blame(suspects, told).launcherFailed = true;
    }
  }
  return reports;
}

/** The checks that may have printed in a format: the first of these that the line has. */
function ownersOf(format: Format, reports: Report[]): Report[] {
  const isOwn = ({ check }: Report): boolean => check.format === format;
  const isTaskOfKind = ({ check }: Report): boolean => !!check.task && check.kind === format.kind;
  const tests: ((report: Report) => boolean)[] = format.isPlainText
    ? [(report) => isOwn(report) || (format.kind === "test" && report.check.kind === "test")]
    : [
        (report) => isOwn(report) || isTaskOfKind(report),
        ({ check }) => !!check.format && check.format.failed === format.failed,
        ({ check }) => check.kind === format.kind,
        ({ check }) => !!check.task,
        ({ check }) => format.kind !== "test" && !!check.format,
        ({ check }) => !!check.isVague && check.kind === "script",
        ({ check }) => !!check.isVague,
      ];
  return tests.map((test) => reports.filter(test)).find((found) => found.length > 0) ?? [];
}

function sharingLines(reports: Report[]): Report[][] {
  const outputs = [...new Set(reports.map(({ lines }) => lines))];
  return outputs.map((lines) => reports.filter((report) => report.lines === lines));
}

/** The one that the lines name; or the last that is seen to start; or else the first. */
function blame(suspects: Report[], lines: string[]): Report {
  if (suspects.length === 1) return suspects[0]!;
  const text = lines.join("\n");
  const isNamed = ({ check: { task, scopes } }: Report): boolean =>
    task
      ? [`[${task.name}]`, `"${task.name}"`, `#${task.name}`].some((name) => text.includes(name))
      : scopes[0]?.targets.some(
          (path) => path.length > 2 && text.includes(path.replace("/*", "")),
        ) === true;
  return suspects.findLast(isNamed) ?? suspects.findLast((one) => one.hasStarted) ?? suspects[0]!;
}

/** Agents often `echo` a heading before each step. Then the lines between two are that step's. */
function between(step: Step, steps: Step[], lines: string[]): string[] {
  let [start, end] = [0, lines.length];
  for (const [at, other] of steps.entries()) {
    const text = echoedText(other);
    const found = text === undefined ? -1 : lines.indexOf(text, start);
    if (found < 0) continue;
    if (at < steps.indexOf(step)) start = found + 1;
    else {
      end = found;
      break;
    }
  }
  // Unless they were merged, what it wrote to stderr may come after all the headings.
  if (!step.mergesStderr || end - start === lines.length) return lines;
  return lines.slice(start, end);
}
