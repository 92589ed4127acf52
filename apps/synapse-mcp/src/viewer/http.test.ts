import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { runCli, scratchFolder, scratchRepo } from "@x/testing";
import { expect, onTestFinished, test } from "vitest";
import { CLI, runViewer, startSession } from "./fixtures/session.ts";

function clientOf(url) {
  const { origin, searchParams } = new URL(url);
  const headers = { Authorization: `Bearer ${searchParams.get("token")}` };
  const send = (path, body) =>
    fetch(origin + path, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) });
  const ask = async (path, body) => {
    const response = await send(path, body);
    return { status: response.status, body: await response.json() };
  };
  return { origin, send, ask };
}

test("the routes read, sync and archive, and refuse what a page must not do", async () => {
  const { plan, url } = await startSession();
  const { origin, ask } = clientOf(url);
  const repo = scratchRepo({ "a.txt": "a\n" });
  const steps = [{ label: "A", status: "in_progress" }];
  const { id: mindmapId } = await plan("Goal", steps, { workspacePath: repo.root });
  const path = `/api/mindmaps/${mindmapId}`;
  repo.write({ "a.txt": "b\n" });

  expect((await ask("/api/sync-git", { mindmapId })).body).toEqual({ mindmapId, fileCount: 1 });
  expect((await ask(`${path}/diffs`)).body).toMatchObject([{ path: "a.txt", addedLines: 1 }]);
  await ask("/api/archive", { mindmapId, archived: true });
  expect((await ask("/api/mindmaps")).body).toMatchObject([
    { id: mindmapId, archivedAt: expect.any(String) },
  ]);
  expect((await ask(`${path}?at=1`)).body).toMatchObject({ title: "Goal", seq: 1 });

  const refusals = [
    ["/api/sync-git", { mindmapId, workspacePath: scratchRepo().root }, 400, "only the workspace"],
    ["/api/archive", { archived: true }, 400, "mindmapId"],
    ["/api/archive", { mindmapId, archived: "no" }, 400, "true or false"],
    ["/api/delete", { mindmapId, confirm: "true" }, 400, "confirm"],
    [`${path}/edit`, { op: "touchFile", path: "a.txt" }, 400, "op must be"],
    [`${path}/edit`, { op: "addNode", parentId: "root", label: 7 }, 400, "label"],
    [`${path}/entries?after=x`, undefined, 400, "whole number"],
    ["/api/mindmaps/mm_missing", undefined, 404, "not found"],
  ];
  const before = await ask(path);
  for (const [route, body, status, words] of refusals) {
    expect(await ask(route, body)).toEqual({
      status,
      body: { error: expect.stringContaining(words) },
    });
  }
  expect(await ask(path)).toEqual(before);
  expect((await fetch(origin + path)).status).toBe(401);
});

test("an event carries the new log entries, and not the map", async () => {
  const { plan, url } = await startSession();
  const { id, call } = await plan("Goal", [{ label: "Already there" }]);
  const stream = Readable.fromWeb((await clientOf(url).send("/events")).body);
  onTestFinished(() => stream.destroy());
  const events = [];
  for await (const line of createInterface(stream)) {
    const event = line.startsWith("data: ") ? JSON.parse(line.slice(6)) : {};
    if (event.type !== "mindmap_updated") continue;
    if (events.push(event) === 2) break;
    await call("add_node", { parentId: "root", label: "New" });
  }
  expect(events[1]).toMatchObject({ id, row: { nodeCount: 3 }, entries: [{ seq: 2 }] });
  expect(JSON.stringify(events[1])).not.toContain("Already there");
});

test("a port that was asked for must be free, and --port beats SYNAPSE_PORT", async () => {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  onTestFinished(() => holder.close());
  const port = `${holder.address().port}`;
  const env = { SYNAPSE_DATA_DIR: scratchFolder(), SYNAPSE_PORT: port };

  const busy = { code: 1, stderr: expect.stringContaining(`Port ${port} is in use`) };
  expect(await runCli(CLI, ["viewer"], { env })).toMatchObject(busy);
  expect(await runCli(CLI, ["viewer", "--port", port])).toMatchObject(busy);
  expect(await runCli(CLI, ["viewer"], { env: { SYNAPSE_PORT: "soon" } })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('SYNAPSE_PORT is "soon"'),
  });
  expect((await runViewer(env)).url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=/);
});

test("with no port given, each viewer takes the next free one from 4040", async () => {
  const env = { SYNAPSE_DATA_DIR: scratchFolder() };
  const start = async () => Number(new URL((await runViewer(env, [])).url).port);
  const [first, second] = [await start(), await start()];
  expect(first).toBeGreaterThanOrEqual(4040);
  expect(second).toBeGreaterThan(first);
  expect(second).toBeLessThan(4060);
});
