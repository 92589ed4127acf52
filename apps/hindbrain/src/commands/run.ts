import { note } from "@x/server-kit/cli";
import { terminalSafe } from "@x/store/text";
import { readTestRun } from "@x/test-runs";
import { placeRun } from "../hooks/place-run.ts";
import { onTestRun } from "../hooks/test-run.ts";
import { Visit } from "../hooks/visit.ts";
import { passThrough } from "./pass-through.ts";

/** Runs a command as a shell would, then treats it as the hooks treat a test run. */
export async function run(words: string[], agent: string): Promise<void> {
  const { output, exitCode, wasCutShort } = await passThrough(words);
  process.exitCode = exitCode;
  if (wasCutShort) return;

  const command = words
    .map((word) => (/^[\w./:=@+-]+$/.test(word) ? word : JSON.stringify(word)))
    .join(" ");
  const visit = new Visit({ agent: `run:${agent}`, session: `run:${agent}` }, (problem) =>
    note(`hindbrain: ${terminalSafe(problem)}`),
  );
  const placed = placeRun(readTestRun({ command, output, exitCode, isTest: true }), process.cwd());
  const outcome = await visit.attempt("reading a test run", () => onTestRun(visit, placed));
  await visit.close();
  if (outcome?.nudge) note(`\n${terminalSafe(outcome.nudge)}`);
  if (outcome?.lessonIds.length)
    note(`\nHindbrain learned this fix: ${outcome.lessonIds.join(", ")}`);
}
