import { safeLine } from "@x/text";
import { expect, test } from "vitest";
import { checksLines, flagText } from "./evidence.ts";

test("each part of a flag, and each item of a list, is shown whole", () => {
  const flag = { kind: "loop", detail: "It failed\nfour times." };
  expect(flagText(flag, safeLine)).toContain("It failed four times.");
  const checks = { failing: [], changedFiles: [], likelyTests: ["a.test.ts", "b.test.ts"] };
  expect(checksLines(checks, safeLine).join("\n")).toContain("a.test.ts, b.test.ts");
});
