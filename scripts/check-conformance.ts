// Runs the MCP project's own conformance scenarios and Inspector against all four servers.
// They are large and need Node 22, so they are installed here and not in the workspace.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { useHome } from "@x/testing/home";
import { builtCli, SERVERS } from "./packages.ts";
import { run, scratch } from "./shell.ts";

/** The other scenarios need the suite's own sample tools, or optional features. */
const SCENARIOS = [
  "server-initialize",
  "ping",
  "tools-list",
  "resources-list",
  "prompts-list",
  "dns-rebinding-protection",
];
const TOKEN = "conformance";

if (Number.parseInt(process.versions.node, 10) < 22) {
  console.log("Skipped the conformance scenarios: they need Node 22 or later.");
  process.exit(0);
}

const project = scratch();
run(project, "npm", [
  "install",
  "@modelcontextprotocol/conformance@0.1.16",
  "@modelcontextprotocol/inspector@2.19.0",
]);
const bin = (name: string): string => join(project, "node_modules/.bin", name);
useHome(scratch());

for (const app of SERVERS) {
  const server = spawn(process.execPath, [builtCli(app), "mcp", "--http"], {
    env: { ...process.env, HINDBRAIN_TOKEN: TOKEN },
  });
  const [url] = /http:\S+/.exec(String(await once(server.stderr, "data")))!;
  // The suite cannot send a token, so this adds one and passes all else through, Host included.
  const proxy = createServer((incoming, outgoing) => {
    const headers = { ...incoming.headers, authorization: `Bearer ${TOKEN}` };
    const forward = request(url, { method: incoming.method, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode!, reply.headers)),
    );
    incoming.pipe(forward.on("error", () => outgoing.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const proxyUrl = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/mcp`;
  try {
    for (const scenario of SCENARIOS) {
      const args = ["server", "--url", proxyUrl, "--scenario", scenario];
      const { stdout } = await promisify(execFile)(bin("conformance"), args, { cwd: project });
      assert.match(stdout, /Passed: [1-9]\d*\/\d+, 0 failed/);
    }
    const inspect = ["--cli", process.execPath, builtCli(app), "--method", "tools/list"];
    const { stdout } = await promisify(execFile)(bin("mcp-inspector"), inspect, { cwd: project });
    assert(JSON.parse(stdout).tools.length > 0);
  } finally {
    proxy.close().closeAllConnections();
    server.kill();
  }
  console.log(`ok: ${app} passes ${SCENARIOS.length} scenarios, and the Inspector lists its tools`);
}
