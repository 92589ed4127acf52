import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { MindmapStore } from "@x/mindmap/node";
import { connectHttp, connectStdio } from "@x/server-kit/testing";
import { scratchFolder, scratchRepo, writeAtOnce, writeUntilKilled } from "@x/testing";
import { expect, onTestFinished, test } from "vitest";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

async function sharedMap(workspacePath) {
  const store = new MindmapStore({ folder: scratchFolder() });
  onTestFinished(() => store.close());
  const initialPlan = [{ label: "A", status: "in_progress" }];
  const { mindmapId, nodes } = await store.create({ title: "Shared", workspacePath, initialPlan });
  const env = { SYNAPSE_DATA_DIR: store.folder };
  const startWriter = async () => {
    const { json, pid } = await connectStdio(CLI, { env });
    return { pid, write: (label) => json("add_node", { mindmapId, parentId: "root", label }) };
  };
  const labels = async () =>
    Object.values((await store.get(mindmapId)).nodes).map((node) => node.label);
  const files = async () => (await store.get(mindmapId)).nodes[nodes[1].id].files;
  return { store, mindmapId, env, startWriter, labels, files };
}

test.each([
  ["stdio", connectStdio],
  ["HTTP", connectHttp],
])("over %s it watches the workspace and parses what changed", async (_name, connect) => {
  const repo = scratchRepo({ "a.go": "package a\n" });
  const { mindmapId, env, files } = await sharedMap(repo.root);
  const agent = await connect(CLI, { env });
  await agent.json("add_node", { mindmapId, parentId: "root", label: "B" });
  repo.write({ "a.go": "package a\n\nfunc Limit() {}\n" });
  await expect
    .poll(files, { timeout: 30_000 })
    .toMatchObject([{ source: "watcher", diff: { changes: [{ kind: "add", symbol: "Limit" }] } }]);
});

test("four servers writing at once lose nothing, nor do parallel calls to one", async () => {
  const { store, startWriter, labels } = await sharedMap();
  const writers = await Promise.all([1, 2, 3, 4].map(startWriter));
  const written = await writeAtOnce([...writers, ...writers], 50);
  expect((await labels()).sort()).toEqual(["A", "Shared", ...written].sort());
  expect(await store.check()).toEqual([]);
});

test("kill -9 in mid-write loses nothing that was acknowledged", async () => {
  const { store, startWriter, labels } = await sharedMap();
  const acknowledged = await writeUntilKilled(startWriter, 8);
  expect(await labels()).toEqual(expect.arrayContaining(acknowledged));
  expect(await store.check()).toEqual([]);
});

test("while watching, it exits when stdin closes", async () => {
  const repo = scratchRepo({});
  const { mindmapId, env, files } = await sharedMap(repo.root);
  const server = spawn(process.execPath, [CLI], { env: { ...process.env, ...env } });
  onTestFinished(() => void server.kill());
  const params = { name: "resume_mindmap", arguments: { mindmapId } };
  server.stdin.write(
    `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params })}\n`,
  );
  repo.write({ "a.txt": "" });
  await expect.poll(files, { timeout: 30_000 }).toHaveLength(1);
  server.stdin.end();
  expect(await once(server, "exit")).toEqual([0, null]);
});
