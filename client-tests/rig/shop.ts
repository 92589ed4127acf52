// The project that every client works on: one function with one bug, and its test.
import type { Move } from "./driver.ts";

export const CART = "src/cart.js";
export const BUG = "  for (let i = 0; i <= items.length; i++) {";
export const FIXED: string = BUG.replace("<=", "<");

export const SHOP = {
  "package.json": { name: "shop", type: "module", scripts: { test: "node --test" } },
  [CART]: `export function total(items) {
  let sum = 0;
${BUG}
    sum += items[i].price * items[i].quantity;
  }
  return sum;
}
`,
  "test/cart.test.js": `import assert from "node:assert";
import { test } from "node:test";
import { total } from "../src/cart.js";

test("adds up a cart", () => {
  assert.equal(total([{ price: 250, quantity: 2 }, { price: 100, quantity: 1 }]), 600);
});
`,
};

export const read: Move = { read: CART };
export const runTests: Move = { shell: "npm test" };
export const fix: Move = { edit: CART, from: BUG, to: FIXED };
export const regress: Move = { edit: CART, from: FIXED, to: BUG };
export const idle: Move = { shell: "echo idle" };

/** An edit that does not touch the bug. */
export function guess(from: string, to: string): Move {
  return { edit: CART, from: `  return ${from};`, to: `  return ${to};` };
}
