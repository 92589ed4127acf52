import { InputError } from "@x/store/errors";
import * as z from "zod/mini";
import { mismatch, numberArgument, parse } from "../input.ts";
import { LIMITS } from "../limits.ts";
import { type CheckedAction, checkAction } from "../model/actions.ts";
import { Dynamics, usableModel } from "../model/dynamics.ts";
import type { Model } from "../model/model.ts";
import { Zone } from "../model/time.ts";
import type { AnyProfile } from "../profile/types.ts";
import { type Plan, runPlan, type Simulation } from "./simulation.ts";

export const ROUTINES = ["workweek", "steady", "quiet"] as const;
export type Routine = (typeof ROUTINES)[number];

/** A Monday. */
export const FIRST_DAY = "2026-01-05";

export interface SimulateOptions<Event extends string = string> {
  /** Default 14. */
  days?: number;
  /**
   * `workweek` (the default) has the event five times a day, between a greeting and a goodbye;
   * `steady` has it every `intervalHours`; `quiet` has nothing.
   */
  scenario?: Routine;
  /** Default: the profile's `task_success`, `reward` or `praise`, or else its first event. */
  event?: Event;
  /** Default 4. */
  intervalHours?: number;
  /** An IANA name. Default: the machine's zone. */
  timeZone?: string;
}

/** Runs a daily routine from a fresh state, and samples it every hour. */
export function simulate<Hormone extends string, Event extends string>(
  profile: AnyProfile<Hormone, Event>,
  options: SimulateOptions<NoInfer<Event>> = {},
): Simulation<Hormone> {
  const model = usableModel(profile);
  const zone = new Zone(options.timeZone);
  const routine = parse(z.enum(ROUTINES), options.scenario ?? "workweek", "The scenario");
  const days = numberArgument(options.days ?? 14, "The days", 0, LIMITS.days);
  if (days === 0) throw mismatch("The days", "above 0", days);
  const hours = days * 24;
  const interval = options.intervalHours ?? 4;
  if (!(interval > 0)) throw mismatch("The interval", "above 0 hours", interval);

  const name =
    options.event ??
    firstKnown(model, "task_success", "reward", "praise") ??
    [...model.events.keys()].sort()[0];
  const event = name === undefined ? undefined : checkAction(model, { op: "event", name });
  let title = "Quiet";
  let actions: Plan["actions"] = [];
  if (event && routine === "workweek") {
    title = `Work week (${name})`;
    actions = workweek(model, event, days);
  } else if (event && routine === "steady") {
    title = `Steady (${name} every ${interval} h)`;
    actions = steady(event, hours, interval);
  }
  return runPlan({
    title,
    dynamics: new Dynamics(model, zone),
    start: zone.instant(`${FIRST_DAY}T${routine === "workweek" ? "08" : "09"}:00`),
    actions: actions.filter(({ at }) => at <= hours * 3600),
    sampleAt: everyHour(hours * 3600),
  }) as Simulation<Hormone>;
}

/** With both ends. */
export function everyHour(seconds: number): number[] {
  const times: number[] = [];
  for (let at = 0; at < seconds; at += 3600) times.push(at);
  times.push(seconds);
  return times;
}

function workweek(model: Model, event: CheckedAction, days: number): Plan["actions"] {
  const known = (...names: string[]): CheckedAction | undefined => {
    const name = firstKnown(model, ...names);
    return name === undefined ? undefined : checkAction(model, { op: "event", name });
  };
  const day: [hour: number, action: CheckedAction | undefined][] = [
    [8.5, known("warm_contact", "session_start", "calm")],
    ...[9, 11, 14, 16, 18].map((hour): [number, CheckedAction] => [hour, event]),
    [22, known("conversation_end", "session_end", "calm")],
  ];
  const actions: Plan["actions"][number][] = [];
  for (let number = 0; number < days; number++) {
    for (const [hour, action] of day)
      if (action) actions.push({ at: (24 * number + hour) * 3600, action });
  }
  return actions;
}

function steady(action: CheckedAction, hours: number, interval: number): Plan["actions"] {
  const count = Math.floor(hours / interval);
  if (count > LIMITS.actions) {
    throw new InputError(
      "too_large",
      `An event every ${interval} hours makes ${count} events, and the limit is ${LIMITS.actions}. Lengthen the interval.`,
    );
  }
  return Array.from({ length: count }, (_, turn) => ({ at: (turn + 1) * interval * 3600, action }));
}

function firstKnown(model: Model, ...names: string[]): string | undefined {
  return names.find((name) => model.events.has(name));
}
