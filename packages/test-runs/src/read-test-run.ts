import { redact } from "@x/store/redact";
import { clip, oneLine } from "@x/store/text";
import { type CommandLine, readCommand } from "./command.ts";
import type { Failure, Format } from "./format.ts";
import { cargoTest, goTest } from "./formats/compiled.ts";
import { jest, mocha, nodeTest, tsc, vitest } from "./formats/javascript.ts";
import { junit, tap, unfoldJunit } from "./formats/protocols.ts";
import { pytest, unittest } from "./formats/python.ts";
import { hash, scrub, scrubName } from "./scrub.ts";

export interface FinishedCommand {
  command: string;
  /** stdout and stderr, with or without colour. */
  output: string;
  exitCode?: number | undefined;
  /** The caller knows that it ran tests, so its exit code counts whatever it is called. */
  isTest?: boolean;
}

/** All of its text is redacted. */
export interface TestRun {
  outcome: "passed" | "failed" | "unknown";
  runner?: string;
  /** The failing tests that the output names, sorted. */
  failing: string[];
  /** How many fail. More than `failing` names if the output was cut. */
  failedCount: number;
  /** Equal for two runs that fail alike, wherever and whenever they ran. Empty unless failed. */
  fingerprint: string;
  /** The first failure, in one line. Empty unless failed. */
  message: string;
  /** Equal for two ways of typing one run. */
  commandKey: string;
}

const FORMATS = [
  vitest,
  jest,
  mocha,
  nodeTest,
  pytest,
  goTest,
  cargoTest,
  tap,
  junit,
  tsc,
  unittest,
];

/** Of longer output we read both ends, where runners put their failures and their summary. */
const MAX_OUTPUT_LENGTH = 2_000_000;
const MAX_LINE_LENGTH = 600;
const MAX_FAILURES = 500;
const DETAIL_LINES = 8;

