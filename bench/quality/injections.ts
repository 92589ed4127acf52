// What the injection parser makes of the published injections, and of our own.
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { OperationLibrary, toInjection } from "@x/harness";
import { parseInjection, parseTopology, printInjection, printTopology } from "@x/harness-client";
import { figure, section } from "../lib/report.ts";

const PUBLISHED = "../../packages/harness-client/fixtures/injections.jsonl";

section("Published injections");
console.log("| Mode | Form | Slots | Nodes | Edges | Diagnostics |\n|---|---|---|---|---|---|");
for (const line of readFileSync(new URL(PUBLISHED, import.meta.url), "utf8")
  .trim()
  .split("\n")) {
  const { mode, form, text } = JSON.parse(line);
  const { sections, topology, diagnostics } = parseInjection(text);
  const counts = [Object.keys(sections), topology.nodes, topology.edges].map(
    ({ length }) => length,
  );
  const codes = [...new Set(diagnostics.map(({ code }) => code))].join(", ") || "none";
  console.log(`| ${[mode, form, ...counts, codes].join(" | ")} |`);
}

section("Our operations");
const operations = await new OperationLibrary().list();
const intact = operations.filter((operation) => {
  const served = toInjection(operation);
  const { sections, topology, diagnostics } = parseInjection(served);
  return (
    printInjection(operation.mode, sections) === served &&
    isDeepStrictEqual(parseTopology(printTopology(topology)), { ...topology, diagnostics })
  );
});
const sizes = operations.map((one) => Buffer.byteLength(toInjection(one))).sort((a, b) => a - b);
figure("the same after parsing and printing", intact.length, `of ${operations.length}`);
figure("smallest, as served", sizes[0]!, "bytes");
figure("median", sizes[sizes.length >> 1]!, "bytes");
figure("largest", sizes.at(-1)!, "bytes");
