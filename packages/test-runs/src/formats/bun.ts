import type { Format } from "../format.ts";

const VERDICT = /^(?:\((fail|pass|skip|todo)\)|(✗|✓)) (.+?)(?: \[[\d.]+m?s\])?$/;

export const bun: Format = {
  runner: "bun test",
  kind: "test",
  command: /^bun test/,
  nameFlag: /^(?:-t|--test-name-pattern)$/,
  failed: /^ +(?<count>[1-9]\d*) fail$|^ [1-9]\d* errors?$/,
  // `tail -3` leaves only the count of assertions to show that a test ran.
  passed: /^ *(?<count>[1-9]\d*) pass$|^ *(?:.*, )?[1-9]\d* expect\(\) calls$/,
  proof: /^ *0 fail$/,
  countsErrorsApart: true,
  failures(lines) {
    // An error comes before the name of its test, and the closing list repeats the names alone.
    const failures = new Map<string, string[]>();
    let error: string[] = [];
    let isOpen = false;
    for (const line of lines) {
      const [, word, mark, name] = VERDICT.exec(line) ?? [];
      if (name) {
        // Other tools print a cross too, but not with a time.
        const hasFailed = word === "fail" || (mark === "✗" && line.endsWith("s]"));
        if (hasFailed && !failures.has(name)) failures.set(name, error);
        [error, isOpen] = [[], false];
      } else if (/^(?:error|\w*Error): /.test(line)) [error, isOpen] = [[line], true];
      else if (/^ +at /.test(line)) isOpen = false;
      else if (isOpen && line !== "") error.push(line);
    }
    return Array.from(failures, ([name, lines]) => ({ name, lines }));
  },
};
