import { nearest, plural, safeLine } from "@x/text";
import { InvalidValue, unknownKeys } from "../input.ts";
import { type Equilibrium, equilibriumOf, SETTLING_HOURS } from "../model/equilibrium.ts";
import { buildModel } from "../model/model.ts";
import { readProfile } from "../profile/schema.ts";
import type { Profile } from "../profile/types.ts";
import { designFindings } from "./design.ts";
import { hardWeeksFindings, quietWeekFindings, restFindings } from "./dynamics.ts";
import { error, type Finding, warning } from "./finding.ts";
import { equationErrors, otherErrors } from "./structure.ts";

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
    profile = readProfile(input);
    findings.push(...unknownKeyFindings(input));
  } catch (thrown) {
    if (!(thrown instanceof InvalidValue)) throw thrown;
    findings.push(error(thrown.place, `It ${thrown.problem}`, "Mend this, then check again."));
  }
  if (profile) {
    const fatal = [...equationErrors(profile)];
    const others = [...otherErrors(profile)];
    findings.push(...fatal, ...others, ...designFindings(profile));
    if (fatal.length === 0) {
      const model = buildModel(profile);
      equilibrium = equilibriumOf(model);
      findings.push(...restFindings(model, equilibrium), ...quietWeekFindings(model, equilibrium));
      if (others.length === 0) findings.push(...hardWeeksFindings(model));
    }
  }
  findings.sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
  return { profile: profile?.name, ok: findings[0]?.level !== "error", findings, equilibrium };
}

/** The keys of a profile that mean nothing, and are ignored. Throws if it cannot be read. */
export function unknownKeyFindings(input: unknown): Finding[] {
  const findings: Finding[] = [];
  for (const { place, key, known } of unknownKeys(input, readProfile(input))) {
    if (findings.length >= 100) break;
    const message = `The key "${safeLine(key, 64)}" means nothing here, and is ignored.`;
    findings.push(warning(place || "profile", message, `Did you mean ${nearest(key, known, 1)}?`));
  }
  return findings;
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
