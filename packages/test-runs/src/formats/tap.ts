import { blocks, type Format } from "../format.ts";

const NOT_OK = /^ *not ok\b(?!.*# (?:TODO|SKIP))(?: \d+)?(?: -)? ?(.*)/i;
const NOISE =
  /^ *(?:---$|(?:duration_ms|location|failureType|type|at|signal|exitCode|code|name|operator):)/;

export const tap: Format = {
  runner: "tap",
  kind: "test",
  command: /^(?:tape?|bats)/,
  failed: /^# fail +(?<count>[1-9]\d*)$|^ *not ok \d(?!.*# (?:TODO|SKIP))|^Bail out!/i,
  passed: /^# pass +(?<count>[1-9]\d*)|^1\.\.[1-9]\d*$/,
  summarisesInParts: true,
  failures: (lines) =>
    blocks(lines, NOT_OK, /^ *(?:ok\b|\.\.\.$|stack:|# (?:Subtest|tests)|1\.\.\d)/)
      .filter(({ lines }) => !lines.some((line) => line.includes("'subtestsFailed'")))
      .map(({ name, lines }) => ({
        name: name.replace(/ # time=.*/, ""),
        lines: lines
          .filter((line) => !NOISE.test(line))
          .map((line) => line.replace(/\|-?$/, "").replace(/^ *error: *(["']?)(.*)\1$/, "$2")),
      })),
};
