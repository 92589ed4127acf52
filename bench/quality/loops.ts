// Scores the loop detector on model-labelled traces, beside a counter of three failures in a row.
// Pass --verbose to see each trace that the detector gets wrong.

import { LoopDetector } from "@x/homeostasis";
import { readTestRun, type TestRun } from "@x/test-runs";
import { DEVELOPMENT } from "./loops/development.ts";
import { HELD_OUT } from "./loops/held-out.ts";
import { RUNNERS, runsOf } from "./loops/output.ts";
import type { Trace, TraceSet } from "./loops/trace.ts";

const IN_TIME_RUNS = 4;

/** Makes a judge, which says after each run whether the agent is stuck. */
type Method = () => (run: TestRun) => boolean;

const METHODS: Record<string, Method> = {
  "Loop detector": () => {
    const detector = new LoopDetector();
    return (run) => detector.observe(run, { at: 0 }).stuck;
  },
  // Counted per command, which suits it better than one count for all.
  "Three failures": () => {
    const streaks = new Map<string, number>();
    return ({ commandKey, outcome }) => {
      const streak = streaks.get(commandKey) ?? 0;
      if (outcome !== "unknown") streaks.set(commandKey, outcome === "failed" ? streak + 1 : 0);
      return outcome === "failed" && streak >= 2;
    };
  },
};

/** A stuck trace must be flagged within four runs of its loop's command, and not before it starts. */
function isRight(method: Method, [, trace]: Trace): boolean {
  return Object.values(RUNNERS).every((runner) => {
    const judge = method();
    const runs = runsOf(trace, runner);
    const read = runs.map(readTestRun);
    const alarm = read.map(judge).indexOf(true);
    const start = runs.findIndex(({ startsLoop }) => startsLoop);
    if (start === -1) return alarm === -1;
    const taken = read
      .slice(start, alarm + 1)
      .filter(({ commandKey }) => commandKey === read[start]!.commandKey);
    return alarm >= start && taken.length <= IN_TIME_RUNS;
  });
}

function share(count: number, of: Trace[]): string {
  return `${count} of ${of.length} (${((100 * count) / of.length).toFixed(1)}%)`;
}

function score(
  title: string,
  { stuck, redGreen, slowProgress, flaky, lookAlikes }: TraceSet,
): void {
  const healthy = [...redGreen, ...slowProgress, ...flaky];
  for (const [name, method] of Object.entries(METHODS)) {
    const wrong = (traces: Trace[]): Trace[] => traces.filter((trace) => !isRight(method, trace));
    const errors = (traces: Trace[]): string => share(wrong(traces).length, traces);
    const rows = {
      [`stuck, caught within ${IN_TIME_RUNS} runs`]: share(
        stuck.length - wrong(stuck).length,
        stuck,
      ),
      "false alarms": errors(healthy),
      "  red-green": errors(redGreen),
      "  slow progress": errors(slowProgress),
      "  flaky": errors(flaky),
      errors: errors([...stuck, ...healthy]),
      "false alarms with look-alikes": errors([...healthy, ...lookAlikes]),
    };
    console.log(`\n${title}: ${name}`);
    for (const [label, value] of Object.entries(rows)) console.log(`  ${label.padEnd(31)}${value}`);
    if (name !== "Loop detector" || !process.argv.includes("--verbose")) continue;
    for (const trace of wrong([...stuck, ...healthy, ...lookAlikes]))
      console.log(`  wrong: ${trace.join(": ")}`);
  }
}

console.log(`A trace is right only if it is right as ${Object.keys(RUNNERS).join(", ")} output.`);
score("Development", DEVELOPMENT);
score("Held out", HELD_OUT);
