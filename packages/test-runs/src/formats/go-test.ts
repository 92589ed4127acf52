import { blocks, type Format } from "../format.ts";
import { goPackage } from "./go-build.ts";

export const goTest: Format = {
  runner: "go test",
  kind: "test",
  command: /^(?:go test(?!.* -c(?: |$))|gotestsum)/,
  nameFlag: /^-run$/,
  filterFlag: /^-skip$/,
  valueFlag: /^-(?:tags|bench|coverprofile|coverpkg|ldflags)$/,
  target: goPackage,
  includes: ["go build"],
  failed:
    /^--- FAIL: |^FAIL(?:\t\S+[\t ]|$)|^DONE \d+ tests?,.* (?:(?<count>\d+) failures?|\d+ errors?)/,
  passed: /^--- PASS: |^ok +\t\S+\t(?!.*\[no tests to run\])|^DONE (?<count>[1-9]\d*) tests?\b/,
  summarisesInParts: true,
  filler: /^\? +\t\S+\t\[no test files\]$/,
  failures(lines) {
    const end = /^(?: *--- |=== |FAIL|PASS|ok |goroutine )/;
    // With -v a test's messages come before its verdict; without, after it.
    const logs = new Map<string, string[]>();
    for (const { name, lines: said } of blocks(lines, /^=== (?:RUN|CONT|NAME) +(\S+)/, end)) {
      logs.set(name, [...(logs.get(name) ?? []), ...said].slice(0, 40));
    }
    const failures = blocks(lines, /^ *--- FAIL: (\S+)/, end);
    const parents = new Set(failures.map(({ name }) => name.replace(/\/?[^/]*$/, "")));
    const tests = failures
      .filter(({ name }) => !parents.has(name))
      .map(({ name, lines }) => ({ name, lines: [...(logs.get(name) ?? []), ...lines] }));
    const isBuildBroken = lines.some((line) => /^FAIL\t\S+ \[(?:build|setup) failed\]/.test(line));
    return isBuildBroken ? [...tests, ...blocks(lines, /^# (\S+)/, end)] : tests;
  },
};

/** Turns the events of `go test -json` back into the text that they carry. */
export function unfoldGoEvents(output: string): string {
  return output.replace(/^\{"(?:Time|ImportPath)":.*"Action":.*\}\r?\n?/gm, (event) => {
    const text = /"Output":("(?:[^"\\]|\\.)*")/.exec(event)?.[1];
    try {
      return text ? JSON.parse(text) : "";
    } catch {
      return event;
    }
  });
}
