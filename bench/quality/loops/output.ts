// Turns a trace's runs into output in the layout of real runners, so that the benchmark covers the
// reading of that output too.

import type { FinishedCommand } from "@x/test-runs";

const ERRORS: Record<string, (variant: string) => string> = {
  v: (got) => `AssertionError: expected ${got} to be 5`,
  d: (got) => `AssertionError: expected [ ${got}, 0 ] to deeply equal [ 0, 1 ]`,
  s: (got) => `Error: Snapshot mismatched: received <h${got}>Cart</h${got}>`,
  t: (seconds) => `Error: Test timed out in ${seconds}000ms.`,
  u: () => "TypeError: Cannot read properties of undefined (reading 'total')",
  f: () => "TypeError: cart.total is not a function",
  r: () => "ReferenceError: total is not defined",
  m: () => "Error: Cannot find module 'prices'",
  n: () => "Error: not implemented",
  c: () => "Error: connect ECONNREFUSED",
};

const SYNTAX_ERRORS = [
  "unexpected }, expecting expression",
  "import statement outside a module",
  "missing ) after argument list",
  "duplicate declaration of total",
  "unterminated string",
];

type Failing = [test: string, error: string][];

interface Runner {
  command: string;
  passed: string;
  failed(failing: Failing): string;
  broken(error: string): string;
  /** How many lines its summary takes. */
  summaryLines: number;
}

const vitest: Runner = {
  command: "npx vitest run",
  passed: " Test Files  1 passed (1)\n      Tests  30 passed (30)",
  failed: (failing) =>
    [
      ...failing.map(
        ([test, error]) => ` FAIL  cart.test.js > case ${test}\n${error}\n ❯ cart.test.js:3:51\n`,
      ),
      " Test Files  1 failed (1)",
      `      Tests  ${failing.length} failed | ${30 - failing.length} passed (30)`,
    ].join("\n"),
  broken: (error) =>
    ` FAIL  cart.test.js [ cart.test.js ]\nSyntaxError: ${error}\n\n Test Files  1 failed (1)\n      Tests  no tests`,
  summaryLines: 2,
};

const pytest: Runner = {
  command: "pytest",
  passed: "===== 30 passed in 0.01s =====",
  failed: (failing) =>
    [
      "===== FAILURES =====",
      ...failing.map(
        ([test, error]) => `_____ test_${test} _____\n\nE       ${error}\n\ntest_cart.py:7: Error`,
      ),
      "===== short test summary info =====",
      ...failing.map(([test, error]) => `FAILED test_cart.py::test_${test} - ${error}`),
      `===== ${failing.length} failed, ${30 - failing.length} passed in 0.01s =====`,
    ].join("\n"),
  broken: (error) =>
    `===== ERRORS =====\n_____ ERROR collecting test_cart.py _____\nE   SyntaxError: ${error}\n===== short test summary info =====\nERROR test_cart.py\n===== 1 error in 0.01s =====`,
  summaryLines: 1,
};

const go: Runner = {
  command: "go test ./...",
  passed: "ok  \tshop\t0.002s",
  failed: (failing) =>
    [
      ...failing.map(
        ([test, error]) => `--- FAIL: TestCase_${test} (0.00s)\n    cart_test.go:5: ${error}`,
      ),
      "FAIL\nFAIL\tshop\t0.002s\nFAIL",
    ].join("\n"),
  broken: (error) =>
    `# shop [shop.test]\n./cart.go:2:37: syntax error: ${error}\nFAIL\tshop [build failed]\nFAIL`,
  // Go prints no count, so whoever cuts its output keeps more of it.
  summaryLines: 40,
};

export const RUNNERS = { vitest, pytest, go };

export interface Run extends FinishedCommand {
  startsLoop: boolean;
}

export function runsOf(trace: string, runner: Runner): Run[] {
  return trace.split(", ").map((text) => {
    const [, star, variant, result = ""] = /^(\*)?(?:(\w+)> )?(.*)$/.exec(text)!;
    const startsLoop = star !== undefined;
    const output = outputOf(result, runner);
    if (variant === "tail") {
      const command = `${runner.command} 2>&1 | tail -${runner.summaryLines}`;
      return {
        command,
        output: output.split("\n").slice(-runner.summaryLines).join("\n"),
        exitCode: 0,
        startsLoop,
      };
    }
    const command = variant ? `${runner.command} ${variant}` : runner.command;
    return { command, output, exitCode: result === "ok" ? 0 : 1, startsLoop };
  });
}

function outputOf(result: string, runner: Runner): string {
  if (result === "ok") return runner.passed;
  if (result.startsWith("!")) return runner.broken(SYNTAX_ERRORS[Number(result.slice(1)) - 1]!);
  const failing = result.split(" ").flatMap((group): Failing => {
    const [, first, last = first, kind, variant] = /^(\w)(?:-(\w))?:(\w)([\d.]*)$/.exec(group)!;
    const tests = [..."abcdefghijklmnopqrstuvwxyz"].filter(
      (test) => test >= first! && test <= last!,
    );
    return tests.map((test) => [test, ERRORS[kind!]!(variant!)]);
  });
  return runner.failed(failing);
}
