import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { lintOperations, MODES, OperationLibrary, toInjection } from "@x/harness";
import { readOperations } from "@x/harness/node";
import { HarnessClient, parseInjection, topologyToMermaid, WIRE_MODES } from "@x/harness-client";
import { startServer } from "@x/server-kit/client";
import { echoFloorMs } from "../lib/echo.ts";
import { cpuPerRunMs, residentMb, summarise, time, timeProcess } from "../lib/measure.ts";
import { figure, report, section } from "../lib/report.ts";
import { cli, scratch } from "../lib/setup.ts";

const CLI = cli("harness-mcp");
const SOURCE = fileURLToPath(new URL("../../packages/harness/library", import.meta.url));

const library = new OperationLibrary();
const operations = await library.list();
const injection = toInjection(await library.get("code/expand-contract"));

// Queries are cut from the operations' failure stories, each from another place.
const prose = operations.map(({ sections }) => sections.failure).join(" ");
const queryOf = (length: number, run: number) => prose.slice((run * 7) % 20_000).slice(0, length);
const SIZES = { small: 30, usual: 200, "ten times": 2000, "the limit": 10_000 };
const usual = (run: number) => queryOf(SIZES.usual, run);

/** A team's library: copies of the bundled code operations under new names. */
function teamFolder(size: number): string {
  const folder = scratch();
  const code = operations.filter(({ mode }) => mode === "code");
  mkdirSync(join(folder, "code"));
  for (let at = 0; at < size; at++) {
    cpSync(join(SOURCE, `${code[at % code.length]!.id}.md`), join(folder, `code/team-${at}.md`));
  }
  return folder;
}

