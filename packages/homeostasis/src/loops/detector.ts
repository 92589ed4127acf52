import { covers } from "@x/test-runs/covers";
import { digest } from "@x/text/digest";
import { HOUR_MS } from "../model/time.ts";
import { describeLoop, type Loop } from "./evidence.ts";
import { findPattern, LONGEST_PATTERN, type Match } from "./patterns.ts";
import {
  commonTests,
  type Failure,
  failureOf,
  reachOf,
  type TestRun,
  type Track,
  testId,
} from "./track.ts";

/** What a run means. The `coding` profile has an event of each name. */
export type RunEvent =
  | "tests_passed"
  | "tests_fixed"
  | "unstuck"
  | "tests_failed"
  | "failed_again"
  | "progress"
  | "stuck";

export type Observation = {
  outcome: TestRun["outcome"];
  /** Undefined for a run that tells nothing. */
  event: RunEvent | undefined;
} & ({ stuck: false; loop?: undefined } | { stuck: true; loop: Loop });

/** After a break this long, a command's earlier failures no longer count towards a loop. */
export const TRACK_LIFE_MS = 6 * HOUR_MS;

export interface RunContext {
  /** Runs are compared within one agent and command. */
  agent?: string;
  /** False if the source is as it was at this command's last run. Such a failure does not count. */
  isAttempt?: boolean;
}

/** Tells stuck from busy, for runs held in memory. */
export class LoopDetector {
  readonly #tracks = new Map<string, Track>();

  /** `at` is in Unix milliseconds. */
  observe(
    run: TestRun,
    { at = Date.now(), ...context }: RunContext & { at?: number } = {},
  ): Observation {
    return observeRun(this.#tracks, run, context, at);
  }
}

export function trackKey(agent: string, run: TestRun): string {
  return digest(JSON.stringify([agent, run.commandKey]));
}

/** What a run means, given all the commands that are failing. Brings `tracks` up to date. */
export function observeRun(
  tracks: Map<string, Track>,
  run: TestRun,
  { agent = "", isAttempt = true }: RunContext,
  at: number,
): Observation {
  for (const [key, { failures }] of tracks)
    if (at - failures.at(-1)!.at >= TRACK_LIFE_MS) tracks.delete(key);
  const { outcome } = run;
  if (outcome === "unknown") return { outcome, event: undefined, stuck: false };
  const key = trackKey(agent, run);
  const [owner, reach] = [digest(agent), reachOf(run)];
  if (outcome === "failed") {
    const [observation, track] = judgeFailure(tracks.get(key), run, at, isAttempt);
    tracks.set(key, { ...track, agent: owner, reach });
    return observation;
  }
  const mended = [...tracks].filter(
    ([other, track]) =>
      other === key || (track.agent === owner && track.reach && covers(reach, track.reach)),
  );
  for (const [other] of mended) tracks.delete(other);
  const wasStuck = mended.some(([, track]) => track.loop);
  const event = wasStuck ? "unstuck" : mended.length > 0 ? "tests_fixed" : "tests_passed";
  return { outcome, event, stuck: false };
}

function judgeFailure(
  track: Track | undefined,
  run: TestRun,
  at: number,
  isAttempt: boolean,
): [Observation, Track] {
  const { outcome } = run;
  const failure = failureOf(run, at);
  if (track && !isAttempt) {
    const failures = track.failures.with(-1, { ...failure, at: track.failures.at(-1)!.at });
    return [
      { outcome, event: undefined, stuck: false },
      { ...track, failures },
    ];
  }
  const failures = [...(track?.failures ?? []), failure].slice(-LONGEST_PATTERN);
  const match = findPattern(failures, run);
  const flagged = track?.loop;
  if (!match)
    return [
      { outcome, event: eventOf(failures), stuck: false },
      { failures, loop: flagged },
    ];

  const culprits = culpritsOf(match);
  const isNew = !flagged?.culprits.some((culprit) => culprits.includes(culprit));
  // A loop that goes on is counted from its start, unless it has changed its pattern on the way.
  const goesOn = !isNew && findPattern(track!.failures, run)?.pattern === match.pattern;
  const since = goesOn ? flagged!.since : match.runs[0]!.at;
  const runs = goesOn ? flagged!.runs + 1 : match.runs.length;
  const persistent = new Set(commonTests(match.runs));
  const named = run.failing.filter((name) => persistent.has(testId(name)));
  const isSample = failure.failingCount > failure.tests.length;
  const tests = [...new Set(named.length > 0 && !isSample ? named : run.failing)];
  const loop = describeLoop({ pattern: match.pattern, isNew, runs, since }, tests, run, at);
  return [
    { outcome, event: "stuck", stuck: true, loop },
    { failures, loop: { since, runs, culprits } },
  ];
}

/** What a loop is about: its tests, or its errors where no test is named. */
function culpritsOf({ runs }: Match): string[] {
  const common = commonTests(runs);
  if (common.length > 0) return common;
  return [
    ...new Set(runs.flatMap(({ tests, signature }) => (tests.length > 0 ? tests : signature))),
  ];
}

function eventOf(failures: Failure[]): RunEvent {
  const earlier = failures.slice(0, -1);
  const latest = failures.at(-1)!;
  const previous = earlier.at(-1);
  if (earlier.some(({ signature }) => signature === latest.signature)) return "failed_again";
  // A run that names no test, such as a crash, has not made the set smaller.
  const shrank = previous && latest.failingCount > 0 && latest.failingCount < previous.failingCount;
  return shrank ? "progress" : "tests_failed";
}
