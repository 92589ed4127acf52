import { blocks, type Format, lastOfEach } from "../format.ts";

const FAILED = /^ +(?:FAIL|TIMEOUT|SIG[A-Z]+) \[ *[\d.]+s\] (?:\( *\d+\/\d+\) )?(.+)/;

export const nextest: Format = {
  runner: "nextest",
  kind: "test",
  command: /^cargo(?: \+\S+)? nextest r(?:un)?/,
  filterFlag: /^(?:-[pE]|--(?:package|test|filterset|exclude))$/,
  valueFlag: /^--(?:features|profile)$/,
  includes: ["cargo build"],
  failed: /^ +Summary \[.*\] .* (?<count>[1-9]\d*) (?:failed|timed out)|^error: test run failed/,
  passed: /^ +Summary \[.*\] \d+ tests? run: (?<count>[1-9]\d*) passed/,
  failures(lines) {
    // The test's own report is quoted first, and its panic after that.
    const told = blocks(lines, FAILED, /^ +(?:PASS \[|Summary \[|note: )/).map(
      ({ name, lines }) => ({
        name,
        lines: lines.slice(lines.findIndex((line) => line.includes(" panicked at ")) + 1),
      }),
    );
    return lastOfEach(told.reverse()).reverse();
  },
};
