import { fileURLToPath } from "node:url";
import {
  MODES,
  parseInjection,
  parseTopology,
  printInjection,
  printTopology,
} from "@x/harness-client";
import { expect, test } from "vitest";
import { acceptRewrite } from "./adaptive/rewrite.ts";
import { readOperations } from "./folder.ts";
import { bundled } from "./generated/bundled.js";
import { lintOperations, toInjection } from "./index.ts";
import { buildIndex } from "./retrieval/centroids.ts";

const operations = readOperations(fileURLToPath(new URL("../library", import.meta.url)));

test("the library passes lint", () => {
  expect(lintOperations(operations).filter(({ severity }) => severity === "error")).toEqual([]);
});

test.each(MODES)(
  "the generated %s modules are current; if not, run `pnpm generate`",
  async (mode) => {
    const own = operations.filter((operation) => operation.mode === mode);
    const generated = [
      (await bundled[mode].operations()).default,
      (await bundled[mode].index()).default,
    ];
    // A diff of this much text would bury the advice above.
    expect(JSON.stringify(generated) === JSON.stringify([own, buildIndex(own)])).toBe(true);
  },
);

test("every operation survives being parsed and printed", () => {
  for (const operation of operations) {
    const served = toInjection(operation);
    const { sections, topology } = parseInjection(served);
    expect(printInjection(operation.mode, sections)).toBe(served);
    expect(parseTopology(printTopology(topology)), operation.id).toEqual({
      ...topology,
      diagnostics: [],
    });
  }
});

test("a faithful rewrite of any operation is accepted", () => {
  for (const operation of operations) {
    const steps = operation.steps.map((step) => `${step} Do so for the task.`);
    expect(
      acceptRewrite(operation, toInjection({ ...operation, steps })).steps,
      operation.id,
    ).toEqual(steps);
  }
});
