import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { connectInProcess } from "@x/server-kit/testing";
import { scratchFolder, scratchRepo } from "@x/testing";
import { estimateTokens } from "@x/text";
import { expect, test } from "vitest";
import { createServer } from "./server.ts";

const FAILED =
  " FAIL  cart.test.js > adds\nAssertionError: expected 4 to be 5\n Tests  1 failed (1)";
const PASSED = " Tests  1 passed (1)";

const connect = (flags = {}, options = {}) =>
  connectInProcess(createServer({ state: join(scratchFolder(), "state.db"), ...flags }), options);

test("lists eight tools, with the profile's names, in under 1,200 tokens", async () => {
  const { tools } = await (await connect()).client.listTools();
  const required = Object.fromEntries(
    tools.map(({ name, inputSchema }) => [name, inputSchema.required ?? []]),
  );
  expect(required).toEqual({
    state_read: [],
    state_prompt: [],
    state_event: ["event"],
    state_inject: ["hormone", "amount"],
    state_settle: [],
    state_why: [],
    state_history: [],
    state_observe: ["command", "output"],
  });
  expect(tools[2].inputSchema.properties.event.enum).toContain("being_understood");
  expect(estimateTokens(JSON.stringify({ tools }))).toBeLessThan(1200);
});

test("state_read gives the numbers", async () => {
  const reply = await (await connect({ profile: "pad" })).json("state_read");
  expect(reply).toEqual({
    hormones: { pleasure: 50, arousal: 50, dominance: 50 },
    states: { JOYFUL: 1, SERENE: 1, ANXIOUS: 0.6, GLUM: 0 },
    bond: 0,
    fatigue: 0,
    session_minutes: expect.any(Number),
    hour: expect.any(Number),
    dominant_positive: ["JOYFUL", 1],
    dominant_negative: ["ANXIOUS", 0.6],
  });
});

test("state_prompt speaks English unless asked for German", async () => {
  const server = await connect();
  expect(await server.text("state_prompt", { partner: "Ada" })).toMatch(
    /^\[INNER STATE\].*CALM.*with Ada/s,
  );
  expect(await server.text("state_prompt", { language: "de" })).toMatch(
    /^\[INNERER ZUSTAND\].*RUHIG/s,
  );
});

test("state_event moves the levels, and state_why and state_history name it", async () => {
  const server = await connect();
  expect(
    await server.json("state_event", {
      event: "task_failure",
      context: "build red",
      intensity: "2",
    }),
  ).toEqual({
    applied: "task_failure",
    hormones: { oxytocin: 20, dopamine: 34, cortisol: 44, serotonin: 60, noradrenalin: 40 },
    dominant: "CALM 1.16",
    dominant_negative: "IRRITABLE 0.81",
  });
  await server.text("state_event", { event: "task_failure" });
  expect(await server.text("state_why")).toContain('task_failure "build red" 0.0h ago');
  expect(await server.json("state_history", { days: 1 })).toEqual({
    count: 1,
    occurrences: 2,
    recent: [[expect.stringMatching(/^\d{4}-.*Z$/), -4, "task_failure", "build red", 2]],
  });
});

test("state_inject takes a level by the name that the prompt shows", async () => {
  const server = await connect();
  expect(await server.text("state_prompt")).toContain("Noradrenaline 40");
  expect(await server.json("state_inject", { hormone: "Noradrenaline", amount: 5 })).toMatchObject({
    hormone: "noradrenalin",
    effective: 5,
  });
  const { tools } = await server.client.listTools();
  const { properties, required } = tools.find(({ name }) => name === "state_inject").inputSchema;
  expect([properties.hormone.enum.at(-1), required]).toEqual([
    "noradrenalin",
    ["hormone", "amount"],
  ]);
});

test("state_event grows and cools the bond, and says when there is none", async () => {
  const server = await connect();
  const bondAfter = async (args) => (await server.json("state_event", args)).bond;
  expect(await bondAfter({ event: "task_success", contact: 1 })).toBe(50.03);
  expect(await bondAfter({ event: "task_failure", strain: 2, rest: 8 })).toBe(46.03);
  expect(await bondAfter({ event: "novelty", contact: 9 })).toBeCloseTo(46.075, 1);
  await server.text("state_event", { event: "harsh_contact" });
  expect((await server.json("state_read")).bond).toBeCloseTo(44.575, 1);
  const bondless = await connect({ profile: "focus" });
  expect((await bondless.json("state_event", { event: "blocked", contact: 1 })).note).toContain(
    "has no bond",
  );
});

test("state_inject reports the real change, and state_settle takes it back", async () => {
  const server = await connect({ profile: "pad" });
  expect(await server.json("state_inject", { hormone: "arousal", amount: 1e6 })).toEqual({
    hormone: "arousal",
    requested: 1e6,
    effective: 50,
    value: 100,
  });
  expect((await server.json("state_settle")).hormones.arousal).toBeCloseTo(70, 0);
});

