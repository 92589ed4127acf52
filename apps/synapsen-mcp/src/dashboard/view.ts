import { LIMITS } from "@x/homeostasis";
import { takesRuns } from "@x/homeostasis/node";
import { workingFolder } from "@x/server-kit/cli";
import { expandHome } from "@x/store";
import { shellWord } from "@x/text";
import { findProject } from "@x/workspace/project";
import { type Flags, serverArguments } from "../flags.ts";
import { profileNotices, type States } from "../states.ts";

export const MOST_HOURS = LIMITS.checkpointDays * 24;

/** Everything that the page shows: `View` in the dashboard's `server.ts`. */
export function viewOf(states: States, flags: Flags, chosenHours: number | undefined): object {
  const engine = states.engine();
  // A coding state moves within minutes; the others follow the day.
  const hours = chosenHours ?? (takesRuns(states.profile) ? 6 : 24);
  const points = hours > 24 ? 720 : 360;
  const folder = flags.project ? expandHome(flags.project) : workingFolder();
  const lastEventAt = engine.history({ days: LIMITS.days, limit: 1 }).recent[0]?.at;
  return {
    hours,
    project: states.isPerProject ? findProject(folder).name : undefined,
    timeZone: flags.timezone,
    commands: commandsFor(states, flags),
    takesRuns: takesRuns(states.profile),
    isNew: engine.isNew() && lastEventAt === undefined,
    notices: profileNotices(states.profileSource),
    lastEventAt,
    snapshot: engine.snapshot(),
    explanation: engine.explain(),
    timeline: engine.timeline({ days: hours / 24, points }),
    forecast: engine.forecast({ hours: hours / 3, points: points / 3 }),
  };
}

/** What the page suggests typing. */
function commandsFor(states: States, flags: Flags): { dashboard: string; report: string } {
  const line = (...words: string[]): string =>
    ["synapsen", ...serverArguments(flags), ...words].map(asTyped).join(" ");
  const { events, hormones } = states.profile;
  const [event] = Object.keys(events);
  const change = event ? line("event", event) : line("inject", Object.keys(hormones)[0]!, "10");
  return {
    dashboard: line("dashboard"),
    report: takesRuns(states.profile)
      ? `npm test 2>&1 | ${line("observe")} --command "npm test"`
      : change,
  };
}

function asTyped(word: string): string {
  const quoted = shellWord(word);
  if (quoted === word || process.platform !== "win32") return quoted;
  // Only double quotes work in cmd, and it is PowerShell that would expand a $ in them.
  return /[$`"%]/.test(word) ? `'${word.replaceAll("'", "''")}'` : `"${word}"`;
}
