import { type Format, findings } from "../format.ts";

export const pyright: Format = {
  runner: "pyright",
  kind: "typecheck",
  command: /^(?:based)?pyright/,
  failed: /^(?<count>[1-9]\d*) errors?, \d+ warnings?, \d+ (?:information|note)/,
  passed: /^0 errors, \d+ warnings?, \d+ (?:information|note)/,
  failures: (lines) =>
    findings(
      lines,
      /^ {2}(?<file>\S+):\d+:\d+ - error: (?<message>.*?)(?: \((?<rule>report\w+)\))?$/,
    ),
};
