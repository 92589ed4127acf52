import fc from "fast-check";
import { expect, test } from "vitest";
import { readHunks } from "./hunks.ts";
import { tokenise } from "./syntax.ts";

test("lines are numbered by the file that they are in", () => {
  const patch = "@@ -7,2 +9,2 @@\n same\r\n--- old\n\\ No newline at end of file\n+@@ -1 +1 @@";
  expect(readHunks(patch)).toEqual([
    {
      header: "@@ -7,2 +9,2 @@",
      lines: [
        { sign: " ", text: "same", number: 9 },
        { sign: "-", text: "-- old", number: 8 },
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
