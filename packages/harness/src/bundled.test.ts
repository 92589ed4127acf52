import { readFileSync } from "node:fs";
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

const byId = (id) => operations.find((operation) => operation.id === id);

test("the code mode has at least 160 operations, and the manual gives each mode's count", () => {
  const counts = MODES.map((mode) => operations.filter((one) => one.mode === mode).length);
  expect(counts[MODES.indexOf("code")]).toBeGreaterThanOrEqual(160);
  const manual = readFileSync(new URL("../../../docs/switching.md", import.meta.url), "utf8");
  expect(manual).toContain(`| Here | ${counts.join(" | ")} | ${operations.length} |`);
});

test("a method that can fail to fit steps out, reflects and re-enters, and a duty never does", () => {
  expect(byId("code/bisect-regression").sections.topology).toMatch(
    /FIXED_POINT\[.*M\{.*--failing->.*FREEFORM\{.*RE-ENTER at S1/s,
  );
  const leaving = operations.filter(({ sections }) => sections.topology.includes("FREEFORM"));
  expect(new Set(leaving.map(({ mode }) => mode))).toEqual(
    new Set(["code", "memory", "reasoning"]),
  );
});

test.each([
  ["code/taint-tracing", "`--end-of-options` before a revision"],
  ["reasoning/littles-law", "only if arrivals are random and service times are exponential too"],
  ["memory/standing-instructions", "Do-confirm checklist"],
])("%s keeps a point that is easy to get wrong", (id, point) => {
  expect([byId(id).method, ...byId(id).steps].join("\n")).toContain(point);
});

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
