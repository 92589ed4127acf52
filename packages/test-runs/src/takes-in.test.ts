import { expect, test } from "vitest";
import { readRuns, takesIn } from "./index.ts";

test.each([
  ["npm test", "test/cart.test.js", true],
  ["npm run test:e2e", "test/cart.test.js", false],
  ["cd web && npm test", "test/cart.test.js", false],
  ["npx vitest run test/mail.test.js", "test/cart.test.js", false],
  ["go test ./...", "cart/cart_test.go", true],
  ["go test ./cart", "cart/cart_test.go", true],
  ["go test", "cart/cart_test.go", false],
  ["mvn test -Dtest=CartTest", "src/test/java/CartTest.java", true],
  ["go test ./...", "tests/test_cart.py", false],
  ["go test ./... -run TestTotal", "cart/cart_test.go", true],
  ["go test ./... -run TestTax", "cart/cart_test.go", false],
  ["pytest tests/test_cart.py::TestTotal", "tests/test_cart.py", true],
  ["pytest tests/test_cart.py::test_tax", "tests/test_cart.py", false],
])("%s takes in TestTotal of %s: %s", (command, file, isTakenIn) => {
  const [run] = readRuns({ command, output: "", exitCode: 0, folder: "/shop" });
  expect(takesIn(run, `/shop/${file}`, "TestTotal")).toBe(isTakenIn);
});
