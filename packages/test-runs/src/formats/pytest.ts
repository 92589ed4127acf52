import { blocks, type Format } from "../format.ts";

/** The cause comes at the end of a traceback, which may be long. */
const TRACEBACK_LINES = 2000;

export const pytest: Format = {
  runner: "pytest",
  kind: "test",
  command: /^py\.?test(?:-3)?/,
  nameFlag: /^-k$/,
  filterFlag: /^(?:-m|--(?:deselect|ignore))$/,
  valueFlag: /^(?:-[pWo]|--(?:rootdir|ds|cov-report))$/,
  failed:
    /^(?:=+ )?(?:(?<count>\d+) failed|(?:\d+ [a-z ]+, ){0,8}\d+ errors?)(?:, \d+ [a-z ]+){0,8} in [\d.]+ ?s|^FAIL Required test coverage/,
  passed: /^(?:=+ )?(?<count>[1-9]\d*) passed(?:, \d+ (?!fail)[a-z ]+){0,8} in [\d.]+ ?s/,
  failures(lines) {
    const causes = new Map(
      blocks(
        lines,
        /^_+ (?:ERROR (?:collecting|at \w+ of) )?([^_\s].*) _+$/,
        /^(?:=|-){5}/,
        TRACEBACK_LINES,
      ).map(({ name, lines }) => [
        name,
        lines.filter((line) => line.startsWith("E  ")).map((line) => line.slice(1)),
      ]),
    );
    const listed = lines.flatMap((line) => {
      const [, name, brief] =
        /^(?:FAILED|ERROR|SUBFAILED\S.*?) (\S+\.py\b.*?)(?: - (.*))?$/.exec(line) ?? [];
      if (!name) return [];
      // The list cuts its messages to the terminal's width, so the traceback is preferred.
      const title = name.split("::").slice(1).join(".") || name;
      return [{ name, lines: causes.get(title) ?? (brief ? [brief] : []) }];
    });
    if (listed.length > 0) return listed;
    return [...causes].flatMap(([name, lines]) => (lines.length > 0 ? [{ name, lines }] : []));
  },
};

/** With `-qq`, or `-q` on top of a project's own, pytest prints its marks and no summary. */
export const pytestMarks: Format = {
  runner: "pytest",
  kind: "test",
  failed: /^(?:\S+\.py )?[.sxX]*[FE][.sxXFE]* +\[ *\d+%\]$|^=+ (?:FAILURES|ERRORS) =+$/,
  passed: /^[sxX]*\.[.sxX]* +\[100%\]$/,
  summarisesInParts: true,
  failures: pytest.failures,
};
