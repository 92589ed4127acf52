import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import {
  clip,
  escapeHtml,
  markdownText,
  nearest,
  safeLine,
  shellWord,
  terminalSafe,
} from "./index.ts";

test("a terminal is shown escapes, and does not obey them", () => {
  expect(terminalSafe("a\x1b[2J\tb\r\nc\r\u202e")).toBe("a\\u001b[2J\tb\nc\\u000d\\u202e");
});

test("clipping keeps characters whole", () => {
  expect(clip("ab😀cd", 4)).toBe("ab…");
  expect(clip("abcd", 4)).toBe("abcd");
});

test("a safe line is one line, cut if asked, with no escape left", () => {
  expect(safeLine(" a\r\n b\x1b ")).toBe("a b\\u001b");
  expect(safeLine("a\nb c d", 4)).toBe("a b…");
});

test.skipIf(process.platform === "win32")("a shell reads each word back as it was", () => {
  const words = ["a/b.c", "", "it's", "$HOME `x` *", "a\\ b\n"];
  const line = `printf '%s|' ${words.map((word) => shellWord(word)).join(" ")}`;
  expect(execFileSync("sh", ["-c", line], { encoding: "utf8" })).toBe(`${words.join("|")}|`);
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
