import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import {
  formatCsv,
  formatPlot,
  formatSparklines,
  formatSvg,
  ROUTINES,
  type Simulation,
  simulate,
} from "@x/homeostasis";
import { loadProfile, runScenarioFile } from "@x/homeostasis/node";
import { note, print } from "@x/server-kit/cli";
import { atPath, expandHome } from "@x/store";
import { InputError } from "@x/store/errors";
import { terminalSafe } from "@x/text";
import type { Flags } from "../flags.ts";
import { chosenProfile, profileNotices } from "../states.ts";

interface SimulateFlags extends Flags {
  days?: number;
  scenario?: string;
  event?: string;
  interval?: number;
  keys?: string[];
  plot?: string;
  csv?: string;
  svg?: string;
}

export function simulateCommand(flags: SimulateFlags): void {
  const simulation = run(flags);
  const keys = flags.keys?.length ? flags.keys : undefined;
  // Drawn before any file is written, so that an unknown key leaves nothing behind.
  const charts = [formatSparklines(simulation, keys)];
  if (flags.plot !== undefined) charts.push(formatPlot(simulation, flags.plot));
  if (flags.csv) save(flags.csv, formatCsv(simulation));
  if (flags.svg) save(flags.svg, formatSvg(simulation, keys));
  const result = flags.json && {
    samples: simulation.samples(),
    journal_rows: simulation.journalRows,
  };
  print(flags, result, () => charts.join("\n\n"));
}

function run(flags: SimulateFlags): Simulation {
  const { scenario = "workweek", days, event, interval, profile, timezone } = flags;
  const { name } = chosenProfile(flags);
  const chosen = loadProfile(name);
  for (const notice of profileNotices(name)) note(`note: ${notice}`);
  const routine = ROUTINES.find((known) => known === scenario);
  if (routine) {
    const options = { scenario: routine, days, event, intervalHours: interval, timeZone: timezone };
    return simulate(chosen, options);
  }
  if (!existsSync(expandHome(scenario))) {
    throw new InputError(
      "usage",
      `The scenario "${scenario}" is neither a file nor one of ${ROUTINES.join(", ")}.`,
    );
  }
  if ((days ?? event ?? interval) !== undefined) {
    throw new InputError(
      "usage",
      "A scenario file has its own actions and times. Leave out --days, --event and --interval.",
    );
  }
  const simulation = runScenarioFile(scenario, {
    ...(profile && { profile: chosen }),
    ...(timezone && { timezone }),
  });
  // The file's start is in UTC, which suggests that its hours are too.
  if (!simulation.timeZone && new Date().getTimezoneOffset() !== 0) {
    note(
      'note: Hours of the day are this machine\'s. For the same result everywhere, set "timezone" in the file.',
    );
  }
  return simulation;
}

function save(name: string, content: string): void {
  const path = expandHome(name);
  atPath(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  });
  note(`Wrote ${terminalSafe(path)}`);
}
