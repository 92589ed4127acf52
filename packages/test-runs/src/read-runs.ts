import { redact } from "@x/secrets/redact";
import { clip } from "@x/text";
import { type Check, checkOf } from "./checks.ts";
import { chainAfter, echoedText, exitCodeOf, gatesOf } from "./exit-code.ts";
import { describeFailure } from "./failures.ts";
import { countOf, type Format, shows } from "./format.ts";
import { type Case, judge } from "./judge.ts";
import { linesOf } from "./output.ts";
import { joinPath } from "./paths.ts";
import { type Report, reportsOf } from "./reports.ts";
import type { FinishedCommand, Run, RunKind, Scope } from "./run.ts";
import { hash } from "./scrub.ts";
import { filesWrittenBy, gitCommand, runsNoCode, textOf } from "./shell/effects.ts";
import { type Step, stepsOf } from "./shell/steps.ts";
import { startOf } from "./tasks.ts";
import { viewOf } from "./view.ts";

const MAX_CHECKS = 20;
const MAX_COMMAND_LENGTH = 300;
const SWAPS_FILES =
  /^(?:stash(?! list| show)|checkout(?! -b)|switch(?! -c)|restore|reset|bisect)\b/;
const WHOLE_SUITE =
  /^(?:tests?|lint|typecheck|type-check|check-types|build|check|verify|ci)(?:[:-](?:all|ci|full|run))?$/;

/** The checks and scripts of one command line, in order. Never throws. */
export function readRuns(finished: FinishedCommand): Run[] {
  const steps = stepsOf(redact(finished.command), joinPath(".", finished.folder ?? "."));
  const checks = checksOf(steps, finished.isTest);
  if (checks.length === 0) return [];

  const lines = linesOf(finished.output);
  const views = new Map(checks.map((check) => [check, viewOf(check.step, steps, finished)]));
  const seen = reportsOf(
    checks.filter((check) => !views.get(check)!.isBlind),
    steps,
    lines,
  );
  const reports = checks
    .map(
      (check) => seen.find((report) => report.check === check) ?? reportsOf([check], steps, [])[0]!,
    )
    .filter((report) => kindOf(report) !== undefined);
  const started = new Set(reports.filter((one) => one.hasStarted).map(({ check }) => check.step));
  const echoes = steps.flatMap((step) => echoedText(step) ?? []);

  const runs: Run[] = [];
  const skipped = new Set<Step>();
  for (const report of reports) {
    const { step } = report.check;
    if (skipped.has(step)) continue;
    const inner = toolsOfTask(report);
    const run = runOf(inner, {
      report,
      kind: kindOf(report)!,
      view: views.get(report.check)!,
      code: exitCodeOf(step, { steps, lines, exitCode: finished.exitCode, started }),
      tools: report.check.task ? inner.map((check) => check?.format) : [report.check.format],
      finished,
      ranInSilence:
        report.lines.every((line) => line === "" || echoes.includes(line)) &&
        gatesOf(step, steps).every((gate) => checks.some((one) => one.kind && one.step === gate)),
      isFollowed: reports.slice(reports.indexOf(report) + 1).some((later) => later.hasStarted),
      isAlone: reports.every((other) => other === report || other.lines !== report.lines),
    });
    const sawOtherFiles = isBetweenMoves(step, steps) || isBetweenWrites(step, steps);
    runs.push(sawOtherFiles ? { ...run, sawOtherFiles } : run);
    if (run.outcome === "failed" && step.filters.length === 0) {
      for (const later of chainAfter(step, steps).chain)
        if (!started.has(later)) skipped.add(later);
    }
  }
  return runs;
}

function checksOf(steps: Step[], isTest = false): Check[] {
  const checks = steps.flatMap((step) => checkOf(step) ?? []).slice(0, MAX_CHECKS);
  if (!isTest || checks.some(({ format, task }) => format || task)) return checks;
  const step = steps.findLast((one) => !runsNoCode(one)) ?? steps.at(-1);
  const last = checks.at(-1) ?? (step && { step, command: textOf(step), scopes: [] });
  return last ? [{ ...last, kind: "test", isVague: false }] : [];
}

/** A vague name, a script or an unknown program is what its output shows it to be. */
function kindOf({ check, lines, failed, passed }: Report): RunKind | undefined {
  if (!check.isVague) return check.kind;
  const proven = passed.filter(({ proof }) => !proof || shows(proof, lines));
  const kinds = [...failed, ...proven].map(({ kind }) => kind);
  if (kinds.includes("test")) return "test";
  return check.task && check.kind !== "test" ? (kinds.find(Boolean) ?? check.kind) : check.kind;
}

