import { takesRuns } from "@x/homeostasis/node";
import { note, print, typedName } from "@x/server-kit/cli";
import { readTextStream } from "@x/store";
import { InputError } from "@x/store/errors";
import { readTestRun } from "@x/test-runs";
import type { Flags } from "../flags.ts";
import { observationReply } from "../replies.ts";
import { profileNotices, States } from "../states.ts";

const MAX_OUTPUT_BYTES = 64 * 2 ** 20;

export async function observe(
  flags: Flags & { command: string; exitCode?: number; agent?: string },
): Promise<void> {
  const { command, exitCode } = flags;
  if (process.stdin.isTTY || command.trim() === "") {
    throw new InputError(
      "usage",
      `Name the command, and pipe its output in: npm test 2>&1 | ${typedName("synapsen")} observe --command 'npm test'`,
    );
  }
  const states = new States({ profile: "coding", ...flags });
  for (const notice of profileNotices(states.profileSource)) note(`note: ${notice}`);
  if (!takesRuns(states.profile)) {
    note(
      `note: Profile ${states.profile.name} has no event "tests_failed", so this run goes to the coding state.`,
    );
  }
  try {
    const output = await readTextStream(process.stdin, "The output", MAX_OUTPUT_BYTES);
    const { state, tree } = states.coding();
    const observation = state.observe(readTestRun({ command, output, exitCode }), {
      agent: flags.agent ?? tree,
    });
    const { loop } = observation;
    print(flags, observationReply(observation), () =>
      loop ? `Stuck: ${loop.evidence}\nNext: ${loop.nextStep}` : "",
    );
  } finally {
    states.close();
  }
}
