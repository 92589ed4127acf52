import type { RunKind } from "./run.ts";

/** One failing test, and the lines that the runner printed about it. */
export interface Failure {
  name: string;
  lines: string[];
}

/** How one tool is called, and how it reports. Patterns are tried on single lines, without colour. */
export interface Format {
  runner: string;
  /** None for a tool that runs tasks of any kind. */
  kind?: RunKind;
  /** Matches the start of an unwrapped command. What is left over is its arguments. */
  command?: RegExp;
  /** Its flags that choose tests by name, and those that leave tests out in other ways. */
  nameFlag?: RegExp;
  filterFlag?: RegExp;
  /** Its other flags that take a value. */
  valueFlag?: RegExp;
  /** The path that an argument stands for, where that is not the argument. "" is no argument. */
  target?(word: string): string;
  /** The runners whose work it does as well. */
  includes?: string[];

  /** A summary that shows failures. Its groups `count` and `more` add up to how many. */
  failed?: RegExp;
  /** A summary that shows at least one pass, likewise. It counts only if none shows a failure. */
  passed?: RegExp;
  /** A line without which `passed` proves nothing, since a failure would have shown there. */
  proof?: RegExp;
  /** More may follow a `passed` line: another package, or the failures. So the end must be seen. */
  summarisesInParts?: boolean;
  /** The commands whose end may not tell of a failure further up, so their start must be seen. */
  hasNoLastWord?: RegExp;
  /** Errors outside any test get a line of their own, which `grep -E "pass|fail"` drops. */
  countsErrorsApart?: boolean;
  /** Anything might print such lines, so they count only for its own command, or a task of its kind. */
  isPlainText?: boolean;
  /** It prints nothing when it passes. */
  passesInSilence?: boolean;
  /** It tells every failure, so it has passed if `grep -v` for its passes leaves only such lines. */
  filler?: RegExp;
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

/** Keeps the last failure of each name, for runners that print each failure twice. */
export function lastOfEach(failures: Failure[]): Failure[] {
  return [...new Map(failures.map((failure) => [failure.name, failure])).values()];
}

/** For tools that give each finding one line, with the groups `file`, `message` and maybe `rule`. */
export function findings(lines: string[], pattern: RegExp): Failure[] {
  return lines.flatMap((line) => {
    const { file, rule = "", message = "" } = pattern.exec(line)?.groups ?? {};
    return file ? [{ name: `${file} ${rule}`.trim(), lines: [message] }] : [];
  });
}

/** The same, where the place is on the next line: `--> src/lib.rs:1:22`. */
export function findingsAbove(lines: string[], heading: RegExp, place: RegExp): Failure[] {
  return lines.flatMap((line, at) => {
    const file = place.exec(lines[at + 1] ?? "")?.[1];
    const { rule = "", message } = (file && heading.exec(line)?.groups) || {};
    return message ? [{ name: `${file} ${rule}`.trim(), lines: [message] }] : [];
  });
}

/** The failures told in full, and those that only a closing list names, as after `tail`. */
export function withListed(told: Failure[], lines: string[], listed: RegExp): Failure[] {
  return lastOfEach([...blocks(lines, listed, /^/), ...told]);
}

export function without(noise: RegExp, failures: Failure[]): Failure[] {
  return failures.map(({ name, lines }) => ({
    name,
    lines: lines.filter((line) => !noise.test(line)),
  }));
}

export function shows(pattern: RegExp | undefined, lines: string[]): boolean {
  return pattern !== undefined && lines.some((line) => pattern.test(line));
}

/** Adds up the numbers that a summary's pattern captures. */
export function countOf(pattern: RegExp | undefined, lines: string[]): number {
  return lines.reduce((sum, line) => {
    const { count = 0, more = 0 } = pattern?.exec(line)?.groups ?? {};
    return sum + Number(count) + Number(more);
  }, 0);
}
