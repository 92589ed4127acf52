import type { Loop } from "@x/homeostasis";
import type { Run } from "@x/test-runs";
import { clip, estimateTokens, oneLine, terminalSafe } from "@x/text";

export interface LoopFacts {
  loop: Loop;
  run: Run;
  /** Changed since the command last passed; or, if it never has, since it first failed. */
  files: string[];
  hasPassed: boolean;
}

const MAX_TOKENS = 120;

/** A loop's pattern says more about what will help than the words of its error do. */
const PATTERNS: Record<Loop["pattern"], { what: string; procedure: string }> = {
  repeat: { what: "has failed the same way", procedure: "code/scientific-debugging" },
  alternating: { what: "has swung between two failures", procedure: "code/alternating-failures" },
  plateau: { what: "has failed, with no fewer failures,", procedure: "code/failure-triage" },
};

/** Facts and no advice, as much of them as fits. */
export function describeLoop({ loop, run, files, hasPassed }: LoopFacts): string {
  const { what, procedure } = PATTERNS[loop.pattern];
  const quote = (text: string, length: number): string =>
    JSON.stringify(clip(oneLine(text), length));
  const paths = files.filter(Boolean);
  const wording = (count: number, length: number): string => {
    const list = (names: string[], total: number): string => {
      const shown = names.slice(0, count).map((name) => quote(name, length));
      return shown.join(", ") + (total > shown.length ? ` and ${total - shown.length} more` : "");
    };
    const parts = [
      `Hindbrain: this looks like a loop. ${quote(run.command, length)} ${what} in ${loop.runs} attempts.`,
      loop.tests.length > 0 && `Failing: ${list(loop.tests, run.failedCount)}.`,
      run.message && `Last error: ${quote(run.message, length * 1.5)}.`,
      paths.length > 0 &&
        `Changed since it ${hasPassed ? "last passed" : "first failed"}: ${list(paths, paths.length)}.`,
      `Procedure: ${procedure}.`,
    ];
    return terminalSafe(parts.filter(Boolean).join(" "));
  };
  const tries = [
    [3, 80],
    [2, 64],
    [1, 56],
    [1, 40],
    [1, 20],
    [1, 6],
  ].map(([count, length]) => wording(count!, length!));
  return tries.find((text) => estimateTokens(text) <= MAX_TOKENS) ?? tries.at(-1)!;
}
