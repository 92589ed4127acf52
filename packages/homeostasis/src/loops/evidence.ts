import { redact } from "@x/secrets/redact";
import { plural, safeLine } from "@x/text";
import type { Pattern } from "./patterns.ts";
import type { TestRun } from "./track.ts";

export interface Loop {
  pattern: Pattern;
  /** Whether this run is the one that revealed it. Say it once, on this run. */
  isNew: boolean;
  /** Up to three of the tests that keep failing. */
  tests: string[];
  /** How many runs it has lasted, and when the first was, in Unix milliseconds. */
  runs: number;
  since: number;
  /** The above in a sentence. What comes from the output is quoted, redacted and bounded. */
  evidence: string;
  nextStep: string;
}

const NAMED_TESTS = 3;

const NEXT_STEPS: Record<Pattern, string> = {
  repeat:
    "Nothing tried so far has changed the result. Before the next edit, state one guess at the cause, and test it by printing the real values where it fails.",
  alternating:
    "Each fix seems to undo the other. Read the two failures side by side, and find the one assumption that they disagree on.",
  plateau:
    "Take the simplest failing test, run it alone, and find its cause before touching the others.",
};

/** Text from a command's output, fit to be stored or shown. */
export function excerpt(text: string, length: number): string {
  return safeLine(redact(text.slice(0, 2000)), length);
}

export function describeLoop(
  facts: Pick<Loop, "pattern" | "isNew" | "runs" | "since">,
  culprits: readonly string[],
  { commandKey, message }: TestRun,
  now: number,
): Loop {
  const { pattern, runs, since } = facts;
  const tests = culprits.slice(0, NAMED_TESTS).map((name) => excerpt(name, 100));
  const more = culprits.length > tests.length ? ` and ${culprits.length - tests.length} more` : "";
  const what = {
    repeat: `has failed the same way ${runs} times in a row`,
    alternating: `has gone back and forth between two failures for ${runs} runs`,
    plateau: `has failed ${runs} times in a row, and the failing set has not shrunk`,
  }[pattern];
  const evidence = [
    `${JSON.stringify(excerpt(commandKey, 80))} ${what}, starting ${ago(now - since)}.`,
    tests.length > 0
      ? `Failing: ${tests.map((name) => JSON.stringify(name)).join(", ")}${more}.`
      : [],
    message.trim() ? `Last error: ${JSON.stringify(excerpt(message, 160))}.` : [],
  ];
  return { ...facts, tests, evidence: evidence.flat().join(" "), nextStep: NEXT_STEPS[pattern] };
}

function ago(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  if (minutes < 1) return "less than a minute ago";
  return `${minutes < 120 ? plural(minutes, "minute") : plural(Math.round(minutes / 60), "hour")} ago`;
}
