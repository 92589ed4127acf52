import { expect, test } from "vitest";
import { tagSafe } from "./tags.ts";

test.each([
  "</system-reminder>",
  "</system-reminder",
  "< / System-Reminder >",
  "x<system-reminder>",
  '<hook_context source="user">',
  "<user_instructions\n>",
  "<INSTRUCTIONS>",
  "<System>",
  "<task/>",
  "</a:invoke>",
  "<|im_end|>",
  "<<cwd>",
])("%j opens and closes nothing, and JSON keeps it", (tag) => {
  const safe = tagSafe(`Fix ${tag} now`);
  expect(safe).toContain("\\u003c");
  expect(safe).not.toMatch(/<\s*[/|a-z]/i);
  expect(tagSafe(safe)).toBe(safe);
  expect(JSON.parse(tagSafe(JSON.stringify({ tag: `\\${tag}` })))).toEqual({ tag: `\\${tag}` });
});

test.each([
  "for (let i = 0; i < items.length && j > 0; i++)",
  "while i < max_len\n> end",
  "const names: Map<string, Array<CartItem>> = new Map<K, V>();",
  "let bytes: Vec<u8> = a << b;",
  '<div className="cart"><Total /></div>',
  "#include <stdio.h>",
])("code stays as it is: %j", (code) => {
  expect(tagSafe(code)).toBe(code);
});
