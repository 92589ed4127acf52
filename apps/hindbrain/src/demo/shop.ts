// The scratch project that the demo works on.

export const CART = "src/cart.js";
export const CART_TEST = "test/cart.test.js";

export const FILES: Record<string, string> = {
  "package.json": '{ "name": "shop", "type": "module" }\n',
  [CART]: `export function total(items) {
  let sum = 0;
  for (let i = 0; i <= items.length; i++) {
    sum += items[i].price * items[i].quantity;
  }
  return sum;
}
`,
  [CART_TEST]: `import assert from "node:assert";
import { test } from "node:test";
import { total } from "../src/cart.js";

test("adds up a cart", () => {
  assert.equal(total([{ price: 250, quantity: 2 }, { price: 100, quantity: 1 }]), 600);
});
`,
};

export type Replacement = [from: string, to: string];

export const WRONG_GUESSES: Replacement[] = [
  ["return sum;", "return Number(sum);"],
  ["return Number(sum);", "return Math.round(sum);"],
];

export const FIX: Replacement = ["i <= items.length", "i < items.length"];

/** A later rewrite, in which every local has a new name and the bug is back. */
export const REWRITE = `export function total(lines) {
  let cents = 0;
  for (let n = 0; n <= lines.length; n++) {
    cents += lines[n].price * lines[n].quantity;
  }
  return Math.round(cents);
}
`;

export const DISCOUNT: Replacement = [
  "Math.round(cents)",
  "Math.round(cents > 500 ? cents * 0.9 : cents)",
];

export const SKIP: Replacement = [
  'test("adds up a cart", () => {',
  'test.skip("adds up a cart", () => {',
];
