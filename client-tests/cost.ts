// What a default install costs in each client: the same moves without it, and with each given build.
//
//   pnpm tsx client-tests/cost.ts [--client ID]... [--rounds N] [--percentile N] [OTHER/cli.js]
//
// On a busy machine, a low percentile says more than the median.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { DRIVERS } from "./drivers/index.ts";
import type { Driver, Move } from "./rig/driver.ts";
import { setup } from "./rig/install.ts";
import { CART, idle, read } from "./rig/shop.ts";
import { Stage } from "./rig/stage.ts";
import { tagged } from "./scenarios.ts";

const REPEATS = 20;

interface Sample {
  tokens: number;
  editsMs: number[];
  commandsMs: number[];
  /** Of each of our processes, before any edit and after all of them. */
  megabytes: number[][];
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    client: { type: "string", multiple: true },
    rounds: { type: "string", default: "3" },
    percentile: { type: "string", default: "50" },
  },
});

function movesFor({ refusesShell }: Driver): Move[] {
  const line = (count: number): string => `  let sum = 0;${count ? ` // ${count}` : ""}`;
  const work = Array.from({ length: REPEATS }, (_, count) => [
    tagged("edit", { edit: CART, from: line(count), to: line(count + 1) }),
    ...(refusesShell ? [] : [tagged("command", idle)]),
  ]);
  // The pause lets every server start, and then settle.
  const idling = { pauseMs: 3000, weighs: true } as const;
  const settled = [{ ...read, ...idling }, tagged("size", { read: "package.json" })];
  return [...settled, ...work.flat(), { say: "Done.", ...idling }];
}

async function measure(stage: Stage): Promise<Sample> {
  await stage.git("checkout", ".");
  const run = await stage.run({ moves: movesFor(stage.driver) });
  // From one request to the next is the tool, its hooks and the client's own work.
  const took = (name: string): number[] =>
    run.main.flatMap(({ tag, atMs }, at) => (tag === name ? run.main[at + 1]!.atMs - atMs : []));
  return {
    tokens: run.after("size").json.length / 4,
    editsMs: took("edit"),
    commandsMs: took("command"),
    megabytes: run.main.flatMap(({ megabytes }) => (megabytes ? [megabytes] : [])),
  };
}

function typical(times: number[]): number {
  const at = Math.floor((times.length * Number(values.percentile)) / 100);
  return times.toSorted((a, b) => a - b)[at] ?? Number.NaN;
}

function summary(samples: Sample[], bare: Sample[]): object {
  const added = (of: (sample: Sample) => number[]): number =>
    Math.round(typical(samples.flatMap(of)) - typical(bare.flatMap(of)));
  const [fresh, used] = samples[0]!.megabytes as [number[], number[]];
  const total = (sizes: number[]): number => Math.round(sizes.reduce((a, b) => a + b, 0));
  return {
    // Later rounds also get a brief.
    tokens: Math.round(samples[0]!.tokens - bare[0]!.tokens),
    "ms an edit": added(({ editsMs }) => editsMs),
    "ms a command": added(({ commandsMs }) => commandsMs),
    processes: used.length,
    "MB idle": total(fresh),
    "MB after the work": total(used),
  };
}

setup();
const builds = {
  this: undefined,
  ...Object.fromEntries(positionals.map((path) => ["other", resolve(path)])),
};
const rows: Record<string, object> = {};
for (const driver of DRIVERS.filter(({ id }) => values.client?.includes(id) ?? true)) {
  const sides = [{ name: "bare", stage: await Stage.create(driver), samples: [] as Sample[] }];
  for (const [name, cli] of Object.entries(builds)) {
    const stage = await Stage.create(driver, cli);
    try {
      await stage.connect();
      sides.push({ name, stage, samples: [] });
    } catch {
      console.error(`The ${name} build does not install for ${driver.label}.`);
      stage.remove();
    }
  }
  // In turn, so that a change in the machine's load falls on all alike.
  for (let round = 0; round < Number(values.rounds); round++) {
    for (const { stage, samples } of sides) samples.push(await measure(stage));
  }
  for (const { name, samples } of sides.slice(1)) {
    rows[`${driver.label}, ${name} build`] = summary(samples, sides[0]!.samples);
  }
  for (const { stage } of sides) stage.remove();
}
console.table(rows);
