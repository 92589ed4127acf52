import { blocks, type Format } from "../format.ts";

export const prove: Format = {
  runner: "prove",
  kind: "test",
  command: /^prove/,
  failed: /^Result: FAIL$|^Failed (?<count>\d+)\/\d+ subtests/,
  passed: /^Result: PASS$/,
  failures: (lines) => blocks(lines, /^# +Failed test '(.+)'/, /^[^#]|^# Looks like/),
};
