import { once } from "node:events";
import { request } from "node:http";
import { scratchFolder, writeFiles } from "@x/testing";
import { expect, onTestFinished, test } from "vitest";
import { notesServer } from "../fixtures/notes-server.ts";
import { serveHttp } from "../mcp/streamable-http.ts";
import { startWebServer } from "./web-server.ts";

/** `fetch` will not send another Host. */
async function statusOf(url, headers, body?) {
  const [response] = await once(
    request(url, { method: body ? "POST" : "GET", headers }).end(body),
    "response",
  );
  return response.resume().statusCode;
}

test("MCP over HTTP wants the token, our Host and no foreign Origin", async () => {
  const server = await serveHttp(notesServer(), { ports: [0], token: "secret" });
  onTestFinished(server.close);
  const ping = (headers) =>
    statusOf(
      `${server.origin}/mcp`,
      {
        authorization: "Bearer secret",
        accept: "application/json, text/event-stream",
        "content-type": "application/json",
        ...headers,
      },
      JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" }),
    );
  expect(await ping({})).toBe(200);
  expect(await ping({ origin: server.origin })).toBe(200);
  expect(await ping({ authorization: "Bearer wrong" })).toBe(401);
  expect(await ping({ host: "other.example" })).toBe(403);
  expect(await ping({ origin: "http://other.example" })).toBe(403);
  expect(await ping({ origin: "http://localhost:1" })).toBe(403);
  expect(await ping({ origin: "null" })).toBe(403);
});

async function startPage(ports = [0]) {
  const pageFolder = scratchFolder();
  writeFiles(pageFolder, { "index.html": "<p>page", "assets/app.js": "1" });
  const routes = { "POST /api/maps/:id": ({ params, body }) => ({ ...params, body }) };
  const server = await startWebServer({ pageFolder, command: "notes page", ports, routes });
  onTestFinished(server.close);
  const at = (path) => server.origin + path + new URL(server.url).search;
  return { server, at };
}

test("a page and its data need the token, and bodies are bounded", async () => {
  const { server, at } = await startPage();
  expect((await fetch(server.url)).headers.get("content-security-policy")).toContain(
    "default-src 'self'",
  );
  for (const path of ["/", "/events", "/api/maps/a"])
    expect(await statusOf(server.origin + path, {})).toBe(401);
  expect(await statusOf(`${server.origin}/assets/app.js`, {})).toBe(200);
  const reply = await fetch(at("/api/maps/m1"), { method: "POST", body: '{"a":1}' });
  expect(await reply.json()).toEqual({ id: "m1", body: { a: 1 } });
  expect(await statusOf(at("/api/maps/m1"), {}, "{")).toBe(400);
  expect(await statusOf(at("/api/maps/m1"), {}, " ".repeat(2 ** 20 + 1))).toBe(413);
});

test("events reach a listening page", async () => {
  const { server, at } = await startPage();
  const events = (await fetch(at("/events"))).body.pipeThrough(new TextDecoderStream()).getReader();
  expect((await events.read()).value).toContain('"connected"');
  server.broadcast({ text: "a\n\nb" });
  expect((await events.read()).value).toBe('data: {"text":"a\\n\\nb"}\n\n');
});

test("a busy port is skipped, or reported if it is the only one", async () => {
  const busy = Number(new URL((await startPage()).server.origin).port);
  await expect(startPage([busy])).rejects.toMatchObject({ code: "port_busy" });
  expect((await startPage([busy, 0])).server.origin).not.toContain(`:${busy}`);
});