// Stands in for the hosted service and for a model, and answers at once.
const instant = createServer(async (request, response) => {
  const { mode, messages } = (await json(request)) as {
    mode: string;
    messages?: { content: string }[];
  };
  const content = messages?.[0]?.content.replace("Step 1:", "Step 1: For this task:");
  response.end(
    JSON.stringify(content ? { choices: [{ message: { content } }] } : [{ [mode]: injection }]),
  );
});
await once(instant.listen(0, "127.0.0.1"), "listening");
const instantUrl = `http://127.0.0.1:${(instant.address() as AddressInfo).port}/`;
const post = async (url: string, run: number) => {
  const body = JSON.stringify({ query: usual(run), mode: "code" });
  const response = await fetch(url, {
    method: "POST",
    body,
    headers: { Authorization: "Bearer key" },
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
};
const httpFloorMs = (await time(2000, (run) => post(instantUrl, run))).medianMs;

section("Harness: library calls");
for (const [size, length] of Object.entries(SIZES)) {
  const search = (run: number) => library.search({ mode: "code", query: queryOf(length, run) });
  report(`search, ${length}-character query (${size})`, await time(1000, search));
}
report("search, all modes", await time(1000, (run) => library.search({ query: usual(run) })));
report("get", await time(1000, () => library.get("code/expand-contract")));
report("parseInjection", await time(2000, () => parseInjection(injection)));
report("parseInjection, ten times", await time(500, () => parseInjection(injection.repeat(10))));
const { topology } = parseInjection(injection);
report("topologyToMermaid", await time(2000, () => topologyToMermaid(topology)));
report(`readOperations, ${operations.length} files`, await time(10, () => readOperations(SOURCE)));
report(`lintOperations, ${operations.length}`, await time(3, () => lintOperations(operations)));
const client = new HarnessClient({ apiKey: "key", url: instantUrl });
const ask = (run: number) => client.ask({ mode: "code", query: usual(run) });
report("HarnessClient.ask, loopback", await time(2000, ask), httpFloorMs);
report("HarnessClient.ask, remembered", await time(2000, () => ask(0)));

section("Harness: tools over stdio");
const echoMs = await echoFloorMs();
const firstCall = async (args: string[]) => {
  const samples: number[] = [];
  for (let run = 0; run < 5; run++) {
    const fresh = await startServer(CLI, { args });
    samples.push((await time(1, () => fresh.text("code", { query: usual(run) }))).medianMs);
    await fresh.close();
  }
  return summarise(samples);
};
report("first call", await firstCall([]));
for (const size of [20, 200]) {
  report(`first call, --library of ${size}`, await firstCall(["--library", teamFolder(size)]));
}

const server = await startServer(CLI);
for (const mode of MODES) await server.text(mode, { query: usual(0) });
figure("memory with every mode loaded", residentMb(server.pid), "MB");
for (const mode of WIRE_MODES) {
  const call = (run: number) => server.text(mode, { query: usual(run), kind: "root cause" });
  report(mode, await time(1000, call), echoMs);
}
for (const [size, length] of Object.entries(SIZES)) {
  const call = (run: number) => server.text("code", { query: queryOf(length, run) });
  report(`code, ${length}-character query (${size})`, await time(500, call), echoMs);
}
report("code, by id", await time(1000, () => server.text("code", { id: "flaky-test" })), echoMs);
const weak = (run: number) => server.text("code", { query: `Bake ${run} loaves of rye bread` });
report("code, a weak match, which searches every mode", await time(500, weak), echoMs);
const code = (run: number) => server.text("code", { query: usual(run) });
if (process.platform === "linux")
  figure("server CPU a call", await cpuPerRunMs(server.pid, 1000, code), "ms");
figure("tools/list", JSON.stringify(await server.client.listTools()).length / 4, "tokens");
const replies: string[] = [];
for (let run = 0; run < 200; run++) replies.push(await code(97 * run));
figure("a reply, on average", replies.join("").length / replies.length / 4, "tokens");
await server.close();

for (const [what, tool, requests, env] of [
  ["hosted", "code", 1, { EJENTUM_API_KEY: "key", EJENTUM_API_URL: instantUrl }],
  [
    "with a model",
    "adaptive-code",
    2,
    { HARNESS_LLM_URL: instantUrl, HARNESS_LLM_MODEL: "instant" },
  ],
] as const) {
  const relay = await startServer(CLI, { env });
  report(`${tool}, first call`, await time(1, () => relay.text(tool, { query: usual(0) })));
  const timing = await time(1000, (run) => relay.text(tool, { query: usual(run) }));
  report(`${tool}, ${what} on loopback`, timing, echoMs + requests * httpFloorMs);
  await relay.close();
}

section("Harness: POST /harness/");
const host = spawn(process.execPath, [CLI, "mcp", "--http"], {
  env: { ...process.env, HINDBRAIN_TOKEN: "key", HARNESS_RATE_LIMIT: "1000000" },
});
const wireUrl = `${/http:\S+(?=\/mcp)/.exec(String(await once(host.stderr, "data")))}/harness/`;
report("one client", await time(2000, (run) => post(wireUrl, run)), httpFloorMs);
const fifty = (run: number) =>
  Promise.all(Array.from({ length: 50 }, (_, at) => post(wireUrl, run + at)));
report("50 clients at once, until the last has its answer", await time(20, fifty));
host.kill();
instant.close().closeAllConnections();

section("Harness: fresh processes");
for (const args of [
  ["ask", "--mode", "code", usual(1)],
  ["ask", usual(1)],
  ["list"],
  ["show", "code/expand-contract"],
  ["show", "code/expand-contract", "--mermaid"],
]) {
  report(
    `harness-mcp ${args.join(" ").replace(usual(1), "TASK")}`,
    timeProcess(15, [CLI, ...args]),
  );
}
report("harness-mcp lint", timeProcess(3, [CLI, "lint"]));
for (const call of ['get("code/flaky-test")', 'search({ mode: "code", query: "a flaky test" })']) {
  const script = `import { OperationLibrary } from "${import.meta.resolve("@x/harness")}";
    await new OperationLibrary().${call};`;
  const args = ["--input-type=module", "--eval", script];
  report(`import @x/harness and ${call.split("(")[0]}`, timeProcess(15, args));
}
