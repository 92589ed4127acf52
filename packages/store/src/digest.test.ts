import { expect, test } from "vitest";
import { digest } from "./digest.ts";

test("digests, which name stored projects and states, never change", () => {
  expect(["", "foobar", "naïve 🧠\r\nline"].map(digest)).toMatchInlineSnapshot(`
    [
      "5db399ed574dcc96",
      "80c19349213d8160",
      "db40cc522cf5eebb",
    ]
  `);
});
