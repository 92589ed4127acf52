import { blocks, type Format, without } from "../format.ts";

export const exunit: Format = {
  runner: "exunit",
  kind: "test",
  command: /^mix test/,
  filterFlag: /^--(?:only|exclude)$/,
  failed:
    /^(?:\d+ (?:doctests?|propert\w+|tests?), ){1,3}(?:(?<count>[1-9]\d*) failures?|.* invalid)|^== Compilation error in /,
  passed: /^(?:\d+ (?:doctests?|propert\w+), ){0,2}(?<count>[1-9]\d*) (?:doc)?tests?, 0 failures/,
  failures: (lines) =>
    without(
      /^ +\S+\.exs?:\d+$/,
      blocks(
        lines,
        /^ +\d+\) (?:doctest|test|property) (.+ \([A-Z][\w.]*\))$/,
        /^\S|^ +stacktrace:/,
      ),
    ),
};
