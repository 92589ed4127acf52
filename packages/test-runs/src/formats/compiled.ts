import { blocks, type Failure, type Format } from "../format.ts";

export const goTest: Format = {
  runner: "go test",
  failed: /^FAIL(?:\t\S+[\t ]|$)/,
  passed: /^ok +\t\S+\t(?!.*\[no tests to run\])/,
  summarisesInParts: true,
  failures(lines) {
    const end = /^(?: *--- |=== |FAIL|PASS|ok |goroutine )/;
    // With -v a test's messages come before its verdict; without, after it.
    const logs = new Map(
      blocks(lines, /^=== RUN +(\S+)/, end).map(({ name, lines }) => [name, lines]),
    );
    const failures = blocks(lines, /^ *--- FAIL: (\S+)/, end);
    const parents = new Set(failures.map(({ name }) => name.replace(/\/?[^/]*$/, "")));
    const tests = failures
      .filter(({ name }) => !parents.has(name))
      .map(({ name, lines }) => ({ name, lines: [...(logs.get(name) ?? []), ...lines] }));
    const isBuildBroken = lines.some((line) => /^FAIL\t\S+ \[(?:build|setup) failed\]/.test(line));
    return isBuildBroken ? [...tests, ...blocks(lines, /^# (\S+)/, end)] : tests;
  },
};

export const cargoTest: Format = {
  runner: "cargo test",
  failed:
    /^test result: FAILED\. \d+ passed; (?<count>\d+) failed|^error: (?:could not compile|test failed)/,
  // The last summary, and all that `tail` may leave, is that of the doc tests: often of none.
  passed: /^test result: ok\. (?:[1-9]|0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered)/,
  summarisesInParts: true,
  failures(lines) {
    const tests = blocks(
      lines,
      /^---- (.+) stdout ----$/,
      /^(?:note: |failures:|stack backtrace:)/,
    );
    if (tests.length > 0) {
      return tests.map(({ name, lines }) => ({
        name,
        lines: lines.filter((line) => !/^thread '.*:\d+:\d+:$/.test(line)),
      }));
    }
    return [...blocks(lines, /^test (.+) \.\.\. FAILED$/, /^/), ...compileErrors(lines)];
  },
};

function compileErrors(lines: string[]): Failure[] {
  return lines.flatMap((line, at) => {
    const [, code = "", message] = /^error(\[E\d+\])?: (.*)/.exec(line) ?? [];
    const file = message && /^ *--> (.+?):\d+/.exec(lines[at + 1] ?? "")?.[1];
    return file ? [{ name: `${file} error${code}`, lines: [message] }] : [];
  });
}
