// Reading a command and its output, and comparing test files, on small and large inputs.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { weakenedTests } from "@x/session";
import { readRuns } from "@x/test-runs";
import { glanceAt } from "@x/test-runs/glance";
import { summarise, time } from "../lib/measure.ts";
import { report, section } from "../lib/report.ts";

const library = new URL("../../packages/test-runs/", import.meta.url);
const { fail } = JSON.parse(readFileSync(new URL("src/fixtures/vitest.json", library), "utf8"));
const command = "cd api && npx tsc --noEmit && npm test 2>&1 | tail -200";

/** Loading a built entry and calling it once, as a hook does. */
function firstCall(entry: string, call: string): number {
  const code = `await import("data:text/javascript,"); const start = performance.now();
    (await import("${new URL(`dist/${entry}.js`, library)}")).${call};
    console.log(String(performance.now() - start));`;
  return Number(execFileSync(process.execPath, ["--input-type=module", "-e", code]));
}

section("Reading runs");
for (const [entry, call] of [
  ["glance", `glanceAt(${JSON.stringify(command)})`],
  ["index", `readRuns(${JSON.stringify({ ...fail, command })})`],
] as const) {
  const samples = Array.from({ length: 15 }, () => firstCall(entry, call));
  report(`load and first ${call.split("(")[0]}`, summarise(samples));
}
report("glanceAt", await time(2000, () => glanceAt(command)));
for (const kilobytes of [1, 100, 2000]) {
  const output = fail.output.repeat(Math.ceil((kilobytes * 1000) / fail.output.length));
  const timing = await time(kilobytes > 1 ? 5 : 200, () => readRuns({ command, output }));
  report(`readRuns, ${kilobytes} kB of failures`, timing);
}

section("Weakened tests");
for (const count of [20, 200, 5000]) {
  const before = Array.from(
    { length: count },
    (_, at) => `it("adds ${at}", () => {\n  expect(add(${at}, 1)).toBe(${at + 1});\n});\n`,
  ).join("");
  const after = before.replaceAll('it("adds', 'it("sums').replaceAll("1);", "2);");
  const timing = await time(5, () => weakenedTests([{ path: "a.test.ts", before, after }]));
  report(`${count} tests, all retitled and some changed`, timing);
}
