// Runs the speed benchmarks one after another: all of them, or the ones named.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { basename, join } from "node:path";

const folder = join(import.meta.dirname, "speed");
const all = readdirSync(folder)
  .filter((name) => name.endsWith(".ts"))
  .map((name) => basename(name, ".ts"));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;

console.log(
  `Node ${process.version}, ${process.platform}, ${availableParallelism()} x ${cpus()[0]?.model}`,
);
for (const name of wanted) {
  if (!all.includes(name))
    throw new Error(`No benchmark "${name}". Choose from: ${all.join(", ")}.`);
  const args = [...process.execArgv, join(folder, `${name}.ts`)];
  if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
