import { HarnessClient, parseInjection, WIRE_MODES } from "@x/harness-client";
import { connectHttp, connectStdio } from "@x/server-kit/testing";
import { loopbackService } from "@x/testing";
import { expect, test } from "vitest";
import { CLI } from "../../fixtures/team.ts";
import { RateLimit } from "./rate-limit.ts";

const TASK = { query: "Rename a column with no downtime", mode: "code" };

async function serve(options) {
  const server = await connectHttp(CLI, options);
  const url = `${server.origin}/harness/`;
  const post = async (body, key = server.token, init = {}) => {
    const text = typeof body === "string" ? body : JSON.stringify(body);
    const response = await fetch(url, {
      method: "POST",
      body: text,
      headers: { Authorization: `Bearer ${key}` },
      ...init,
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  };
  return { ...server, url, post };
}

test("the built server serves MCP and the wire contract on one port", async () => {
  const { text, post, url, token } = await serve();
  const { status, headers, body } = await post(TASK);
  expect([status, headers.get("Harness-Operation")]).toEqual([200, "code/expand-contract"]);
  expect(body).toEqual([
    { code: (await text("code", { query: TASK.query })).split("\n\n[MATCH]")[0] },
  ]);

  const client = new HarnessClient({ apiKey: token, url });
  for (const mode of WIRE_MODES) {
    const injection = await client.ask({ ...TASK, mode });
    expect(parseInjection(injection).diagnostics).toEqual([]);
    expect(injection.includes("Not rewritten")).toBe(mode.startsWith("adaptive-"));
  }

  const remote = await connectStdio(CLI, { env: { EJENTUM_API_KEY: token, EJENTUM_API_URL: url } });
  expect(await remote.text("code", { query: TASK.query })).toBe(body[0].code);
});

test("bad requests get the contract's errors", async () => {
  const { post, token } = await serve();
  const cases = [
    [401, TASK, "wrong"],
    [401, TASK, token, { headers: {} }],
    [
      403,
      TASK,
      token,
      { headers: { Authorization: `Bearer ${token}`, Origin: "https://example.com" } },
    ],
    [405, TASK, token, { method: "PUT" }],
    [400, "{"],
    [400, ""],
    [400, "null"],
    [400, { mode: "code" }],
    [400, { ...TASK, query: " " }],
    [400, { ...TASK, query: ["a"] }],
    [400, { ...TASK, mode: "poetry" }],
    [400, { ...TASK, query: "x".repeat(10_001) }],
    [413, { ...TASK, query: "x".repeat(200_000) }],
  ];
  for (const [status, ...request] of cases) {
    expect(await post(...request)).toMatchObject({ status, body: { error: expect.any(String) } });
  }
  expect((await post(TASK)).status).toBe(200);
});

test("each key has its own rate limit, opens only this route, and spends no hosted quota", async () => {
  const hosted = await loopbackService(() => []);
  const { post, origin } = await serve({
    env: {
      HARNESS_API_KEYS: "one, two",
      HARNESS_RATE_LIMIT: "2",
      EJENTUM_API_KEY: "k",
      EJENTUM_API_URL: hosted.origin,
    },
  });
  const replies = [];
  for (const key of ["one", "one", "one", "two"]) replies.push(await post(TASK, key));
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 429, 200]);
  expect(replies[2].headers.get("Retry-After")).toMatch(/^[1-9]\d?$/);
  expect(
    (await fetch(`${origin}/mcp`, { method: "POST", headers: { Authorization: "Bearer two" } }))
      .status,
  ).toBe(401);
  expect(hosted.requests).toEqual([]);
});

test("a broken library is the server's fault", async () => {
  const { post } = await serve({ args: ["--library", "no-such-folder"] });
  expect(await post(TASK)).toMatchObject({
    status: 500,
    body: { error: expect.stringContaining("no-such-folder") },
  });
});

test("a limited key may ask again when its minute is over", () => {
  const limit = new RateLimit(2);
  const waits = [0, 10, 20, 59_999, 60_000].map((nowMs) => limit.take("key", nowMs));
  expect(waits).toEqual([0, 0, 59_980, 1, 0]);
});
