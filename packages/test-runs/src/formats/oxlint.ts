import { type Format, findingsAbove } from "../format.ts";

export const oxlint: Format = {
  runner: "oxlint",
  kind: "lint",
  command: /^oxlint/,
  valueFlag: /^-[ADW]$/,
  failed: /^Found \d+ warnings? and (?<count>[1-9]\d*) errors?\./,
  passed: /^Found \d+ warnings? and 0 errors\./,
  failures: (lines) =>
    findingsAbove(
      lines,
      /^ +[x×] (?:(?<rule>[\w-]+\(\S+\)): )?(?<message>.*)/,
      /^ +(?:,-|╭─)\[(.+?):\d+/,
    ),
};