/** Could not start, was interrupted or was killed: nothing is known about the code. */
const NO_VERDICT_CODES = [126, 127, 130, 137, 143];
const NOTHING_RAN =
  /^\W{0,80}no tests? (?:ran|found|files found)|\[no test(?: files|s to run)\]|^ *0 passing|^Ran 0 tests|^running 0 tests|^[ℹ#] pass +0|Missing script|no test specified|\d+ (?:skipped|deselected)/i;

/** npm, pnpm, yarn, turbo and make tell of a bad exit code, even where a pipe or a client hides it. */
const LAUNCHER_FAILED =
  /^npm (?:error|ERR!) Lifecycle script|^\s*(?:ELIFECYCLE|ERR_PNPM_RECURSIVE_\w*FAIL|ERROR +run failed)\b|^error Command failed with exit code|^make\S*: \*\*\* .*Error \d+$/;

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with one
const COLOUR = /\x1b(?:\[[\d;?]{0,40}[A-Za-z]|\(B|\]8;[^\x07\x1b]{0,500}(?:\x07|\x1b\\))/g;
/** turbo and pnpm put the package and the task before each line. */
const TASK_PREFIX = /^[@\w/.-]{1,80}[: ](?:test|typecheck|check)[\w:-]{0,30}:(?: |$)/;

/** Never throws. What the runner's summary says beats exit code 0, which a pipe may have made. */
export function readTestRun({ command, output, exitCode, isTest }: FinishedCommand): TestRun {
  const line = readCommand(command);
  const lines = linesOf(output);
  const commandKey = clip(redact(line.key), 500);
  const shows = (pattern: RegExp | undefined): boolean =>
    !!pattern && lines.some((text) => pattern.test(text));
  const failed = (format: Format | undefined): TestRun => ({
    ...describeFailures(format, lines),
    commandKey,
  });
  const ended = (outcome: "passed" | "unknown", runner?: string): TestRun => ({
    outcome,
    ...(runner && { runner }),
    failing: [],
    failedCount: 0,
    fingerprint: "",
    message: "",
    commandKey,
  });

  const ownCode =
    (line.keepsExitCode ? exitCode : undefined) ?? (shows(LAUNCHER_FAILED) ? 1 : undefined);
  const passing = FORMATS.find(
    (format) => shows(format.passed) && isConclusive(format, line, lines),
  );
  const verdict = !ownCode && line.runCount === 1 ? passing : undefined;
  const failing = FORMATS.find(
    (format) => shows(format.failed) && !(verdict && wasOnlyLogged(format, verdict, lines)),
  );
  if (failing) return failed(failing);
  if (exitCode !== undefined && NO_VERDICT_CODES.includes(exitCode)) return ended("unknown");

  // A pass with a bad exit code failed at something else, such as a coverage threshold.
  if (passing) return ownCode ? failed(undefined) : ended("passed", passing.runner);

  // No summary: the output was cut, or the runner is one that we do not know.
  const named = ownCode !== 0 && FORMATS.find((format) => format.failures(lines).length > 0);
  if (named) return failed(named);
  if (ownCode === undefined && isCleanTypeCheck(line, lines)) return ended("passed", tsc.runner);
  const ranTests = (isTest || line.runsTests) && !shows(NOTHING_RAN);
  if (!ranTests || ownCode === undefined) return ended("unknown");
  return ownCode === 0 ? ended("passed") : failed(undefined);
}

/** A passing test may print `FAIL` or `not ok`: another runner's words, with no count of failures. */
function wasOnlyLogged(format: Format, passing: Format, lines: string[]): boolean {
  const summary = lines.findLastIndex((text) => passing.passed!.test(text));
  return (
    format !== passing &&
    lines.every((text, at) => {
      const failure = format.failed.exec(text);
      return !failure || (at < summary && !failure.groups?.count);
    })
  );
}

/** tsc passes in silence, and `tsc | head` has no exit code. A script's banner may name it. */
function isCleanTypeCheck(line: CommandLine, lines: string[]): boolean {
  const said = lines.filter((text) => text !== "");
  return (
    line.runsTests &&
    !line.divertsOutput &&
    lines.length < line.cutAtLines &&
    said.every((text) => text.startsWith("> ")) &&
    /\btsc(?: [^&]*)?$/.test(said.at(-1) ?? line.key)
  );
}

function isConclusive(format: Format, line: CommandLine, lines: string[]): boolean {
  if (format.summarisesInParts && lines.length >= line.cutAtLines) return false;
  // A bare "OK" could come from anything.
  return format !== unittest || lines.some((text) => /^Ran [1-9]\d* tests? in /.test(text));
}

function linesOf(output: string): string[] {
  const half = MAX_OUTPUT_LENGTH / 2;
  const ends =
    output.length > MAX_OUTPUT_LENGTH ? `${output.slice(0, half)}\n${output.slice(-half)}` : output;
  return redact(unfoldJunit(ends.replace(COLOUR, "")))
    .split(/\r\n?|\n/)
    .map((line) => line.slice(0, MAX_LINE_LENGTH).replace(TASK_PREFIX, "").trimEnd());
}

function describeFailures(
  format: Format | undefined,
  lines: string[],
): Omit<TestRun, "commandKey"> {
  const found = format?.failures(lines) ?? [];
  const failures = withDistinctNames(found.slice(0, MAX_FAILURES));
  const counted = lines.reduce(
    (sum, line) => sum + Number(format?.failed.exec(line)?.groups?.count ?? 0),
    0,
  );
  const failedCount = Math.max(counted, found.length);
  const [first = { name: "", lines: likelyCause(lines) }] = failures;
  const details = ({ lines }: Failure): string => oneLine(lines.slice(0, DETAIL_LINES).join(" "));
  const accounts = (failures.length > 0 ? failures : [first]).map(
    (failure) => `${failure.name} ${scrub(details(failure))}`,
  );
  return {
    outcome: "failed",
    ...(format && { runner: format.runner }),
    failing: failures.map(({ name }) => name).sort(),
    failedCount,
    fingerprint: hash([failedCount, ...accounts.sort()].join("\n")),
    message: clip([first.name, details(first)].filter(Boolean).join(": "), 240),
  };
}

/** Two type errors in one file are two failures, so a repeated name gets a number. */
function withDistinctNames(failures: Failure[]): Failure[] {
  const seen = new Map<string, number>();
  return failures.map(({ name: raw, lines }) => {
    const name = clip(scrubName(raw), 200);
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return { name: count > 1 ? `${name} (${count})` : name, lines };
  });
}

/** With no test named: the lines that speak of an error, or else the last ones. */
function likelyCause(lines: string[]): string[] {
  const said = lines.filter(
    (line) => line !== "" && !/^\s+at |^npm (?:error|ERR!)|^> |^Node\.js v/.test(line),
  );
  const errors = said.filter((line) => /error|fail|panic|assert/i.test(line));
  return errors.length > 0 ? errors : said.slice(-DETAIL_LINES);
}
