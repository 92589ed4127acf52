/** One failing test, and the lines that the runner printed about it. */
export interface Failure {
  name: string;
  lines: string[];
}

/** How one runner reports. Patterns are tried on single lines, without colour. */
export interface Format {
  runner: string;
  /** A summary that shows failures. Its group `count`, if any, says how many. */
  failed: RegExp;
  /** A summary that shows at least one pass. It only counts if no summary shows a failure. */
  passed?: RegExp;
  /** Failures are counted apart from passes, or by package: a filter may leave only the passes. */
  summarisesInParts?: boolean;
  failures(lines: string[]): Failure[];
}

const MAX_LINES_KEPT = 40;

/** The blocks that start at a `heading` (whose first group is the name) and stop at an `end`. */
export function blocks(
  lines: string[],
  heading: RegExp,
  end: RegExp,
  keep = MAX_LINES_KEPT,
): Failure[] {
  const failures: Failure[] = [];
  let open: Failure | undefined;
  for (const line of lines) {
    const name = heading.exec(line)?.[1];
    if (name !== undefined) {
      open = { name, lines: [] };
      failures.push(open);
    } else if (open && end.test(line)) {
      open = undefined;
    } else if (open && open.lines.length < keep && line !== "") {
      open.lines.push(line);
    }
  }
  return failures;
}

/** For runners that tell of each failure twice: the last telling of each name. */
export function lastOfEach(failures: Failure[]): Failure[] {
  return [...new Map(failures.map((failure) => [failure.name, failure])).values()];
}
