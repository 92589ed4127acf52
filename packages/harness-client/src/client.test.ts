import { inspect } from "node:util";
import { loopbackService } from "@x/testing";
import { describe, expect, test, vi } from "vitest";
import { HarnessClient, MAX_QUERY_LENGTH, WIRE_MODES } from "./index.ts";

const KEY = "ej_secret_0123456789";
const INJECTION = "[PROCEDURE]\nStep 1: Look → think.";
const TASK = { query: "Why is it slow?", mode: "code" };
const good = ({ body }) => [{ [body.mode]: INJECTION }];
const failing = (status, body, headers) => (_, response) =>
  response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));

async function serve(answer, options) {
  const { origin, requests } = await loopbackService(answer);
  const client = new HarnessClient({ apiKey: KEY, url: `${origin}/harness/`, ...options });
  return {
    client,
    requests,
    failure: (request) => client.ask({ ...TASK, ...request }).catch((error) => error),
  };
}

test.each(WIRE_MODES)("speaks the wire contract in mode %s", async (mode) => {
  const { client, requests } = await serve(good);
  expect(await client.ask({ query: " Why? ", mode })).toBe(INJECTION);
  expect(requests).toMatchObject([
    {
      path: "/harness/",
      headers: { authorization: `Bearer ${KEY}`, "content-type": "application/json" },
    },
  ]);
  expect(requests[0].body).toEqual({ query: "Why?", mode });
});

test("uses a custom fetch, and the hosted address by default", async () => {
  const fetch = vi.fn(async () => Response.json([{ code: INJECTION }]));
  expect(await new HarnessClient({ apiKey: KEY, fetch }).ask(TASK)).toBe(INJECTION);
  expect(fetch.mock.calls[0][0]).toBe("https://api.ejentum.com/harness/");
});

describe("failures", () => {
  test.each([
    [400, "bad_request"],
    [401, "unauthorized"],
    [403, "forbidden"],
    [404, "unexpected_status"],
    [429, "rate_limited"],
    [500, "server_error"],
    [503, "server_error"],
  ])("%i is %s, gives the service's reason, and is not repeated", async (status, code) => {
    const { failure, requests } = await serve(failing(status, { error: "Because" }));
    expect(await failure()).toMatchObject({
      code,
      status,
      message: expect.stringContaining("Because"),
    });
    expect(requests).toHaveLength(1);
  });

  test.each([
    ["HTML", "<html>"],
    ["nothing", ""],
    ["null", "null"],
    ["an empty list", []],
    ["a list of null", [null]],
    ["no list", { code: INJECTION }],
    ["another mode", [{ memory: INJECTION }]],
    ["a number", [{ code: 1 }]],
    ["text that is no injection", [{ code: "Please upgrade your plan" }]],
  ])("a 200 with %s is malformed", async (_, body) => {
    const { failure } = await serve(failing(200, body));
    expect(await failure()).toMatchObject({ code: "malformed_response" });
  });

  test("an endless body is dropped at the limit", async () => {
    const { failure, requests } = await serve(
      (_, response) => void response.write("x".repeat(40_000)),
    );
    expect(await failure()).toMatchObject({ code: "response_too_large" });
    await requests[0].closed;
  });

  test("a broken connection is not repeated, since it may have been billed", async () => {
    const { failure, requests } = await serve((_, response) => response.destroy());
    expect(await failure()).toMatchObject({ code: "network_error" });
    expect(requests).toHaveLength(1);
  });

  test.each([
    ["silent", () => {}],
    ["stalled in its body", (_, response) => void response.write("[")],
  ])("a service that is %s times out, once, and is hung up on", async (_, answer) => {
    const { failure, requests } = await serve(answer, { timeoutMs: 1000 });
    expect(await failure()).toMatchObject({ code: "timeout" });
    expect(requests.length).toBeLessThan(2);
    await requests[0]?.closed;
  });

  test("a fetch that ignores its signal still times out", async () => {
    const client = new HarnessClient({
      apiKey: KEY,
      fetch: () => new Promise(() => {}),
      timeoutMs: 5,
    });
    await expect(client.ask(TASK)).rejects.toMatchObject({ code: "timeout" });
  });

  test("cancelling closes the request, and a cancelled call sends none", async () => {
    const caller = new AbortController();
    const { failure, requests } = await serve(() => caller.abort());
    expect(await failure({ signal: caller.signal })).toMatchObject({ code: "cancelled" });
    await requests[0].closed;
    expect(await failure({ signal: caller.signal })).toMatchObject({ code: "cancelled" });
    expect(requests).toHaveLength(1);
  });

  test.each([
    [{ query: " \n" }, "invalid_query"],
    [{ query: undefined }, "invalid_query"],
    [{ query: "x".repeat(MAX_QUERY_LENGTH + 1) }, "invalid_query"],
    [{ mode: "poetry" }, "invalid_mode"],
  ])("bad request %# is refused before it is sent", async (request, code) => {
    const { failure, requests } = await serve(good);
    expect(await failure(request)).toMatchObject({ code });
    expect(requests).toEqual([]);
  });
});

