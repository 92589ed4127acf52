// Start-up, idle memory and the size of the tool list, for all four servers or the ones named.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { residentMb, summarise } from "../lib/measure.ts";
import { figure, report, section } from "../lib/report.ts";
import { cli } from "../lib/setup.ts";

const SERVERS = ["calyx-mcp", "synapse-mcp", "synapsen-mcp", "harness-mcp"];
const RUNS = 31;

const HANDSHAKE = [
  {
    id: 1,
    method: "initialize",
    params: {
      protocolVersion: "2025-06-18",
      capabilities: {},
      clientInfo: { name: "bench", version: "1" },
    },
  },
  { method: "notifications/initialized" },
  { id: 2, method: "tools/list" },
].map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);

async function startAndList(
  app: string,
  idleMs: number,
): Promise<{ ms: number; reply: string; mb: number }> {
  const start = performance.now();
  const server = spawn(process.execPath, [cli(app)], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
  server.stdin.write(HANDSHAKE[0]);
  await lines.next();
  server.stdin.write(HANDSHAKE.slice(1).join(""));
  const reply: string = (await lines.next()).value;
  const ms = performance.now() - start;
  await sleep(idleMs);
  const mb = idleMs > 0 ? residentMb(server.pid!) : 0;
  server.stdin.end();
  await once(server, "close");
  return { ms, reply, mb };
}

async function bareNodeMs(): Promise<number> {
  const start = performance.now();
  await once(spawn(process.execPath, ["-e", "0"]), "close");
  return performance.now() - start;
}

section("Servers");
for (const app of process.argv.length > 2 ? process.argv.slice(2) : SERVERS) {
  const samples: number[] = [];
  const floors: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    floors.push(await bareNodeMs());
    samples.push((await startAndList(app, 0)).ms);
  }
  const { reply, mb } = await startAndList(app, 1000);
  report(`${app}: start to first tools/list`, summarise(samples), summarise(floors).medianMs);
  figure(`${app}: idle memory`, mb, "MB");
  figure(
    `${app}: tools/list`,
    Math.ceil(JSON.stringify(JSON.parse(reply).result).length / 4),
    "tokens",
  );
}
