import type { Format } from "../format.ts";

/** Only their closing lines: each environment's own output is read by its runner's format. */
export const tox: Format = {
  runner: "tox",
  kind: "test",
  command: /^[tn]ox/,
  filterFlag: /^-[es]$/,
  failed: /^ +(?:\S+: FAIL code|evaluation failed)|^nox > (?:Session \S+ |\* \S+: )failed/,
  passed: /^ +congratulations :\)|^nox > Session \S+ was successful/,
  summarisesInParts: true,
  failures: () => [],
};
