import { expect, test } from "vitest";
import { contentId, hashText } from "./hash.ts";

const TEXTS = ["", "foobar", "naïve 🧠\r\nline"];

test("the ids of stored lessons never change", () => {
  expect(TEXTS.map((text) => contentId(text, "fix"))).toMatchInlineSnapshot(`
    [
      "24f1dfe9032c",
      "a142ebc66c70",
      "e0a99ffe3525",
    ]
  `);
});

test("the hashes in a stored index never change", () => {
  expect(TEXTS.map((text) => hashText(text))).toMatchInlineSnapshot(`
    [
      -2128831035,
      -1080231576,
      1013737711,
    ]
  `);
  expect(hashText("a foobar b", 2, 8)).toBe(hashText("foobar"));
});
