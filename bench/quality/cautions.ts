// How often do a project's own edits get a caution, and what does one cost? Each file of each of its
// last commits is checked alone, as a hook would check it. The CPU figures need Linux.
//   pnpm tsx bench/quality/cautions.ts CLONE... [--commits 400] [--show MEASURE]
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";
import { findCautions } from "@x/flylsh/history";
import { figure } from "../lib/report.ts";
import { editsAlong } from "./reflex/history.ts";
import { Tally } from "./reflex/tally.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { commits: { type: "string", default: "400" }, show: { type: "string" } },
});
const tally = new Tally(values.show);
const costs = { "an edit": [] as number[], "an edit with a caution": [] as number[] };

for (const clone of positionals.map((path) => resolve(path))) {
  for (const { id, subject, files } of editsAlong(clone, Number(values.commits))) {
    for (const file of files) {
      const start = cpuMs();
      const cautions = await findCautions(clone, [file], { base: `${id}^` });
      const speaks = cautions.length > 0;
      costs["an edit"].push(cpuMs() - start);
      if (speaks) costs["an edit with a caution"].push(cpuMs() - start);
      const detail = () => `${id} ${subject}\n${JSON.stringify(cautions)}`;
      tally.fear(`edits with a caution: ${basename(clone)}`, speaks, detail);
      tally.fear("edits with a caution, in all", speaks, detail);
    }
  }
}
tally.print();
for (const [what, samples] of Object.entries(costs)) {
  samples.sort((a, b) => a - b);
  for (const share of [50, 90, 99])
    figure(
      `CPU of ${what}, p${share}`,
      samples[Math.floor((samples.length * share) / 100)] ?? 0,
      "ms",
    );
}

/** Of this process, and of the git processes that have ended. Those count in hundredths of a second. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  const fields = readFileSync("/proc/self/stat", "utf8").replace(/.*\) /, "").split(" ");
  return (user + system) / 1000 + 10 * (Number(fields[13]) + Number(fields[14]));
}
