import { LIMITS } from "@x/homeostasis";
import { workingFolder } from "@x/server-kit/cli";
import { expandHome } from "@x/store";
import { findProject } from "@x/workspace/project";
import { type Flags, serverArguments } from "../flags.ts";
import type { States } from "../states.ts";

export const MOST_HOURS = LIMITS.checkpointDays * 24;

/** Everything that the page shows: `View` in the dashboard's `server.ts`. */
export function viewOf(states: States, flags: Flags, chosenHours: number | undefined): object {
  const engine = states.engine();
  // A coding state moves within minutes; the others follow the day.
  const hours = chosenHours ?? (states.isPerProject ? 6 : 24);
  const points = hours > 24 ? 720 : 360;
  const folder = flags.project ? expandHome(flags.project) : workingFolder();
  return {
    hours,
    project: states.isPerProject ? findProject(folder).name : undefined,
    timeZone: flags.timezone,
    commands: commandsFor(states, flags),
    lastEventAt: engine.history({ days: LIMITS.days, limit: 1 }).recent[0]?.at,
    snapshot: engine.snapshot(),
    explanation: engine.explain(),
    timeline: engine.timeline({ days: hours / 24, points }),
    forecast: engine.forecast({ hours: hours / 3, points: points / 3 }),
  };
}

/** What the page suggests typing. A word that a shell might interpret is left for the user. */
function commandsFor(states: States, flags: Flags): { dashboard: string; report: string } {
  const line = (...words: string[]): string =>
    ["synapsen", ...serverArguments(flags), ...words]
      .map((word) => (/^[\w./:+-]+$/.test(word) ? word : "…"))
      .join(" ");
  const { events, hormones } = states.profile;
  const [event] = Object.keys(events);
  const change = event ? line("event", event) : line("inject", Object.keys(hormones)[0]!, "10");
  return {
    dashboard: line("dashboard"),
    report: states.isPerProject
      ? `npm test 2>&1 | ${line("observe")} --command "npm test"`
      : change,
  };
}
