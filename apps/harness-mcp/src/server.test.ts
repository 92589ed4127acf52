import { OperationLibrary } from "@x/harness";
import { MODES, parseInjection, SLOTS, WIRE_MODES } from "@x/harness-client";
import { connectInProcess } from "@x/server-kit/testing";
import { loopbackService, scratchFolder, writeFiles } from "@x/testing";
import { estimateTokens } from "@x/text";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { KILN_FILE, KILN_ID, TEAM_FOLDER } from "../fixtures/team.ts";
import { harnessServer } from "./server.ts";

const connect = (env = {}, folders = undefined) =>
  connectInProcess(harnessServer({ version: "1", env, folders }));
const MIGRATION = "Is adding a NOT NULL column to a big table safe under concurrent writes?";

describe.each([
  ["local", {}],
  ["hosted", { EJENTUM_API_KEY: "key" }],
])("the %s tool list", (_, env) => {
  test("has the eight modes, each saying when not to call it, in 1,500 tokens", async () => {
    const list = await (await connect(env)).client.listTools();
    expect(list.tools.map(({ name }) => name)).toEqual(WIRE_MODES);
    expect(estimateTokens(JSON.stringify(list))).toBeLessThanOrEqual(1500);
    for (const tool of list.tools) {
      expect(tool).toMatchObject({
        description: expect.stringMatching(/not (for|routine)/i),
        inputSchema: { required: ["query"] },
        annotations: { readOnlyHint: true },
      });
    }
  });
});

describe("the local library", () => {
  test("indexes a team's operations before the first call, and reads them once", async () => {
    const search = vi.spyOn(OperationLibrary.prototype, "search");
    onTestFinished(() => search.mockRestore());
    const folder = scratchFolder();
    writeFiles(folder, { [`${KILN_ID}.md`]: KILN_FILE });
    const { text } = await connect({}, [folder]);
    await vi.waitFor(() => expect(search.mock.calls).toMatchObject([[{ mode: "code" }]]), 20_000);

    writeFiles(folder, { [`${KILN_ID}.md`]: null });
    expect(await text("code", { query: "reflash the kiln" })).toContain(`id: ${KILN_ID}`);
  });

  test.each(MODES)("answers %s, its adaptive twin and its older name", async (mode) => {
    const { text } = await connect({ EJENTUM_API_KEY: " " });
    const query = "The user says that the plan we agreed on earlier is not working";
    const reply = await text(mode, { query });
    const { sections, extras, diagnostics } = parseInjection(reply);
    expect([Object.keys(sections), diagnostics]).toEqual([SLOTS, []]);
    expect(extras).toEqual([{ label: "MATCH", text: expect.stringMatching(`^id: ${mode}/`) }]);
    expect(extras[0].text.match(new RegExp(`^- ${mode}/[\\w-]+: .+`, "gm"))).toHaveLength(4);

    expect(await text(`harness_${mode.replace("-", "_")}`, { query })).toBe(reply);
    const adaptive = await text(`adaptive-${mode}`, { query });
    expect(parseInjection(adaptive).sections).toEqual(sections);
    expect(adaptive).toMatch(/Not rewritten.*No model endpoint.*First restate each step/);
  });

  test("a runner-up can be had by its id, with or without the query", async () => {
    const { text } = await connect();
    const reply = await text("code", { query: MIGRATION });
    expect(reply).toContain("\nid: code/expand-contract\n");
    expect(reply).not.toContain("Weak match");
    const [, id] = /^- (code\/\S+):/m.exec(reply);
    expect(await text("code", { id })).toContain(`\nid: ${id}\n`);
    expect(await text("code", { id, query: MIGRATION })).toBe(await text("code", { id }));
  });

  test("the kind steers the match, and a weak match says so", async () => {
    const { text } = await connect();
    expect(await text("code", { query: "It is acting up", kind: "memory leak" })).toContain(
      "id: code/memory-leak",
    );
    expect(await text("code", { query: "Bake sourdough bread" })).toContain("Weak match");
  });

  test.each([
    [{}, "query is missing or blank"],
    [{ query: " \n" }, "query is missing or blank"],
    [{ query: "x".repeat(200_000) }, "limit is 10000"],
    [{ query: 7 }, "expected string"],
    [{ query: "a", kind: "x".repeat(201) }, "limit is 200"],
    [{ query: "a", id: "code/expand" }, "code/expand-contract"],
    [{ query: "a", mode: "code" }, "unknown parameter"],
  ])("bad input %# is an error that names the cause", async (input, message) => {
    expect(await (await connect()).call("code", input)).toEqual({
      isError: true,
      text: expect.stringContaining(message),
    });
  });

  test("a broken team file is named, and mending it needs no restart", async () => {
    const folder = scratchFolder();
    writeFiles(folder, { [`${KILN_ID}.md`]: "# Draft" });
    const { call, text } = await connect({}, [folder]);
    expect(await call("code", { query: "kiln" })).toEqual({
      isError: true,
      text: expect.stringContaining("firmware.md"),
    });
    writeFiles(folder, { [`${KILN_ID}.md`]: KILN_FILE });
    expect(await text("code", { query: "reflash the kiln" })).toContain(`id: ${KILN_ID}`);
  });
});

