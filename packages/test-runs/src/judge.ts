import { NOT_STARTED } from "./failures.ts";
import { type Format, shows } from "./format.ts";
import type { Report } from "./reports.ts";
import type { FinishedCommand, Run, RunKind } from "./run.ts";
import { textOf } from "./shell/effects.ts";
import { BANNER } from "./tasks.ts";
import type { View } from "./view.ts";

export interface Case {
  report: Report;
  kind: RunKind;
  view: View;
  /** The check's own exit code. */
  code: number | undefined;
  /** The tools that the check is known to start. */
  tools: (Format | undefined)[];
  finished: FinishedCommand;
  /** No other check's output is among its lines. */
  isAlone: boolean;
  /** A later check of the line is seen to start. */
  isFollowed: boolean;
  /** Nothing was printed but the line's own `echo`s, and nothing could have skipped it unseen. */
  ranInSilence: boolean;
}

export interface Judgement {
  outcome: Run["outcome"];
  /** The formats that describe it, best first. */
  formats: Format[];
}

/** Interrupted, killed, or cut off by a closed pipe: nothing is known about the code. */
const STOPPED_CODES = [-1, 129, 130, 137, 141, 143];
const NOTHING_RAN =
  /^\W{0,80}no tests? (?:ran|found|files found|were found)|\[no test(?: files|s to run)\]|^ *0 (?:passing|pass$|examples|runs,|tests,)|^Ran 0 tests|^running 0 tests|^[ℹ#] pass +0|^No (?:tests executed|projects matched|tasks were executed)|^ *Tasks: +0 successful|^(?:=+ )?\d+ (?:skipped|deselected)|^ *Tests {2}\d+ skipped/i;
const CRASH =
  /^Traceback \(most recent|^(?:Uncaught )?[\w.]*(?:Error|Exception)(?: \[\w+\])?: |^(?:panic|fatal error): |^Exception in thread|^thread '.*' panicked|Segmentation fault|^PHP Fatal error|^Node\.js v\d|^\S+:\d+:in .*\(\w*Error\)$|: command not found$|: No such file or directory$|: No module named /;
/** After a summary of passes, these show that something else went wrong. */
const TROUBLE =
  /^\W{0,8}(?:errors?|fail(?:ed|ure)?|fatal|panic|killed|terminated|aborted)\b(?!:? +0\b)|^npm (?:error|ERR!)|^ *[✖✗×✘❌]|\b[1-9]\d* (?:errors?|failed|failures?)\b|\berror:/i;
const STACK_FRAME = /^\s+at .*:\d+:\d+\)?$/;
const SCRIPT_FAILED =
  /^\W{0,8}(?:FAIL(?:ED|URE)?\b(?! as expected|: 0)|(?:Test|Assertion) (?:failed|FAILED)|(?:Issue|ISSUE|Bug|BUG) (?:[rR]eproduced|REPRODUCED))/;
const SCRIPT_DOUBT =
  /fail|error|exception|reproduc|\bbug\b|mismatch|incorrect|unexpected|wrong|[✗❌]/i;

export function judge(facts: Case): Judgement {
  const { report, kind, code, finished } = facts;
  const { check, lines } = report;
  const ended = (outcome: Run["outcome"], formats: Format[] = []): Judgement => ({
    outcome,
    formats,
  });

  // What a summary says beats exit code 0, which a pipe inside a script may have made.
  const failed = report.failed.filter((format) => code || !wasOnlyLogged(format, facts));
  if (failed.length > 0) return ended("failed", [...failed, ...report.named]);
  if (finished.interrupted || STOPPED_CODES.includes(code ?? finished.exitCode ?? 0)) {
    return ended("unknown");
  }
  // A pass with a bad exit code failed at something else, such as a coverage threshold.
  if (code || (code === undefined && report.launcherFailed)) return ended("failed", report.named);

  const passed = report.passed.filter((format) => (format.kind ?? kind) === kind);
  if (kind === "script") return ended(judgeScript(facts));
  if (code === 0) {
    const hasTests = passed.some((format) => format.kind === "test");
    if (hasTests || kind !== "test") return ended("passed", passed);
    // A script of the project's own may print its failure, and exit with 0.
    const isDoubted =
      check.format?.isPlainText && (shows(CRASH, lines) || shows(SCRIPT_FAILED, lines));
    return ended(isDoubted || shows(NOTHING_RAN, lines) ? "unknown" : "passed", passed);
  }

  // A task's last step may be of another kind, as a linter after the tests.
  const lastWords =
    check.task && passed.length === 0 && !shows(NOTHING_RAN, lines) ? report.passed : passed;
  if (lastWords.some((format) => proves(format, facts))) return ended("passed", passed);
  if (report.named.length > 0) return ended("failed", report.named);
  if (isQuietPass(facts) || isFilteredPass(facts)) return ended("passed", passed);
  return ended(passed.length === 0 && endsInFailure(facts) ? "failed" : "unknown");
}

/** With no summary in sight: it crashed, never started, or `tail` left only a failure's stack. */
function endsInFailure({ report: { check, lines }, view, isAlone }: Case): boolean {
  if (!isAlone || !view.seesEnd) return false;
  // A known tool would have ended in its summary. A task's last words, or grep's, may be anything.
  const lacksSummary = check.format?.passed && view.seesEveryLine;
  const signs = [CRASH, NOT_STARTED, ...(lacksSummary ? [TROUBLE, STACK_FRAME] : [])];
  return signs.some((sign) => shows(sign, lines.slice(-12)));
}

/** A passing test may print `FAIL` or `not ok`: another tool's words, with no count of failures. */
function wasOnlyLogged(format: Format, { report: { check, lines, passed }, code }: Case): boolean {
  if (format === check.format) return false;
  if (code === 0 && format.kind !== check.kind && !(check.isVague && format.kind === "test")) {
    return true;
  }
  const summary = lines.findLastIndex((line) =>
    passed.some((other) => other.kind === "test" && !other.isPlainText && other.passed!.test(line)),
  );
  return lines.every((line, at) => {
    const failure = format.failed!.exec(line);
    return !failure || (at < summary && (format.isPlainText || !failure.groups?.count));
  });
}

function judgeScript({ report: { lines }, view, code, isAlone }: Case): Run["outcome"] {
  if (isAlone && (shows(CRASH, lines) || shows(SCRIPT_FAILED, lines))) return "failed";
  return code === 0 && !view.isBlind && !shows(SCRIPT_DOUBT, lines) ? "passed" : "unknown";
}

/** With the exit code hidden: does this format's summary of passes speak for the whole run? */
function proves(format: Format, { report: { check, lines }, view }: Case): boolean {
  if (format.proof && !shows(format.proof, lines)) return false;
  if (format.countsErrorsApart && !view.seesErrors) return false;
  // A task may go on to other tools or packages.
  if ((format.summarisesInParts || format !== check.format) && !view.seesEnd) return false;
  // npm goes on after a workspace fails, and does not come back to it.
  const hasNoLastWord = [format.hasNoLastWord, /^npm .*(?:-ws|--workspaces)/];
  if (!view.seesStart && hasNoLastWord.some((one) => one?.test(textOf(check.step)))) return false;
  const rest = lines.slice(lines.findLastIndex((line) => format.passed!.test(line)) + 1);
  return !shows(TROUBLE, rest) && !shows(CRASH, rest);
}

/** No news is good news from a tool that passes in silence, or a launcher that tells of failures. */
function isQuietPass({
  report: { check, lines, passed, hasStarted },
  view,
  tools,
  finished,
  isFollowed,
}: Case): boolean {
  if (!view.seesEveryLine || shows(NOT_STARTED, lines.slice(-5))) return false;
  const isSilent = tools.length > 0 && tools.every((tool) => tool?.passesInSilence);
  // `tsc | head; vitest run`: it has ended, and an error would have come first.
  if (isSilent && isFollowed && check.step.limitMs === undefined) {
    return ![TROUBLE, CRASH, NOT_STARTED].some((sign) => shows(sign, lines));
  }
  if (!view.seesEnd) return false;
  if (isSilent && lines.every((line) => line === "" || BANNER.test(line))) {
    // With no exit code and no output, it may still be running.
    return lines.length > 0 ? !finished.exitCode : view.seesStart && finished.exitCode === 0;
  }
  return (
    !!check.task?.launcher.alwaysTells &&
    !/ (?:-s|--silent|-i|--no-bail)(?: |$)/.test(textOf(check.step)) &&
    finished.exitCode === 0 &&
    lines.length > 0 &&
    // After a summary of passes, an error that the launcher does not repeat was only logged.
    // Before any task starts, it may be the launcher's own, in words that we do not know.
    (passed.length > 0 || !shows(TROUBLE, hasStarted ? lines.slice(-1) : lines)) &&
    !shows(CRASH, lines.slice(-5)) &&
    !(check.kind === "test" && shows(NOTHING_RAN, lines))
  );
}

/** `go test ./... | grep -v ^ok`: the agent asked for nothing but failures, and there are none. */
function isFilteredPass({ report: { check, lines }, view, finished, ranInSilence }: Case): boolean {
  const filler = check.format?.filler;
  if (!filler || !view.hidesOnlyPasses || !view.seesEnd) return false;
  // A name that no test has gives the same lines, and with no exit code it may still be running.
  if (check.scopes[0]?.filters.length || finished.exitCode === undefined) return false;
  // Filler shows that it ran. Without any, another line may be why it did not.
  return shows(filler, lines) ? !shows(TROUBLE, lines) && !shows(CRASH, lines) : ranInSilence;
}
