import { blocks, type Format } from "../format.ts";

export const vitest: Format = {
  runner: "vitest",
  kind: "test",
  command: /^vitest(?: run)?/,
  nameFlag: /^(?:-t|--testNamePattern)$/,
  filterFlag: /^--(?:project|exclude|shard|dir)$/,
  failed:
    /^ *(?:Tests {2}(?<count>\d+) failed|Test Files {2}\d+ failed|Errors {2}\d+ error)|^ERROR: Coverage for /,
  passed: /^ *Tests {2}(?<count>[1-9]\d*) passed/,
  proof: /^ *Test Files {2}/,
  countsErrorsApart: true,
  failures: (lines) =>
    blocks(lines, /^ ?FAIL {2}(\S.*? > .*|\S.*?(?= \[ ))/, /^ *(?:⎯|❯ |Test Files )/),
};
