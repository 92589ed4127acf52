// What goes wrong on real machines, against each built server.
import { chmodSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { startServer } from "@x/server-kit/client";
import { connectHttp, connectStdio } from "@x/server-kit/testing";
import { runCli } from "@x/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { CLI, shop } from "./agents.ts";

const scriptOf = (name) => join(dirname(CLI), `servers/${name}-mcp/cli.js`);

const STORES = {
  calyx: {
    file: ".calyx/lessons.db",
    write: (label) => ["remember_code_outcome", { code: `${label}(1)`, outcome: "failure" }],
    count: async ({ json }) => (await json("inspect_memory_state")).total_memories_stored,
  },
  synapse: {
    file: ".synapse/data/synapse.db",
    write: (label) => ["create_mindmap", { title: label }],
    count: async (_, project) => (await project.json("synapse", "list")).total,
  },
  synapsen: {
    file: ".config/synapsen/kira-v1.db",
    write: () => ["state_event", { event: "task_success" }],
    count: async ({ json }) => (await json("state_history")).occurrences,
  },
};

describe.each(Object.entries(STORES))("%s", (name, { file, write, count }) => {
  /** A store that holds one write. `under` is a command that the server is started through. */
  async function usedStore() {
    const project = shop();
    const connect = async (...under) => {
      const [program, first, ...args] = [...under, process.execPath, scriptOf(name)];
      const server = await startServer(first, { ...project.where, args }, program);
      onTestFinished(server.close);
      return server;
    };
    const first = await connect();
    await first.text(...write("first"));
    await first.close();
    return { project, connect, path: join(project.home, file) };
  }
  const refusal = (cause) => ({ isError: true, text: expect.stringMatching(cause) });

  test.each([
    ["truncated", /damaged/, (path) => truncateSync(path, statSync(path).size / 2 - 100)],
    // Byte 63 is the low byte of SQLite's user_version.
    [
      "from a newer version",
      /newer version/,
      (path) => writeFileSync(path, readFileSync(path).fill(99, 63, 64)),
    ],
  ])("a store that is %s is reported and kept", async (_, cause, harm) => {
    const { connect, path } = await usedStore();
    harm(path);
    const before = readFileSync(path);
    const server = await connect();
    expect(await server.call(...write("second"))).toEqual(refusal(cause));
    await server.close();
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  test("a read-only folder is reported", async () => {
    const { project, connect, path } = await usedStore();
    chmodSync(dirname(path), 0o500);
    // Root writes anywhere, unless it gives up that power.
    const server = await connect(
      ...(process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : []),
    );
    const reply = await server.call(...write("second"));
    chmodSync(dirname(path), 0o700);
    expect(reply).toEqual(refusal(/read-only/));
    expect(await count(await connect(), project)).toBe(1);
  });

  test("when the disk fills up, exactly what was acknowledged is kept", async () => {
    const { project, connect } = await usedStore();
    const server = await connect("sh", "-c", 'ulimit -f 600; exec "$@"', "sh");
    let saved = 0;
    let reply = { isError: false };
    while (!reply.isError && saved < 1000) reply = await server.call(...write(`write${saved++}`));
    expect(reply).toEqual(refusal(/full/));
    await server.close();
    expect(await count(await connect(), project)).toBe(saved);
  });

  test("over HTTP, 50 clients at once lose nothing, and one that vanishes does no harm", async () => {
    const project = shop();
    const server = await connectHttp(scriptOf(name), project.where);
    const { origin, token } = server;
    const headers = {
      authorization: `Bearer ${token}`,
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
    };
    const halfBody = new ReadableStream({
      start: (body) => body.enqueue(Buffer.from('{"jsonrpc":')),
    });
    const vanishing = fetch(`${origin}/mcp`, {
      method: "POST",
      headers,
      body: halfBody,
      duplex: "half",
      signal: AbortSignal.timeout(100),
    });
    await expect(vanishing).rejects.toThrow();

    await Promise.all(
      Array.from({ length: 50 }, async (_, number) => {
        const client = await server.connectAnother();
        for (let turn = 0; turn < 4; turn++)
          await client.text(...write(`client${number}turn${turn}`));
      }),
    );
    expect(await count(server, project)).toBe(200);
  });
});

test("without git, what needs it says so and the rest works", async () => {
  const project = shop();
  const where = { cwd: project.root, env: { HOME: project.home, PATH: "" } };
  expect(await runCli(CLI, ["calyx", "learn"], where)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^error: git was not found.*\n$/),
  });
  const { json, call } = await connectStdio(scriptOf("synapse"), where);
  const { id } = await json("create_mindmap", { title: "No git", workspacePath: project.root });
  expect(await call("sync_git_status", { mindmapId: id })).toMatchObject({
    isError: true,
    text: expect.stringContaining("git was not found"),
  });
});

test.each(["calyx", "synapse", "synapsen", "harness"])(
  "the SDK's v2 client connects to %s",
  async (name) => {
    const client = new Client(
      { name: "v2", version: "1" },
      { versionNegotiation: { mode: "auto" } },
    );
    await client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args: [scriptOf(name)],
        env: shop().where.env,
      }),
    );
    onTestFinished(() => client.close());
    expect((await client.listTools()).tools.length).toBeGreaterThan(4);
  },
);