describe("a configured model", () => {
  test("rewrites the steps", async () => {
    const { origin, requests } = await loopbackService(({ body }) => {
      const content = body.messages[0].content.replace("Step 1:", "Step 1: For the big table:");
      return { choices: [{ message: { content } }] };
    });
    const { text } = await connect({
      HARNESS_LLM_URL: origin,
      HARNESS_LLM_MODEL: "small",
      HARNESS_LLM_KEY: "k",
    });
    const reply = await text("adaptive-code", { query: MIGRATION });
    expect(reply).toMatch(/^\[ENGINEERING PROCEDURE\]\nStep 1: For the big table:/);
    expect(reply).not.toContain("Not rewritten");
    expect(requests[0]).toMatchObject({
      headers: { authorization: "Bearer k" },
      body: { model: "small" },
    });
  });

  test.each([
    [{ HARNESS_LLM_MODEL: "" }, "Set both"],
    [{ HARNESS_LLM_URL: "localhost:11434" }, "must start with http.*Check HARNESS_LLM_URL"],
    [{ HTTP_PROXY: "no such thing", NO_PROXY: "" }, "HTTP_PROXY or HTTPS_PROXY is no http"],
    [{ HARNESS_LLM_KEY: "two words" }, "Check HARNESS_LLM_KEY"],
    [{ HARNESS_LLM_TIMEOUT_MS: "soon" }, "HARNESS_LLM_TIMEOUT_MS must be"],
    [{ HARNESS_LLM_TIMEOUT_MS: "100" }, "did not answer within 0.1 s"],
  ])("with %j, the operation comes with the reason", async (env, reason) => {
    const { origin } = await loopbackService(() => {});
    const { text } = await connect({ HARNESS_LLM_URL: origin, HARNESS_LLM_MODEL: "small", ...env });
    expect(await text("adaptive-code", { query: MIGRATION })).toMatch(
      new RegExp(`Not rewritten.*${reason}`),
    );
  });
});

describe("a proxy", () => {
  async function reached(envFor) {
    const refuse = (_, response) => response.writeHead(400).end("{}");
    const [service, proxy] = [await loopbackService(refuse), await loopbackService(refuse)];
    const model = { HARNESS_LLM_URL: service.origin, HARNESS_LLM_MODEL: "small" };
    const { call } = await connect({ ...model, ...envFor(proxy.origin, service.origin) });
    await call("adaptive-code", { query: MIGRATION });
    return { direct: service.requests.length, proxied: proxy.requests.length };
  }

  test.each([
    (proxy) => ({ HTTP_PROXY: proxy, NO_PROXY: "" }),
    (proxy) => ({ http_proxy: proxy.replace("http://", ""), no_proxy: "" }),
    (proxy, url) => ({
      HTTP_PROXY: proxy,
      NO_PROXY: "",
      EJENTUM_API_KEY: "k",
      EJENTUM_API_URL: url,
    }),
  ])("carries the request: %#", async (envFor) => {
    expect(await reached(envFor)).toEqual({ direct: 0, proxied: 1 });
  });

  test.each([undefined, "example.com", "*"])(
    "is passed by for a model on this machine, when NO_PROXY is %j",
    async (NO_PROXY) => {
      const envFor = (proxy) => ({ HTTP_PROXY: proxy, NO_PROXY });
      expect(await reached(envFor)).toEqual({ direct: 1, proxied: 0 });
    },
  );
});

