import { type Format, findings } from "../format.ts";
import { goPackage } from "./go-build.ts";

export const golangciLint: Format = {
  runner: "golangci-lint",
  kind: "lint",
  command: /^golangci-lint run/,
  target: (word) => goPackage(word || "..."),
  failed: /^(?<count>[1-9]\d*) issues:$|^level=error /,
  passed: /^0 issues\.$/,
  passesInSilence: true,
  failures: (lines) =>
    findings(lines, /^(?<file>[^\s:]+\.go):\d+(?::\d+)?: (?<message>.*) \((?<rule>[a-z]\w+)\)$/),
};
