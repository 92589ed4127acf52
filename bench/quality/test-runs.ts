// How well are real runs read?
// Usage: tsx bench/quality/test-runs.ts [--misses] CLONE...
import { parseArgs } from "node:util";
import { type FinishedCommand, type Run, readRuns } from "@x/test-runs";
import { section } from "../lib/report.ts";
import { readTranscripts } from "../lib/transcripts/read.ts";
import type { Shell } from "../lib/transcripts/steps.ts";

// What counts as a run is decided here, so that the reader cannot choose its own exam.
const START = String.raw`(?:^|[;&|(\n]|\bdo |\bthen | -- )\s*(?:\w+=\S* |time |timeout \S+ |npx |bunx |uv run (?:--\S+ (?:[^-\s]\S* )??)*|pnpm exec |\S*python[\d.]* (?:-m )?)*(?:\S*/)?`;
const TASK = String.raw`(?:npm|pnpm|yarn|bun|mise|make|just|turbo)(?: run| -\S+| --filter \S+)*`;
const commandOf = (pattern: string): RegExp => new RegExp(`${START}(?:${pattern})(?![\\w./-])`);
const TEST = commandOf(
  String.raw`(?:go|cargo|deno|playwright|manage\.py) test|(?:pnpm )?(?:vitest|jest|mocha)|pytest|unittest|runtests\.py|bin/test|node --test|${TASK} test(?::[\w:-]+)?`,
);
const OTHER_CHECK = commandOf(
  String.raw`go (?:build|vet)|tsc|eslint|(?:pnpm )?biome|golangci-lint run|ruff check|mypy|${TASK} (?:lint|typecheck|check-types|check|build)(?::[\w:-]+)?`,
);
const SCRIPT = /(?:^|[;&\n])\s*(?:\w+=\S* )*(?:python[\d.]*|node|bun) \S+\.(?:py|[cm]?[jt]s)\b/;
const ASKS = / --?(?:help|version|list|collect-only)\b|go test.* -c\b/;
/** One command, perhaps after a `cd`: its exit code is its own. */
const UNPIPED = /^(?:(?:cd|export|source) [^;&|\n]+(?:&&|\n)\s*)*[^;&|>\n]+?(?: 2>&1)?$/;
/** Marks of a failure. A passing run may print one too, in a test's name or in its own log. */
const MARKS = {
  "a traceback": /^Traceback \(most recent/m,
  "FAIL at a line's start": /^\s*--- FAIL|^FAIL(?:ED)?\b/m,
  "a count of failures": /\b[1-9]\d* (?:failed|failing|fail)\b/,
  "a type error or ELIFECYCLE": /error TS\d|ELIFECYCLE/,
};

const { values, positionals } = parseArgs({
  options: { misses: { type: "boolean" } },
  allowPositionals: true,
});

/** Without here-documents and quoted text, which only mention commands. */
function bare({ command }: Shell): string {
  return command
    .replace(/<<-? ?["']?(\w+)["']?[\s\S]*?(?:\n\1\b|$)/g, "")
    .replace(/"(?:[^"\\]|\\.)*"|'[^']*'/g, "_")
    .replace(/^\s*#.*/gm, "")
    .trim();
}

function asItRan({ command, output, exitCode, durationMs }: Shell): FinishedCommand {
  return { command, output, exitCode, durationMs };
}

/** A client tells the hooks of a background run's end later, with its exit code and its output. */
function asItEnded(shell: Shell): FinishedCommand {
  if (!shell.ended) return asItRan(shell);
  const { exitCode, output } = shell.ended;
  return { command: shell.command, exitCode, output: output ?? "", cut: output === undefined };
}

function piped(shell: Shell): FinishedCommand {
  return {
    ...asItRan(shell),
    command: `${shell.command.trim().replace(/ 2>&1$/, "")} 2>&1 | tail -20`,
    output: shell.output.replace(/\n$/, "").split("\n").slice(-20).join("\n"),
    exitCode: 0,
  };
}

/** Of a whole line: any failure, or else whether the runs that `wanted` picks all passed. */
function outcomeOf(finished: FinishedCommand, wanted = (_: Run) => true): Run["outcome"] {
  const runs = readRuns(finished);
  const own = runs.filter(wanted);
  // With none of its own, a failure before them may have kept them from starting.
  if ((own.length > 0 ? own : runs).some(({ outcome }) => outcome === "failed")) return "failed";
  return own.length > 0 && own.every(({ outcome }) => outcome === "passed") ? "passed" : "unknown";
}

function share(what: string, all: Shell[], counts: (shell: Shell) => boolean, isGood = true): void {
  const counted = all.filter(counts);
  const percent = ((100 * counted.length) / all.length).toFixed(1);
  if (all.length === 0) return;
  console.log(`${what.padEnd(62)} ${percent.padStart(5)}%  ${counted.length} of ${all.length}`);
  if (!values.misses) return;
  for (const { command, output, exitCode } of all.filter(
    (one) => counted.includes(one) !== isGood,
  )) {
    console.log(JSON.stringify({ what, exitCode, command, output }));
  }
}

function measure(title: string, shells: Shell[]): void {
  section(title);
  const running = (pattern: RegExp): Shell[] =>
    shells.filter((shell) => pattern.test(bare(shell)) && !ASKS.test(bare(shell)));
  const [tests, checks, scripts] = [running(TEST), running(OTHER_CHECK), running(SCRIPT)];
  const ended = (all: Shell[]): Shell[] => all.filter(({ exitCode }) => exitCode !== undefined);
  const labelled = (all: Shell[]): Shell[] =>
    ended(all).filter((one) => UNPIPED.test(bare(one)) && !one.command.includes("<<"));
  const failures = (all: Shell[]): Shell[] =>
    labelled(all).filter(({ exitCode }) => exitCode !== 0);
  const isTest = ({ kind }: Run): boolean => kind === "test";
  const isOther = ({ kind }: Run): boolean => kind !== "test" && kind !== "script";
  const hasVerdict =
    (wanted: typeof isTest, read = asItEnded) =>
    (shell: Shell) =>
      outcomeOf(read(shell), wanted) !== "unknown";
  const isRight = (shell: Shell): boolean =>
    outcomeOf(piped(shell)) === (shell.exitCode === 0 ? "passed" : "failed");
  const passes = (shell: Shell): boolean => outcomeOf(piped(shell)) === "passed";

  share("Test runs that get a verdict", tests, hasVerdict(isTest));
  share("  if no background run's end is told", tests, hasVerdict(isTest, asItRan));
  share("  of those that ended within their call", ended(tests), hasVerdict(isTest));
  share(
    "  of those whose exit code and output the transcript has",
    tests.filter(({ exitCode, ended }) => exitCode !== undefined || ended?.output !== undefined),
    hasVerdict(isTest),
  );
  share("Type checks, lints and builds that get one", checks, hasVerdict(isOther));
  share("Test runs cut to tail -20, code hidden, judged rightly", labelled(tests), isRight);
  share(
    "  of those whose last lines the transcript has",
    labelled(tests).filter(({ lacksEnd }) => !lacksEnd),
    isRight,
  );
  share("  of those that failed", failures(tests), isRight);
  share("Other checks, likewise", labelled(checks), isRight);
  const all = [...new Set([...tests, ...checks, ...scripts])];
  share("Failures of any kind, so cut, read as passes", failures(all), passes, false);
  share(
    "Passes of tests and checks, so cut, read as failures",
    labelled([...tests, ...checks]).filter(({ exitCode }) => exitCode === 0),
    (shell) => outcomeOf(piped(shell)) === "failed",
    false,
  );
  // An unpiped check with exit code 0 has passed, so those show how often a mark means nothing.
  const passing = new Set(labelled([...tests, ...checks]));
  for (const [name, mark] of Object.entries(MARKS)) {
    const marked = all.filter(({ exitCode, output }) => exitCode === 0 && mark.test(output));
    share(
      `Pipes and scripts with ${name}, read as passes`,
      marked.filter((shell) => !passing.has(shell)),
      (shell) => outcomeOf(asItRan(shell)) === "passed",
      false,
    );
    const harmless = marked.filter((shell) => passing.has(shell)).length;
    if (harmless > 0) console.log(`  runs known to have passed that print one: ${harmless}`);
  }
}

const groups = { "People's sessions": [] as Shell[], "SWE-bench runs": [] as Shell[] };
for (const path of positionals) {
  for (const session of readTranscripts(path)) {
    const shells = session.steps.filter((step) => step.kind === "shell");
    groups[session.isBenchmark ? "SWE-bench runs" : "People's sessions"].push(...shells);
  }
}
for (const [title, shells] of Object.entries(groups)) if (shells.length > 0) measure(title, shells);