test("a model's endless reply is cut off", async () => {
  const { origin } = await loopbackService(() => ({ choices: "x".repeat(2_000_000) }));
  const { text } = await connect({ HARNESS_LLM_URL: origin, HARNESS_LLM_MODEL: "small" });
  expect(await text("adaptive-code", { query: MIGRATION })).toMatch(/Not rewritten.*max size/);
});

describe("the hosted service", () => {
  const INJECTION = "[PROCEDURE]\nStep 1: From the service.";
  const good = ({ body }) => [{ [body.mode]: INJECTION }];
  async function hosted(answer, env, folders) {
    const { origin, requests } = await loopbackService(answer);
    const settings = {
      EJENTUM_API_KEY: "ej_secret",
      EJENTUM_API_URL: `${origin}/harness/`,
      ...env,
    };
    return { requests, ...(await connect(settings, folders)) };
  }

  test("answers every tool once a key is set", async () => {
    const { text, requests } = await hosted(good);
    for (const mode of WIRE_MODES) expect(await text(mode, { query: "Why?" })).toBe(INJECTION);
    await text("harness_anti_deception", { query: "Agree?", kind: "pressure" });
    expect(requests.map(({ body }) => body)).toEqual([
      ...WIRE_MODES.map((mode) => ({ query: "Why?", mode })),
      { query: "Agree? (pressure)", mode: "anti-deception" },
    ]);
    expect(requests[0].headers.authorization).toBe("Bearer ej_secret");
  });

  test.each([
    [401, "Check EJENTUM_API_KEY"],
    [403, "paid tier"],
    [429, "Retry after 60 s"],
    [500, "failed"],
  ])("its %i is reported, and the local library does not stand in", async (status, advice) => {
    const { call } = await hosted((_, response) =>
      response.writeHead(status, { "Retry-After": "60" }).end('{"error":"No, ej_secret"}'),
    );
    expect(await call("code", { query: MIGRATION })).toEqual({
      isError: true,
      text: expect.stringMatching(new RegExp(`^(?=.*${advice}).*No, \\[key\\].*$`)),
    });
  });

  test("a silent service times out", async () => {
    const { call } = await hosted(() => {}, { EJENTUM_TIMEOUT_MS: "100" });
    expect(await call("code", { query: "Why?" })).toEqual({
      isError: true,
      text: expect.stringContaining("0.1 s"),
    });
  });

  test("cancelling a call closes its request", async () => {
    const caller = new AbortController();
    const { client, requests } = await hosted(() => caller.abort(), {
      EJENTUM_TIMEOUT_MS: "600000",
    });
    const calling = client.callTool(
      { name: "code", arguments: { query: "Why?" } },
      undefined,
      caller,
    );
    await expect(calling).rejects.toThrow();
    await requests[0].closed;
  });

  test("nothing is sent for a bad query, or when a library was asked for too", async () => {
    const { call, requests } = await hosted(good);
    expect((await call("code", { query: " ", kind: "a" })).isError).toBe(true);
    expect((await call("code", { query: "x".repeat(200_000) })).isError).toBe(true);
    const both = await hosted(good, {}, [TEAM_FOLDER]);
    expect((await both.call("code", { query: "kiln" })).text).toContain("Drop one of them");
    expect([...requests, ...both.requests]).toEqual([]);
  });
});
