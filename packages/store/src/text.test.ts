import { expect, test } from "vitest";
import { clip, escapeHtml, markdownText, nearest, terminalSafe } from "./text.ts";

test("a terminal is shown escapes, and does not obey them", () => {
  expect(terminalSafe("a\x1b[2J\tb\r\nc\r\u202e")).toBe("a\\u001b[2J\tb\nc\\u000d\\u202e");
});

test("clipping keeps characters whole", () => {
  expect(clip("ab😀cd", 4)).toBe("ab…");
  expect(clip("abcd", 4)).toBe("abcd");
});

test("markup stays text", () => {
  expect(escapeHtml(`<a b="c">`)).toBe("&#60;a b=&#34;c&#34;&#62;");
  expect(markdownText("# [a](b)\n<i> _x_ snake_case")).toBe(
    "\\# \\[a\\](b) \\<i\\> \\_x\\_ snake_case",
  );
});

test("suggests the likeliest choice first", () => {
  expect(nearest("lern", ["check", "learn", "lessons"], 1)).toEqual(["learn"]);
});
