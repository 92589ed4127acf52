import { type Format, findings } from "../format.ts";

export const prettier: Format = {
  runner: "prettier",
  kind: "lint",
  command: /^prettier(?=.* (?:--check|-c)\b)/,
  failed: /^\[warn\] Code style issues (?:were )?found|^Error occurred when checking code style/,
  passed: /^All matched files use Prettier code style/,
  failures: (lines) => findings(lines, /^\[warn\] (?<file>\S+\.\w+)$/),
};
