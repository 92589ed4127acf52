import { blocks, type Format, without } from "../format.ts";

/** The cause comes at the end of a traceback, which may be long. */
const TRACEBACK_LINES = 2000;

/** Django's runner is built on it. */
export const unittest: Format = {
  runner: "unittest",
  kind: "test",
  command: /^(?:unittest(?: discover)?|runtests\.py|(?:manage\.py|django(?:-admin)?) test)/,
  nameFlag: /^-k$/,
  filterFlag: /^(?:-[sp]|--(?:tag|exclude-tag|pattern))$/,
  valueFlag: /^--settings$/,
  target: (word) => word.replace(/\.py$/, "").replace(/(?<=\w)\./g, "/"),
  failed: /^FAILED \((?:failures|errors|unexpected successes)=/,
  passed: /^OK(?: \(.*\))?$/,
  // A bare "OK" could come from anything.
  proof: /^Ran (?<count>[1-9]\d*) tests? in /,
  failures: (lines) =>
    without(
      /^(?: |-{20}|Traceback)/,
      blocks(lines, /^(?:FAIL|ERROR): (\w+ \([\w.]+\).*)/, /^={20}|^Ran \d+ test/, TRACEBACK_LINES),
    ),
};
