// Scores the loop detector on model-labelled traces, beside a counter of three failures in a row.
// Pass --verbose to see each trace that the detector gets wrong.

import { LoopDetector } from "@x/homeostasis";
import { readTestRun, type TestRun } from "@x/test-runs";
import { RUNNERS, runsOf } from "./loops/output.ts";
import { FLAKY, LOOK_ALIKES, RED_GREEN, SLOW_PROGRESS, STUCK, type Trace } from "./loops/traces.ts";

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

const healthy = [...RED_GREEN, ...SLOW_PROGRESS, ...FLAKY];
const share = (count: number, of: Trace[]): string =>
  `${count} of ${of.length} (${((100 * count) / of.length).toFixed(1)}%)`;

console.log(
  `A trace counts as right only if it is right as ${Object.keys(RUNNERS).join(", ")} output.`,
);
for (const [name, method] of Object.entries(METHODS)) {
  const wrong = (traces: Trace[]): Trace[] => traces.filter((trace) => !isRight(method, trace));
  const alarms = (traces: Trace[]): string => share(wrong(traces).length, traces);
  console.log(`\n${name}`);
  console.log(
    `  stuck, caught within ${IN_TIME_RUNS} runs    ${share(STUCK.length - wrong(STUCK).length, STUCK)}`,
  );
  console.log(`  false alarms                   ${alarms(healthy)}`);
  console.log(`    red-green                    ${alarms(RED_GREEN)}`);
  console.log(`    slow progress                ${alarms(SLOW_PROGRESS)}`);
  console.log(`    flaky                        ${alarms(FLAKY)}`);
  console.log(`  errors                         ${alarms([...STUCK, ...healthy])}`);
  console.log(`  false alarms with look-alikes  ${alarms([...healthy, ...LOOK_ALIKES])}`);
  if (name !== "Loop detector" || !process.argv.includes("--verbose")) continue;
  for (const [story, trace] of wrong([...STUCK, ...healthy, ...LOOK_ALIKES]))
    console.log(`  wrong: ${story}: ${trace}`);
}
