import type { CommandFinished } from "@x/clients/hooks";
import { readCommand } from "@x/test-runs/command";

/** Every runner's summary has one of these words. */
const SUMMARY_WORD = /pass|fail|\bok\b|error|testsuite/i;

/** A quick first look, which may say yes wrongly. */
export function mayBeTestRun({ command, output }: CommandFinished): boolean {
  const { runsTests, onlyLooks, swapsFiles } = readCommand(command);
  // `hindbrain run` has already dealt with its own command.
  if (onlyLooks || swapsFiles || /\bhindbrain run\b/.test(command)) return false;
  return runsTests || SUMMARY_WORD.test(output);
}
