import fc from "fast-check";
import { expect, test } from "vitest";
import { readPatch } from "./patch.ts";

const patchOf = (body) =>
  readPatch("edit", `*** Begin Patch\n${body}\n*** End Patch\n`, "/p").edits ?? [];
const update = (hunks) => patchOf(`*** Update File: a\n${hunks}`)[0];

test("one patch adds, moves and deletes files", () => {
  const [added, moved, deleted] = patchOf(
    "*** Add File: new é.ts\n+a\n+\n+b\n*** Update File: x/old.ts\n*** Move to: ../y.ts\n@@\n-1\n+2\n*** Delete File: /gone.ts",
  );
  expect([added.path, added.apply(""), added.revert("a\n\nb\n")]).toEqual([
    "/p/new é.ts",
    "a\n\nb\n",
    undefined,
  ]);
  expect([moved.previousPath, moved.path, moved.apply("1\n")]).toEqual([
    "/p/x/old.ts",
    "/y.ts",
    "2\n",
  ]);
  expect([deleted.path, deleted.deletes, deleted.apply("a"), deleted.revert("")]).toEqual([
    "/gone.ts",
    true,
    "",
    undefined,
  ]);
});

test.each([
  ["an anchor picks the place", "@@ g\n-x\n+y", "f\nx\ng\nx\n", "f\nx\ng\ny\n"],
  ["the end of the file picks the place", "@@\n-x\n+y\n*** End of File", "x\nx\n", "x\ny\n"],
  ["context keeps the file's indentation", "@@\n a\n-b\n+  c", "  a\n  b\n", "  a\n  c\n"],
  ["a blank line may be only a separator", "@@\n-a\n+b\n", "a\nz\n", "b\nz\n"],
  ["lines with no context go to the end", "@@\n+z", "a\n", "a\nz\n"],
  ["a hunk that is not there does not fit", "@@\n-q\n+z", "a\n", undefined],
])("%s", (_, hunks, before, after) => {
  expect(update(hunks).apply(before)).toBe(after);
});

test("going back needs a place that is not in doubt", () => {
  expect(update("@@\n-x\n+y").revert("y\ny\n")).toBeUndefined();
  expect(update("@@\n-x\n+y\n@@\n-a\n+b").revert("y\ny\nb\n")).toBeUndefined();
  expect(update("@@\n-x").revert("y\n")).toBeUndefined();
  expect(update("@@\n-x\n+y").revert("a\ny\n")).toBe("a\nx\n");
});

test("a hunk lands where a plain search finds it, and reverts exactly or not at all", () => {
  const lines = (minLength) =>
    fc.array(fc.constantFrom("a", "b", "c"), { minLength, maxLength: 8 });
  const text = (list) => list.map((line) => `${line}\n`).join("");
  fc.assert(
    fc.property(lines(0), lines(1), lines(0), lines(0), (head, old, fresh, tail) => {
      const before = text([...head, ...old, ...tail]);
      const edit = update(
        ["@@", ...old.map((line) => `-${line}`), ...fresh.map((line) => `+${line}`)].join("\n"),
      );
      const after = edit.apply(before);
      expect(after).toBe(before.replace(text(old), text(fresh)));
      expect([before, undefined]).toContain(edit.revert(after));
    }),
    { numRuns: 1000 },
  );
});

test("any lines at all are read without a throw", () => {
  const line = fc.constantFrom(
    "*** Update File: a",
    "*** Add File: b",
    "*** Move to: ",
    "*** End of File",
    "@@",
    "@@ a",
    " a",
    "-a",
    "+b",
    "",
    "?",
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 15 }), (lines) => {
      const results = patchOf(lines.join("\n")).flatMap((edit) => [
        edit.apply("a\n\na"),
        edit.revert("b\na"),
      ]);
      expect(results.join()).not.toContain("undefined");
    }),
    { numRuns: 1000 },
  );
});

// A search that restarts at each line would need some 10^10 steps here.
test("a long hunk in a file of equal lines", () => {
  const edit = update(`@@\n${" x\n".repeat(100_000)}-y\n+z`);
  expect(edit.apply(`${"x\n".repeat(200_000)}y\n`)).toBe(`${"x\n".repeat(200_000)}z\n`);
});
