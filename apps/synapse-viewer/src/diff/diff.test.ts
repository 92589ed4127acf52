import fc from "fast-check";
import { expect, test } from "vitest";
import { anchorOf, pairLines, placeOf, readHunks } from "./hunks.ts";
import { tokenise } from "./syntax.ts";
import { changedRanges, markRanges } from "./words.ts";

test("lines are numbered by the file that they are in", () => {
  const patch = "@@ -7,2 +9,2 @@\n same\r\n--- old\n\\ No newline at end of file\n+@@ -1 +1 @@";
  expect(readHunks(patch)).toEqual([
    {
      header: "@@ -7,2 +9,2 @@",
      lines: [
        { sign: " ", text: "same", number: 9, oldNumber: 7 },
        { sign: "-", text: "-- old", number: 8, lacksNewline: true },
        { sign: "+", text: "@@ -1 +1 @@", number: 10 },
      ],
    },
  ]);
});

test("a comment that only the old text opens does not colour the new text", () => {
  const [{ lines }] = readHunks("@@ -1,2 +1,1 @@\n-/* gone\n-still gone */\n+return 1;");
  const classes = tokenise("a.mjs", lines).map(([first]) => first.className);
  expect(classes).toEqual(["hljs-comment", "hljs-comment", "hljs-keyword"]);
});

test("colouring never changes the text", () => {
  const piece = fc.constantFrom(..."`'\"<>&{}\\#é ", "/*", "*/", "${", "def ", "<!--", "x", "1");
  const line = fc.record({
    sign: fc.constantFrom("+", "-", " "),
    text: fc.string({ unit: piece }),
  });
  const path = fc.constantFrom(
    "a.tsx",
    "a.py",
    "a.rs",
    "a.html",
    "a.yml",
    "a.constructor",
    "Makefile",
  );
  fc.assert(
    fc.property(path, fc.array(line), (path, lines) => {
      const texts = tokenise(path, lines).map((tokens) => tokens.map(({ text }) => text).join(""));
      expect(texts).toEqual(lines.map(({ text }) => text));
    }),
  );
});

const linesOf = (patch) => readHunks(`@@ -1 +1 @@\n${patch}`)[0].lines;

test("side by side, each side reads as its own file", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom("+", "-", " ")), (signs) => {
      const lines = linesOf(signs.map((sign, index) => sign + index).join("\n"));
      const side = (index) => pairLines(lines).flatMap((pair) => pair[index] ?? []);
      expect(side(0)).toEqual(lines.filter(({ sign }) => sign !== "+"));
      expect(side(1)).toEqual(lines.filter(({ sign }) => sign !== "-"));
    }),
  );
});

test("the words that changed are marked, unless the line was rewritten", () => {
  const lines = linesOf(
    "-const total = round(price * 2);\n+const total = floor(price * 3);\n+return;",
  );
  const [, after] = changedRanges([lines[0], lines[1]]);
  const tokens = markRanges(tokenise("a.ts", lines)[1], after);
  expect(tokens.map(({ text }) => text).join("")).toBe(lines[1].text);
  expect(
    tokens.filter(({ className }) => className?.endsWith(" word")).map(({ text }) => text),
  ).toEqual(["floor", "3"]);
  expect(changedRanges([lines[0], lines[2]])).toBeUndefined();
});

test("a comment quotes its side's lines, follows them, and never stands under other code", () => {
  const lines = linesOf(" keep();\n-old();\n+fresh();\n+}");
  expect(placeOf("a", lines, lines[1], 1)).toEqual({
    path: "a",
    line: 1,
    endLine: 2,
    side: "old",
    code: "keep();\nold();",
  });
  const [onCall, onBracket] = [placeOf("a", lines, lines[2]), placeOf("a", lines, lines[3])];
  const moved = linesOf("+above();\n keep();\n-old();\n+fresh();\n+}");
  expect(anchorOf(moved, onCall)).toMatchObject({ text: "fresh();", number: 3 });
  expect(anchorOf(lines, onBracket)).toBe(lines[3]);
  expect(anchorOf(moved, onBracket)).toBeUndefined();
  expect(anchorOf(linesOf(" keep();\n+other();"), onCall)).toBeUndefined();
});