test.each([
  ["state_event", { event: "nope" }, "one of task_success"],
  ["state_event", {}, "event"],
  ["state_event", { event: "praise", intensity: "NaN" }, "intensity"],
  ["state_event", { event: "praise", intensity: 1e6 }, "at most 10"],
  ["state_event", { event: "praise", strain: -1 }, "strain"],
  ["state_event", { event: "praise", context: "x".repeat(2001) }, "2,000 characters"],
  ["state_inject", { hormone: "coffee", amount: 1 }, "one of oxytocin"],
  ["state_inject", { hormone: "cortisol", amount: 1e300 }, "amount"],
  ["state_settle", { fraction: 50 }, "at most 1"],
  ["state_prompt", { language: "fr" }, "one of en, de"],
  ["state_history", { days: -1 }, "days"],
  ["state_why", { cursor: "x" }, "not a cursor"],
  ["state_observe", { command: "npm test", output: "x".repeat(4_000_001) }, "output"],
])("%s refuses a mistake, and saves nothing: %#", async (tool, args, message) => {
  const folder = scratchFolder();
  const server = await connect({ state: join(folder, "state.db") });
  expect(await server.call(tool, args)).toEqual({
    isError: true,
    text: expect.stringContaining(message),
  });
  expect(readdirSync(folder)).toEqual([]);
});

test("state_observe speaks on the third same failure, and feeds only its own project", async () => {
  const [shop, other] = [scratchRepo().root, scratchRepo().root];
  const server = await connect({}, { folder: shop });
  const observe = (output, exit_code) =>
    server.json("state_observe", { command: "npm test", output, exit_code });
  expect([await observe(FAILED, 1), await observe(FAILED)]).toEqual(
    Array(2).fill({ outcome: "failed", stuck: false }),
  );
  expect(await observe(FAILED, 1)).toMatchObject({
    stuck: true,
    pattern: "repeat",
    tests: ["cart.test.js > adds"],
    evidence: expect.stringContaining("3 times in a row"),
    next_step: expect.any(String),
  });

  const promptIn = async (folder) =>
    (await connectInProcess(createServer({ profile: "coding" }), { folder })).text("state_prompt");
  expect([await promptIn(shop), await promptIn(other)]).toEqual([
    expect.stringContaining("STUCK"),
    expect.stringContaining("Steady"),
  ]);
  expect((await server.json("state_history")).count).toBe(0);
  expect(await observe(PASSED, 0)).toEqual({ outcome: "passed", stuck: false });
  expect(await promptIn(shop)).toContain("Steady");
  expect(readdirSync(join(homedir(), ".config/synapsen"))).toEqual(["coding"]);
});

test("a damaged state is an error until it is mended, and is kept", async () => {
  const state = join(scratchFolder(), "state.json");
  writeFileSync(state, '{"hormones":');
  const server = await connect({ state });
  expect(await server.call("state_settle")).toEqual({
    isError: true,
    text: expect.stringContaining("is damaged"),
  });
  expect(readFileSync(state, "utf8")).toBe('{"hormones":');
  writeFileSync(state, '{"bond":77}');
  expect((await server.json("state_read")).bond).toBe(77);
});

test("the largest profile's replies stay under 8,000 tokens, and state_why pages", async () => {
  const names = (count, letter) =>
    Array.from({ length: count }, (_, number) => `${number}`.padStart(64, letter));
  const ids = names(64, "h");
  const each = (value) => Object.fromEntries(ids.map((id) => [id, value]));
  const profile = join(scratchFolder(), "large.json");
  writeFileSync(
    profile,
    JSON.stringify({
      name: "large",
      hormones: each({ baseline: 50, decay: 1, ceiling: 1000 }),
      states: names(128, "S").map((name) => ({
        name,
        weights: each(1),
        description: "word ".repeat(300),
      })),
      events: Object.fromEntries(names(25, "e").map((name) => [name, each(1)])),
    }),
  );
  const server = await connect({ profile });
  for (const event of names(25, "e"))
    await server.text("state_event", { event, context: "long ".repeat(400) });
  const replies = await Promise.all(
    ["state_read", "state_prompt", "state_history"].map((tool) => server.text(tool)),
  );
  let why = "";
  for (let cursor = "0"; cursor; cursor = /cursor "(\d+)"\.$/.exec(why)?.[1]) {
    replies.push(await server.text("state_why", { cursor }));
    why += `\n${replies.at(-1)}`;
  }
  expect(Math.max(...replies.map(estimateTokens))).toBeLessThan(8000);
  expect(why.match(/^[hS]\S{63}/gm)).toHaveLength(64 + 128);
});
