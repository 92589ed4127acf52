import { blocks, type Format, lastOfEach } from "../format.ts";

export const vitest: Format = {
  runner: "vitest",
  failed: /^ *(?:Tests {2}(?<count>\d+) failed|Test Files {2}\d+ failed|Errors {2}\d+ error)/,
  passed: /^ *Tests {2}[1-9]\d* passed/,
  failures: (lines) =>
    blocks(lines, /^ ?FAIL {2}(\S.*? > .*|\S.*?(?= \[ ))/, /^ *(?:⎯|❯ |Test Files )/),
};

export const jest: Format = {
  runner: "jest",
  failed: /^(?:Tests: +(?<count>\d+) failed|Test Suites: +\d+ failed)/,
  passed: /^Tests: .*\b[1-9]\d* passed/,
  failures: (lines) =>
    lastOfEach(
      blocks(
        lines,
        /^ {2}● (?!Console$)(.+)/,
        /^ +(?:at |>? ?\d+ \|)|^(?:FAIL|PASS|Test Suites:) /,
      ),
    ),
};

export const mocha: Format = {
  runner: "mocha",
  failed: /^ *(?<count>[1-9]\d*) failing$/,
  passed: /^ *[1-9]\d* passing \(/,
  summarisesInParts: true,
  failures(lines) {
    const summary = lines.findIndex((line) => this.failed.test(line));
    if (summary < 0) return [];
    // A title runs over several lines, one for each suite, and ends in a colon.
    return blocks(lines.slice(summary), /^ {2}\d+\) (.+)/, /^ +at /).map(({ name, lines }) => {
      const all = [name, ...lines];
      const titleLength = all.findIndex((line) => line.endsWith(":")) + 1 || 1;
      const title = all.slice(0, titleLength).map((line) => line.trim());
      return { name: title.join(" > ").replace(/:$/, ""), lines: all.slice(titleLength) };
    });
  },
};

export const nodeTest: Format = {
  runner: "node:test",
  failed: /^ℹ (?:fail (?<count>[1-9]\d*)|cancelled [1-9]\d*)$|^✖ failing tests:/,
  passed: /^ℹ pass [1-9]/,
  summarisesInParts: true,
  failures(lines) {
    // Above the closing list, suites are marked as failing too.
    const list = lines.slice(lines.lastIndexOf("✖ failing tests:") + 1);
    return blocks(list, /^ *✖ (.+) \([\d.]+m?s\)$/, /^ *(?:at |test at |[✔▶ℹ﹣] )/);
  },
};

const TYPE_ERROR = /^(\S.*?)(?:\(\d+,\d+\):|:\d+:\d+ -) error (TS\d+): (.*)/;

export const tsc: Format = {
  runner: "tsc",
  failed: /(?:^|\d\): |\d - )error TS\d+: |^Found (?<count>[1-9]\d*) errors? in /,
  passed: /Found 0 errors\b/,
  failures: (lines) =>
    lines.flatMap((line) => {
      const [, file, code, message] = (line.includes("error TS") && TYPE_ERROR.exec(line)) || [];
      return file ? [{ name: `${file} ${code}`, lines: [message!] }] : [];
    }),
};
