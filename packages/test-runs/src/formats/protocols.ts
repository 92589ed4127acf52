import { blocks, type Failure, type Format } from "../format.ts";

const NOT_OK = /^ *not ok\b(?!.*# (?:TODO|SKIP))(?: \d+)?(?: -)? ?(.*)/i;
const TAP_NOISE =
  /^ *(?:---$|(?:duration_ms|location|failureType|type|at|signal|exitCode|code|name|operator):)/;

export const tap: Format = {
  runner: "tap",
  failed: /^# fail +(?<count>[1-9]\d*)$|^ *not ok \d(?!.*# (?:TODO|SKIP))|^Bail out!/i,
  // A plan at the end means that the run finished. One at the start is followed by the counts.
  passed: /^# pass +[1-9]|^1\.\.[1-9]\d*$/,
  summarisesInParts: true,
  failures: (lines) =>
    blocks(lines, NOT_OK, /^ *(?:ok\b|\.\.\.$|stack:|# (?:Subtest|tests)|1\.\.\d)/)
      .filter(({ lines }) => !lines.some((line) => line.includes("'subtestsFailed'")))
      .map(({ name, lines }) => ({
        name: name.replace(/ # time=.*/, ""),
        lines: lines
          .filter((line) => !TAP_NOISE.test(line))
          .map((line) => line.replace(/\|-?$/, "").replace(/^ *error: *(["']?)(.*)\1$/, "$2")),
      })),
};

export const junit: Format = {
  runner: "junit",
  failed: /^\s*<(?:failure|error)(?:[ >]|\/>)/,
  passed: /^\s*<\/testsuites?>/,
  failures(lines) {
    const failures: Failure[] = [];
    let test: string | undefined;
    for (const [at, line] of lines.entries()) {
      if (/^\s*<testcase\b/.test(line)) {
        test = [attribute(line, "classname"), attribute(line, "name")].filter(Boolean).join(" > ");
      } else if (test !== undefined && this.failed.test(line)) {
        const message =
          attribute(line, "message") ?? decode(`${line.replace(/^[^>]*>/, "")} ${lines[at + 1]}`);
        failures.push({ name: test, lines: message.split("\n") });
        test = undefined;
      }
    }
    return failures;
  },
};

/** Puts each tag on its own line, since a report is often one long line. */
export function unfoldJunit(output: string): string {
  return output.includes("<testcase")
    ? output.replace(/<(?=\/?(?:test|failure|error))/g, "\n<")
    : output;
}

function attribute(tag: string, name: string): string | undefined {
  const value = new RegExp(` ${name}="([^"]*)`).exec(tag)?.[1];
  return value && decode(value);
}

const ENTITIES: Record<string, string> = {
  lt: "<",
  gt: ">",
  amp: "&",
  quot: '"',
  apos: "'",
  "#10": "\n",
};

function decode(text: string): string {
  return text.replace(/&(lt|gt|amp|quot|apos|#10);/g, (_, name: string) => ENTITIES[name]!);
}
