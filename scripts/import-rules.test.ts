import { expect, test } from "vitest";
import { circlesIn, objection } from "./import-rules.ts";
import { readPackages } from "./packages.ts";

const packages = readPackages();

test.each([
  ["calyx-mcp", "@x/flylsh/node", true],
  ["hindbrain", "@x/mindmap", true],
  ["harness", "@x/harness-client", true],
  ["flylsh", "@x/store/errors", true],
  ["session", "@x/flylsh/node", true],
  ["synapsen-mcp", "@x/test-runs", true],
  ["clients", "@x/session", true],
  ["clients", "@x/session/node", false],
  ["mindmap", "@x/session", false],
  ["flylsh", "@x/mindmap", false],
  ["calyx-mcp", "@x/homeostasis", false],
  ["store", "@x/flylsh", false],
  ["hindbrain", "@x/calyx-mcp", false],
  ["calyx-mcp", "@modelcontextprotocol/sdk/types.js", false],
])("%s importing %s: allowed is %s", (name, specifier, isAllowed) => {
  const from = packages.find((candidate) => candidate.name === name);
  expect(objection(from, specifier, packages) === undefined).toBe(isAllowed);
});

test("a circle is found, and two ways to one file are none", () => {
  const diamond = { a: ["b", "c"], b: ["d"], c: ["d"] };
  expect(circlesIn(new Map(Object.entries(diamond)))).toEqual([]);
  expect(circlesIn(new Map(Object.entries({ ...diamond, d: ["b"] })))).toEqual([["b", "d", "b"]]);
});
