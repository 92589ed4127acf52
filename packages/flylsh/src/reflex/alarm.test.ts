import { expect, test } from "vitest";
import { describeFix } from "./alarm.ts";

test("a fix is shown without its comments, but with its directives", () => {
  expect(describeFix("a(1)\n", "// Why\n# Why\n# define N 2\na(N)\n")).toBe(
    "- a(1)\n+ # define N 2\n+ a(N)",
  );
});