describe("repeating", () => {
  test("a 429 that asks for a short wait is repeated, but only once", async () => {
    const limited = failing(429, { error: "Slow down" }, { "Retry-After": "0" });
    const answers = [limited, good, limited, limited];
    const { client, failure, requests } = await serve((...exchange) =>
      answers.shift()(...exchange),
    );
    expect(await client.ask(TASK)).toBe(INJECTION);
    expect(await failure({ query: "Another" })).toMatchObject({ code: "rate_limited" });
    expect(requests).toHaveLength(4);
  });

  test.each(["3600", new Date(Date.now() + 3_600_000).toUTCString()])(
    "a long Retry-After (form %#) is passed on instead",
    async (header) => {
      const { failure, requests } = await serve(failing(429, {}, { "Retry-After": header }));
      const error = await failure();
      expect(error.retryAfterMs).toBeGreaterThan(3_000_000);
      expect(error.message).toMatch(/Retry after 3\d{3}/);
      expect(requests).toHaveLength(1);
    },
  );

  test.each([
    [undefined, 2],
    [0, 1],
  ])(
    "with maxRetryWaitMs %s, a refused connection is tried %i times",
    async (maxRetryWaitMs, tries) => {
      const cause = Object.assign(new Error("refused"), { code: "ECONNREFUSED" });
      const fetch = vi.fn(() => Promise.reject(new TypeError("fetch failed", { cause })));
      const client = new HarnessClient({ apiKey: KEY, fetch, maxRetryWaitMs });
      await expect(client.ask(TASK)).rejects.toMatchObject({ code: "unreachable" });
      expect(fetch).toHaveBeenCalledTimes(tries);
    },
  );

  test("recent dynamic answers are remembered, and adaptive ones are not", async () => {
    const { client, requests } = await serve(good, { cacheSize: 2 });
    for (const query of "abacab") await client.ask({ query, mode: "code" });
    for (const query of "zz") await client.ask({ query, mode: "adaptive-code" });
    expect(requests.map(({ body }) => body.query).join("")).toBe("abcbzz");
  });
});

describe("the key", () => {
  test.each([301, 302, 307, 308])("does not follow a %i", async (status) => {
    const elsewhere = await loopbackService(good);
    const { failure } = await serve(failing(status, "", { Location: elsewhere.origin }));
    expect(await failure()).toMatchObject({
      code: "redirected",
      message: expect.stringContaining(elsewhere.origin),
    });
    expect(elsewhere.requests).toEqual([]);
  });

  test.each([0, 290])("is not repeated from place %i of a service's error", async (offset) => {
    const { client, failure } = await serve(
      failing(401, { error: `${"x".repeat(offset)}${KEY}\x1b[2J` }),
    );
    const error = await failure();
    expect(inspect([error, client], { showHidden: true, depth: 9 })).not.toContain("ej_sec");
    expect(error.message).not.toContain("\x1b");
  });

  test("is not repeated from a fetch's error", async () => {
    const fetch = () => Promise.reject(new Error(`Bad header: Bearer ${KEY}`));
    const error = await new HarnessClient({ apiKey: KEY, fetch })
      .ask(TASK)
      .catch((thrown) => thrown);
    expect(inspect(error)).toContain("Bearer [key]");
    expect(inspect(error)).not.toContain(KEY);
  });

  test.each([
    [{ apiKey: `${KEY}\nX: y` }, "invalid_key"],
    [{ apiKey: " " }, "invalid_key"],
    [{ apiKey: KEY, url: KEY }, "invalid_url"],
    [{ apiKey: KEY, url: `http://a:${KEY}@localhost/` }, "invalid_url"],
  ])("is not quoted when setting %# is refused", (options, code) => {
    expect(() => new HarnessClient(options)).toThrow(
      expect.objectContaining({ code, message: expect.not.stringContaining(KEY) }),
    );
  });
});

test("an error that comes under status 200 keeps its reason, and loses the key", async () => {
  const { failure } = await serve(failing(200, { error: `No credit on ${KEY}` }));
  expect(await failure()).toMatchObject({
    code: "malformed_response",
    message: expect.stringContaining("(No credit on [key])"),
  });
});
