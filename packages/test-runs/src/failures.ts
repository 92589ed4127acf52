import { clip, oneLine } from "@x/text";
import { countOf, type Failure, type Format } from "./format.ts";
import type { Cause, Run } from "./run.ts";
import { hash, scrub, scrubName } from "./scrub.ts";
import { BANNER, LAUNCHERS } from "./tasks.ts";

const MAX_FAILURES = 500;
const DETAIL_LINES = 8;

/** A passing test's name may hold any words. */
const PASSING_TEST = /^\s*(?:\(pass\)|[✓✔]|ok\s|--- PASS|=== [A-Z]+ )|\b(?:PASSED|ok)$/;

export const NOT_STARTED =
  /: (?:command )?not found$|command not found: |is not recognized as an internal|Missing script|no test specified|Script not found|ERR_PNPM_NO_SCRIPT|Command ".*" not found|No rule to make target|no task .*found|does not contain recipe|^\S*python[\d.]*: (?:No module named|can't open file)|^\S*sh: .*(?:No such file or directory|Permission denied)|cd:.*(?:no such file|can't cd)|no such file or directory: \S+$|unrecognized arguments|unknown (?:option|flag)|flag provided but not defined|^ERROR: (?:file or directory )?not found|^\W*no tests? (?:ran|found|files found)(?!.*code 0)|^\W*\d+ deselected in|did not match any test files|directory not found$|does not contain main module|build constraints exclude all Go files|no Go files in |^no packages to test|context loading failed|None of the selected packages has/i;

const NO_SUCH_TEST =
  /^(?:\w+\.)*(\w+) \(unittest\.loader\._FailedTest.*(?:No module named '(?:\w+\.)*\1'|has no attribute '\1')|directory not found$|build constraints exclude all Go files/;

/** A relative import that is missing is the code's fault; a bare one is a package. */
const CAUSES: [Cause, RegExp][] = [
  [
    "missing-package",
    /No module named |Cannot find (?:module|package) ['"](?![./]|[@~]\/)|(?:Failed to|Can't|Could not) resolve (?:import |entry for package )?['"](?![./]|[@~]\/)|no required module provides|missing go\.sum entry|cannot load such file|Could not (?:resolve (?:all )?dependencies|find gem)|no matching package named|node_modules missing|error while loading shared libraries|Executable doesn't exist|executable file not found/,
  ],
  [
    "connection",
    /ECONNREFUSED|ECONNRESET|ENOTFOUND|EAI_AGAIN|ENETUNREACH|connection (?:refused|reset)|(?:could not|cannot|unable to|failed to) connect|no such host|name resolution|could not resolve host|network is unreachable/i,
  ],
  [
    "timeout",
    /\btimed out\b|ETIMEDOUT|deadline exceeded|timeout of \d+ ?ms exceeded|exceeded timeout|TimeoutError/i,
  ],
  [
    "system",
    /ENOSPC|EADDRINUSE|EACCES|EPERM\b|EMFILE|no space left|address already in use|permission denied|operation not permitted|out of memory|database is locked|parallel golangci-lint is running|too many open files/i,
  ],
];

type Described = Pick<Run, "failing" | "failedCount" | "fingerprint" | "message" | "cause">;

/** `formats` may all have something to say. The first that names a failure is used. */
export function describeFailure(
  formats: Format[],
  lines: string[],
  code: number | undefined,
): Described & { format: Format | undefined } {
  const rest = lines.filter((line) => !PASSING_TEST.test(line));
  const told = formats.map((format) => ({ format, found: format.failures(lines) }));
  const { format, found = [] } = told.find(({ found }) => found.length > 0) ?? told[0] ?? {};
  const failures = withDistinctNames(found.slice(0, MAX_FAILURES));
  const failedCount = Math.max(countOf(format?.failed, lines), found.length);
  const [first = { name: "", lines: likelyCause(rest) }] = failures;
  const details = ({ lines }: Failure): string => oneLine(lines.slice(0, DETAIL_LINES).join(" "));
  const described = failures.length > 0 ? failures : [first];
  const accounts = described.map((failure) => `${failure.name} ${scrub(details(failure))}`);
  const evidence = failures.length > 0 ? failures.flatMap(({ lines }) => lines) : rest.slice(-200);
  // Runners report a wrong path or label as one failure.
  const isNoTest =
    failures.length === 1 && evidence.some((line) => NO_SUCH_TEST.test(`${first.name} ${line}`));
  return {
    format,
    failing: failures.map(({ name }) => name).sort(),
    failedCount,
    fingerprint: hash([failedCount, ...accounts.sort()].join("\n")),
    message: clip([first.name, details(first)].filter(Boolean).join(": "), 240),
    cause: isNoTest ? "not-started" : causeOf(evidence, code, failedCount > 0),
  };
}

function causeOf(lines: string[], code: number | undefined, hasFailures: boolean): Cause {
  if (code === 124) return "timeout";
  const says = (pattern: RegExp): boolean => lines.some((line) => pattern.test(line));
  const hasRun = hasFailures || says(/^\w+Error: /);
  if (!hasRun && (code === 126 || code === 127 || says(NOT_STARTED))) return "not-started";
  return CAUSES.find(([, pattern]) => says(pattern))?.[0] ?? "code";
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

/** With no test named: the last exception, or the lines that speak of an error, or the last ones. */
function likelyCause(lines: string[]): string[] {
  const said = lines.filter(
    (line) =>
      line !== "" &&
      !/^\s+at |^npm (?:error|ERR!)|^Node\.js v|^\? +\t/.test(line) &&
      !BANNER.test(line) &&
      !LAUNCHERS.some(({ failed }) => failed?.test(line)),
  );
  const exception = said.findLast((line) => /^[\w.]*(?:Error|Exception)\b(?:$|:| \[)/.test(line));
  if (exception) return [exception];
  const errors = said.filter((line) => /error|fail|panic|assert|reproduced/i.test(line));
  return errors.length > 0 ? errors : said.slice(-DETAIL_LINES);
}
