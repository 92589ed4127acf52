import { blocks, type Format, lastOfEach } from "../format.ts";

export const jest: Format = {
  runner: "jest",
  kind: "test",
  command: /^(?:jest|(?:react-scripts|craco) test)/,
  nameFlag: /^(?:-t|--testNamePattern)$/,
  filterFlag: /^--(?:testPathPatterns?|selectProjects|shard)$/,
  failed: /^(?:Tests: +(?<count>\d+) failed|Test Suites: +\d+ failed|Jest: .*threshold)/,
  passed: /^Tests: .*\b(?<count>[1-9]\d*) passed/,
  proof: /^Test Suites: /,
  // A missed threshold is told above the summary.
  hasNoLastWord: / --coverage\b/,
  failures: (lines) =>
    lastOfEach(
      blocks(
        lines,
        /^ {2}● (?!Console$)(.+)/,
        /^ +(?:at |>? ?\d+ \|)|^(?:FAIL|PASS|Test Suites:) /,
      ),
    ),
};
