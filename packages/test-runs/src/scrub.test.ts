import { expect, test } from "vitest";
import { hash } from "./scrub.ts";

test("the fingerprints of stored runs never change", () => {
  expect(["", "foobar", "naïve 🧠\r\nline"].map(hash)).toMatchInlineSnapshot(`
    [
      "811c9dc5811c9dc5",
      "bf9cf96898bb23b6",
      "3c6c68efb165ba95",
    ]
  `);
});
