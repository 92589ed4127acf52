import { type Format, findings, findingsAbove } from "../format.ts";

export const ruff: Format = {
  runner: "ruff",
  kind: "lint",
  command: /^(?:ruff (?:check|format(?=.* --(?:check|diff)))|flake8)/,
  valueFlag: /^--(?:select|ignore)$/,
  failed:
    /^Found (?<count>[1-9]\d*) errors?(?:\.$| \(\d+ fixed, [1-9])|^\d+ files? would be reformatted/,
  passed:
    /^All checks passed!|^Found \d+ errors? \(\d+ fixed, 0 remaining|^\d+ files? already formatted/,
  passesInSilence: true,
  failures: (lines) => [
    ...findingsAbove(
      lines,
      /^(?<rule>[A-Z]+\d+|invalid-syntax):? (?<message>.*)/,
      /^ *--> (.+?):\d+/,
    ),
    ...findings(lines, /^(?<file>\S+\.pyi?):\d+:\d+: (?<rule>[A-Z]+\d+) (?<message>.*)/),
  ],
};