/** What a task's banner says that it runs. A step that is no known tool has no format. */
function toolsOfTask({ check: { task }, lines }: Report): (Check | undefined)[] {
  if (!task) return [];
  const script = startOf(task.name, lines)?.script ?? /^\$ (.*)/.exec(lines[0] ?? "")?.[1];
  // mise prints only the start of a long script.
  return !script || script.endsWith("…") ? [] : stepsOf(script).map(checkOf);
}

function runOf(inner: (Check | undefined)[], facts: Case): Run {
  const { report, code } = facts;
  const { check, lines } = report;
  const { outcome, formats } = judge(facts);
  const ownFirst = formats.toSorted(
    (a, b) => Number(b === check.format) - Number(a === check.format),
  );
  const { format, ...failure } =
    outcome === "failed"
      ? describeFailure(ownFirst, lines, code)
      : { format: ownFirst[0], failing: [], failedCount: 0, fingerprint: "", message: "" };
  // The last lines of a cut output may be those of a test that passed.
  const isUnexplained =
    failure.failing.length === 0 && !/error|fail|panic|exception/i.test(failure.message);
  if (outcome === "failed" && facts.finished.cut && isUnexplained) {
    failure.message = "The output was cut before it said what failed";
  }
  const runner = (check.format?.isPlainText ? format : (check.format ?? format))?.runner;
  const passedCount = countOf(format?.passed, lines) || countOf(format?.proof, lines);
  const { command } = check;
  return {
    kind: facts.kind,
    outcome,
    command:
      command.length > MAX_COMMAND_LENGTH
        ? `${clip(command, MAX_COMMAND_LENGTH - 20)} #${hash(command)}`
        : command,
    folder: check.step.folder,
    ...(runner && { runner }),
    ...failure,
    ...(outcome === "passed" && passedCount > 0 && { passedCount }),
    scopes: scopesOf(check, inner, report.passed),
  };
}

/** A task also takes in what its banner names, and at least what its name and its output suggest. */
function scopesOf(check: Check, inner: (Check | undefined)[], passed: Format[]): Scope[] {
  const [own] = check.scopes;
  if (!check.task || !own) return check.scopes;
  const { packages } = check.step;
  const named = inner.flatMap((one) =>
    (one?.step.folder === "." ? one.scopes : []).map((scope) => ({
      ...scope,
      filters: [...scope.filters, ...packages],
      // A task of several steps checks more than any one of them.
      ...(inner.length > 1 && { atLeast: true as const }),
    })),
  );
  if (inner.some((one) => one?.format) || !WHOLE_SUITE.test(check.task.name))
    return [own, ...named];
  const tools = passed.flatMap(({ kind, runner, includes = [] }) =>
    kind ? [runner, ...includes] : [own.tool],
  );
  const guessed = tools.map((tool): Scope => ({ ...own, tool, targets: ["."], atLeast: true }));
  return [...check.scopes, ...named, ...guessed];
}

/**
 * Whether a step ran on other files than the line leaves behind: after a `git stash`, or between
 * two git commands that swap the files.
 */
function isBetweenMoves(step: Step, steps: Step[]): boolean {
  const moves = steps.map((one) => SWAPS_FILES.exec(gitCommand(one) ?? "")?.input);
  const before = moves.slice(0, steps.indexOf(step)).findLast(Boolean);
  if (before === undefined || /^stash (?:pop|apply)/.test(before)) return false;
  return before.startsWith("stash") || moves.slice(steps.indexOf(step)).some(Boolean);
}

/** A file is changed for the run and then put back, as when an agent proves that its test can fail. */
function isBetweenWrites(step: Step, steps: Step[]): boolean {
  const written = (one: Step): string[] =>
    /^(?:rm|touch|tee) /.test(textOf(one)) ? [] : (filesWrittenBy(one) ?? []);
  const at = steps.indexOf(step);
  const changed = new Set(steps.slice(0, at).flatMap(written));
  const putsBack = (later: Step): boolean =>
    SWAPS_FILES.test(gitCommand(later) ?? "") || written(later).some((path) => changed.has(path));
  return changed.size > 0 && steps.slice(at + 1).some(putsBack);
}
