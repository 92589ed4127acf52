import { dirname } from "node:path";
import { expandHome } from "@x/store";
import * as z from "zod/mini";
import { parse, within } from "../input.ts";
import { LIMITS } from "../limits.ts";
import { runScenario, type Scenario } from "../simulation/scenario.ts";
import type { Simulation } from "../simulation/simulation.ts";
import { loadProfile, readJsonFile } from "./profile-file.ts";

/** Its `profile` may also be a path, relative to the file. `changes` replace its keys. */
export function runScenarioFile(path: string, changes: Scenario = {}): Simulation {
  const file = expandHome(path);
  const content = readJsonFile(file, LIMITS.scenarioBytes);
  return within(file, () => {
    const scenario: Scenario = { ...parse(z.looseObject({}), content, "A scenario"), ...changes };
    if (typeof scenario.profile === "string")
      scenario.profile = loadProfile(scenario.profile, dirname(file));
    return runScenario(scenario);
  });
}
