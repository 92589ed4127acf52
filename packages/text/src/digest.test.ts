import { expect, test } from "vitest";
import { digest, fnv1a } from "./digest.ts";

test("digests, which name stored projects and states, never change", () => {
  expect(["", "foobar", "naïve 🧠\r\nline"].map(digest)).toMatchInlineSnapshot(`
    [
      "5db399ed574dcc96",
      "80c19349213d8160",
      "db40cc522cf5eebb",
    ]
  `);
});

test("FNV-1a gives its published test values", () => {
  const hashes = ["", "a", "foobar"].map((text) => fnv1a(text) >>> 0);
  expect(hashes).toEqual([0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
});
