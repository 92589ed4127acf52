import { clip, nearest, oneLine, plural, terminalSafe } from "@x/store/text";
import { Dynamics } from "../model/dynamics.ts";
import { type Equilibrium, equilibriumOf, SETTLING_HOURS } from "../model/equilibrium.ts";
import { buildModel, type Model } from "../model/model.ts";
import { initialState } from "../model/state.ts";
import { HOUR_MS, Zone } from "../model/time.ts";
import { readProfile } from "../profile/read.ts";
import type { Profile } from "../profile/types.ts";
import { ShapeError } from "../shape.ts";
import { designFindings } from "./design.ts";
import { error, type Finding, warning } from "./finding.ts";
import { danglingParts, undefinedDynamics } from "./structure.ts";

export interface CheckReport {
  /** The profile's name, if it could be read. */
  profile: string | undefined;
  /** True when there is no error. Warnings and notes are allowed. */
  ok: boolean;
  /** Errors first. */
  findings: Finding[];
  /** Missing when errors leave no dynamics to compute. */
  equilibrium: Equilibrium | undefined;
}

const LEVELS = ["error", "warning", "note"];

/** Finds what would go wrong with a profile over weeks. Takes anything, and never throws. */
export function check(input: unknown): CheckReport {
  const findings: Finding[] = [];
  let profile: Profile | undefined;
  let equilibrium: Equilibrium | undefined;
  try {
    profile = readProfile(input, (place, key, known) => {
      if (findings.length >= 100) return;
      const message = `The key "${terminalSafe(oneLine(clip(key, 64)))}" means nothing here, and is ignored.`;
      findings.push(
        warning(place || "profile", message, `Did you mean ${nearest(key, known, 1)}?`),
      );
    });
  } catch (thrown) {
    if (!(thrown instanceof ShapeError)) throw thrown;
    findings.push(error(thrown.place, `It ${thrown.problem}`, "Mend this, then check again."));
  }
  if (profile) {
    const fatal = [...undefinedDynamics(profile)];
    findings.push(...fatal, ...danglingParts(profile), ...designFindings(profile));
    if (fatal.length === 0) {
      const model = buildModel(profile);
      equilibrium = equilibriumOf(model);
      findings.push(...restFindings(model, equilibrium), ...quietWeekFindings(model, equilibrium));
    }
  }
  findings.sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
  return { profile: profile?.name, ok: findings[0]?.level !== "error", findings, equilibrium };
}

function* restFindings(model: Model, rest: Equilibrium): Generator<Finding> {
  if (!rest.converged) {
    const message = `With no stimulus, the levels still move after ${SETTLING_HOURS} hours.`;
    yield error("dynamics", message, "Weaken the couplings, or raise the decays.");
    return;
  }
  for (const { id, baseline, floor, ceiling } of model.hormones) {
    const value = rest.values[id]!;
    if (rest.atBounds.includes(id)) {
      const bound = value - floor < ceiling - value ? `floor(${floor})` : `ceiling(${ceiling})`;
      yield error(
        "dynamics",
        `With no stimulus, ${id}=${bound}: it is saturated, and deaf to events that push it that way.`,
        "Weaken the couplings into it, or move its baseline.",
      );
    } else if (Math.abs(value - baseline) > (ceiling - floor) / 4) {
      const message = `${id} rests at ${value.toFixed(1)}, far from its baseline (${baseline}).`;
      yield warning("dynamics", message, "Weaken the couplings into it.");
    }
  }
}

/** The equilibrium leaves out rhythm, fatigue and the bond, which can pin a level by themselves. */
function* quietWeekFindings(model: Model, rest: Equilibrium): Generator<Finding> {
  const hours = 7 * 24;
  const dynamics = new Dynamics(model, new Zone("UTC"));
  const state = initialState(model, 9 * HOUR_MS, false);
  const pinnedHours = model.hormones.map(() => 0);
  for (let hour = 0; hour < hours; hour++) {
    dynamics.advance(state, state.at + HOUR_MS, undefined);
    for (const { index, floor, ceiling } of model.hormones) {
      if (state.values[index]! <= floor || state.values[index]! >= ceiling) pinnedHours[index]!++;
    }
  }
  for (const { id, index } of model.hormones) {
    const percent = Math.round((100 * pinnedHours[index]!) / hours);
    if (percent < 5 || rest.atBounds.includes(id)) continue;
    yield (percent >= 20 ? error : warning)(
      "dynamics",
      `In a week with no events, ${id} is pinned at a bound ${percent}% of the time.`,
      "Weaken what fatigue, the rhythm or the bond does to it.",
    );
  }
}

export function formatCheck({ profile, findings, equilibrium }: CheckReport): string {
  const lines = findings.map(
    ({ level, place, message, hint }) =>
      `[${level.toUpperCase()}] ${place}: ${message}\n    → ${hint}`,
  );
  const counts = LEVELS.map((level) =>
    plural(findings.filter((finding) => finding.level === level).length, level),
  );
  if (lines.length > 0) lines.push("");
  lines.push(`Profile${profile ? ` ${profile}` : ""}: ${counts.join(", ")}.`);
  if (equilibrium) {
    const values = Object.entries(equilibrium.values).map(
      ([id, value]) => `${id} ${value.toFixed(1)}`,
    );
    const title = equilibrium.converged ? "Equilibrium" : `After ${SETTLING_HOURS} hours`;
    lines.push(`${title}: ${values.join(", ")}`);
  }
  return lines.join("\n");
}
