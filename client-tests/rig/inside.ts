// One start of a client, beside its model. `Stage.start` runs this in a network of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DRIVERS } from "../drivers/index.ts";
import { type Asker, type Move, SUMMARY } from "./driver.ts";
import { serveModel } from "./model.ts";
import type { Job, ModelRequest, Outcome } from "./run.ts";

/** Only a guard against hangs. */
const TIMEOUT_MS = 240_000;

if (Object.keys(networkInterfaces()).some((name) => name !== "lo")) {
  throw new Error("A client may be started only where loopback is the whole network.");
}
const [jobFile, outcomeFile] = process.argv.slice(2) as [string, string];
const job: Job = JSON.parse(readFileSync(jobFile, "utf8"));
const driver = DRIVERS.find(({ id }) => id === job.client)!;
const scripts: Partial<Record<Asker, Move[]>> = {
  main: job.moves ?? [],
  subagent: job.subagentMoves ?? [],
};
const requests: ModelRequest[] = [];

await serveModel(async (body, tokens) => {
  const asker = driver.asker(body);
  const request: ModelRequest = { asker, atMs: performance.now(), json: JSON.stringify(body) };
  requests.push(request);
  const script = scripts[asker];
  if (!script) return { tokens, text: driver.aside?.(body) ?? `<summary>${SUMMARY}</summary>` };
  const move = script.shift() ?? { say: "Done." };
  request.tag = move.tag;
  if (move.pauseMs) await sleep(move.pauseMs);
  if (move.comment) await comment(move.comment);
  if (move.weighs) request.megabytes = weigh(process.pid);
  const size = { tokens: move.tokens ?? tokens };
  if ("say" in move) return { ...size, text: move.say };
  if ("call" in move) return { ...size, call: move.call };
  const action =
    "readNamed" in move ? { read: request.json.match(move.readNamed)?.[1] ?? "" } : move;
  return { ...size, call: driver.call(action, job.project) };
});

const [program, ...args] = job.argv;
const client = spawn(program!, args, {
  detached: true,
  stdio: [job.input ? "pipe" : "ignore", "pipe", "pipe"],
});
let [stdout, stderr] = ["", ""];
client.stdin?.write(job.input!.text);
client.stdout!.on("data", (chunk) => {
  stdout += chunk;
  if (job.input && stdout.includes(job.input.until)) client.stdin!.end();
});
client.stderr!.on("data", (chunk) => {
  stderr += chunk;
});
const closed = once(client, "close");
setTimeout(endClient, TIMEOUT_MS);
const [code] = await once(client, "exit");
endClient();
// A process that left the client's group may still hold its output open.
await Promise.race([closed, sleep(1000)]);
const outcome: Outcome = { code, output: `${stdout}\n${stderr}`, requests };
writeFileSync(outcomeFile, JSON.stringify(outcome));
process.exit(0);

function endClient(): void {
  try {
    process.kill(-client.pid!, "SIGKILL");
  } catch {
    // Its whole group has ended already.
  }
}

/** Comments on the latest map as the viewer's page does, through the viewer's own routes. */
async function comment(text: string): Promise<void> {
  const viewer = spawn(process.execPath, [job.cli, "synapse", "viewer", "--json", "--port", "0"]);
  let printed = "";
  while (!printed.includes("}")) printed += (await once(viewer.stdout, "data"))[0];
  const url = new URL(JSON.parse(printed).url);
  const token = /token=([\w-]+)/.exec(url.href)![1];
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const maps = `${url.origin}/api/mindmaps`;
  const [map] = (await (await fetch(maps, { headers })).json()) as { id: string }[];
  const body = JSON.stringify({ op: "comment", nodeId: "root", text });
  if (map) await fetch(`${maps}/${map.id}/edit`, { method: "POST", headers, body });
  viewer.kill();
}

/** The resident memory of each of Hindbrain's processes among the descendants of `pid`. */
function weigh(pid: number | string): number[] {
  const read = (name: string): string => readFileSync(`/proc/${pid}/${name}`, "utf8");
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (thread) => read(`task/${thread}/children`).match(/\d+/g) ?? [],
  );
  const isOurs = read("cmdline").includes(dirname(job.cli));
  const own = isOurs ? [Number(/VmRSS:\s*(\d+)/.exec(read("status"))![1]) / 1024] : [];
  return [...own, ...children.flatMap(weigh)];
}
