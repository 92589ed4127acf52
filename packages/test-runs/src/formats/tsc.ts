import { type Format, findings } from "../format.ts";

const ERROR = /^(?<file>\S.*?)(?:\(\d+,\d+\):|:\d+:\d+ -) error (?<rule>TS\d+): (?<message>.*)/;

export const tsc: Format = {
  runner: "tsc",
  kind: "typecheck",
  command: /^(?:tsc|vue-tsc|tsgo)/,
  valueFlag: /^(?:-p|--(?:project|outDir|target|module|lib|moduleResolution|jsx))$/,
  failed: /(?:^|\d\): |\d - )error TS\d+: |^Found (?<count>[1-9]\d*) errors? in (?!\d+ files? \()/,
  passed: /Found 0 errors\b/,
  passesInSilence: true,
  failures: (lines) =>
    findings(
      lines.filter((line) => line.includes("error TS")),
      ERROR,
    ),
};
