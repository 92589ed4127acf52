import { type Format, findings } from "../format.ts";

export const mypy: Format = {
  runner: "mypy",
  kind: "typecheck",
  command: /^mypy/,
  valueFlag: /^-[pm]$/,
  failed: /^Found (?<count>\d+) errors? in \d+ files? \(/,
  passed: /^Success: no issues found/,
  failures: (lines) =>
    findings(
      lines,
      /^(?<file>\S+\.pyi?):[\d:]+ error: (?<message>.*?)(?: {2}\[(?<rule>[\w-]+)\])?$/,
    ),
};
