import type { CommandFinished, HookEvent } from "@x/clients/hooks";
import { readTestRun } from "@x/test-runs";
import { placeRun } from "./place-run.ts";
import { onTestRun } from "./test-run.ts";
import type { Visit } from "./visit.ts";

const EXIT_CODES = { succeeded: 0, failed: 1, unknown: undefined };

/** Gives the nudge, if this command reveals a loop. */
export async function onCommand(
  visit: Visit,
  event: HookEvent & CommandFinished,
): Promise<string | undefined> {
  const { command, output, exitCode = EXIT_CODES[event.status] } = event;
  const run = readTestRun({ command, output, exitCode });
  // By call where there is one: Cursor may report one call under two event names.
  const occasion = event.callId ? `${event.agent} ran ${event.callId}` : event.deliveryId;
  if (run.outcome === "unknown" || !(await visit.isFirst(occasion))) return undefined;
  return (await onTestRun(visit, placeRun(run, event.folder))).nudge;
}
