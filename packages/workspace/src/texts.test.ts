import { expect, test } from "vitest";
import { checksumsOf } from "./texts.ts";

test("the checksums of stored lines never change", () => {
  expect(
    checksumsOf("foobar\n\nnaïve 🧠").replaceAll("\uffff", "#").split("\n"),
  ).toMatchInlineSnapshot(`
    [
      "#1h5yxyg",
      "",
      "#1xtulvf",
    ]
  `);
});
