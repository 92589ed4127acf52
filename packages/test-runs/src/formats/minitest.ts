import { blocks, type Format } from "../format.ts";

export const minitest: Format = {
  runner: "minitest",
  kind: "test",
  command: /^(?:rails test|(?=(?:test_\w+|\w+_test)\.rb(?: |$))\S+)/,
  nameFlag: /^(?:-n|--name)$/,
  failed:
    /^\d+ (?:runs|tests), \d+ assertions, (?!0 failures, 0 errors)(?<count>\d+) failures, (?<more>\d+) errors/,
  passed: /^(?<count>[1-9]\d*) (?:runs|tests), \d+ assertions, 0 failures, 0 errors/,
  failures: (lines) =>
    blocks(
      lines,
      /^(?: +\d+\) )?(Failure|Error):$/,
      /^\d+ runs, |^(?:bin\/)?rails test |^ +\S+:\d+:in /,
    )
      .filter(({ lines }) => lines[0]?.includes("#"))
      .map(({ lines: [title, ...lines] }) => ({
        name: title!.replace(/(?: \[.*\])?:$/, ""),
        lines,
      })),
};
