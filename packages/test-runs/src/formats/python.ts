import { blocks, type Format } from "../format.ts";

/** The cause comes at the end of a traceback, which may be long. */
const TRACEBACK_LINES = 2000;

export const pytest: Format = {
  runner: "pytest",
  failed:
    /^(?:=+ )?(?:(?<count>\d+) failed|(?:\d+ \w+, ){0,8}\d+ errors?)(?:, \d+ \w+){0,8} in [\d.]+ ?s/,
  passed: /^(?:=+ )?[1-9]\d* passed(?:, \d+ \w+){0,8} in [\d.]+ ?s/,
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
      const [, name, brief] = /^(?:FAILED|ERROR) (\S+\.py\b.*?)(?: - (.*))?$/.exec(line) ?? [];
      if (!name) return [];
      // The list cuts its messages to the terminal's width, so the traceback is preferred.
      const title = name.split("::").slice(1).join(".") || name;
      return [{ name, lines: causes.get(title) ?? (brief ? [brief] : []) }];
    });
    if (listed.length > 0) return listed;
    return [...causes].flatMap(([name, lines]) => (lines.length > 0 ? [{ name, lines }] : []));
  },
};

export const unittest: Format = {
  runner: "unittest",
  failed: /^FAILED \((?:failures|errors)=/,
  passed: /^OK(?: \(.*\))?$/,
  failures: (lines) =>
    blocks(
      lines,
      /^(?:FAIL|ERROR): (\w+ \([\w.]+\).*)/,
      /^={20}|^Ran \d+ test/,
      TRACEBACK_LINES,
    ).map(({ name, lines }) => ({
      name,
      lines: lines.filter((line) => !/^(?: |-{20}|Traceback)/.test(line)),
    })),
};
