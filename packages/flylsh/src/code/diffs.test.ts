import { createTwoFilesPatch } from "diff";
import fc from "fast-check";
import { expect, test } from "vitest";
import { narrow } from "./lines.ts";
import { parseDiff } from "./unified-diff.ts";

test("a git diff gives each hunk with its file and first line", () => {
  const diff =
    "diff --git a/a b.js b/a b.js\r\nindex 1..2\r\n--- a/a b.js\t\r\n+++ b/a b.js\t\r\n@@ -4,2 +7,2 @@ f\r\n keep\r\n-old\r\n+new\r\n" +
    "\\ No newline at end of file\r\ndiff --git a/q.sql b/q.sql\r\n--- a/q.sql\r\n+++ b/q.sql\r\n@@ -1 +1 @@\r\n--- note\r\n+select 1";
  expect(parseDiff(diff)).toEqual([
    { path: "a b.js", line: 7, before: "keep\nold\n", after: "keep\nnew\n" },
    { path: "q.sql", line: 1, before: "-- note\n", after: "select 1\n" },
  ]);
});

test("git's colours and quoted paths are read", () => {
  const diff =
    '\x1b[1m--- "a/t\\303\\266 \\"x\\".js"\x1b[m\n\x1b[1m+++ "b/t\\303\\266 \\"x\\".js"\x1b[m\t\n' +
    "\x1b[36m@@ -4 +4 @@\x1b[m\n\x1b[31m-old\x1b[m\n\x1b[32m+\x1b[m\x1b[32mnew\x1b[m";
  expect(parseDiff(diff)).toEqual([
    { path: 'tö "x".js', line: 4, before: "old\n", after: "new\n" },
  ]);
});

test("a diff typed by hand needs no headers", () => {
  expect(parseDiff(" a\n-b\n+c")).toEqual([{ line: 1, before: "a\nb\n", after: "a\nc\n" }]);
});

test.each([
  "-- note\n  select 1",
  "++i;\n  f();",
  "x = 1\n-y",
  "const patch = `\n@@ -1 +1 @@\n-a\n+b`",
])("%j is code", (code) => {
  expect(parseDiff(code)).toBeUndefined();
});

const file = fc
  .array(fc.constantFrom("a", "b", "", " c", "-d", "+e", "@@", "é"), { maxLength: 30 })
  .map((lines) => lines.map((line) => `${line}\n`).join(""));

test("every hunk of a real diff stands in the new file where it says", () => {
  fc.assert(
    fc.property(file, file, (before, after) => {
      const patch = createTwoFilesPatch("a", "a", before, after)
        .replace(/^Index.*\n=+\n/, "")
        .slice(0, -1);
      for (const hunk of parseDiff(patch) ?? []) {
        expect(before).toContain(hunk.before);
        expect(
          after
            .split("\n")
            .slice(hunk.line - 1)
            .join("\n")
            .startsWith(hunk.after),
        ).toBe(true);
      }
    }),
    { seed: 5, numRuns: 500 },
  );
});

test("any text is a diff or is not, and never throws", () => {
  const unit = fc.constantFrom(
    "@@",
    " -1 +9",
    "\n",
    "+++ ",
    "--- ",
    "diff ",
    "+",
    "-",
    " ",
    "a",
    "\r",
    "\\",
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40 }), (text) => {
      expect((parseDiff(text) ?? []).every(({ line }) => line >= 1)).toBe(true);
    }),
    { seed: 6, numRuns: 2000 },
  );
});

test("narrowing drops only whole lines that both versions share", () => {
  fc.assert(
    fc.property(file, file, file, file, fc.nat(3), (head, old, next, tail, margin) => {
      const [before, after] = [head + old + tail, head + next + tail];
      const change = narrow(before, after, margin);
      const dropped = after
        .split("\n")
        .slice(0, change.line - 1)
        .map((line) => `${line}\n`)
        .join("");
      const rest = after.slice(dropped.length + change.after.length);
      expect([dropped + change.before + rest, dropped + change.after + rest]).toEqual([
        before,
        after,
      ]);
    }),
    { seed: 7, numRuns: 500 },
  );
});
