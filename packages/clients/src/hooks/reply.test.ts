import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { deliver, deliverAtHome, SAMPLES } from "../../fixtures/payloads.ts";
import { formatReply, readHook } from "./index.ts";

const forAgent = (text, more = {}) => ({ to: "agent", text, ...more });
const reply = (sample, ...notices) => JSON.parse(formatReply(deliver(sample), notices) || "null");

test("each client gets a denial in its own form, with code as it is", () => {
  const reason = "a < b";
  const deny = (client) => reply(`${client}/before-edit`, forAgent(reason, { effect: "deny" }));
  const denial = { permissionDecision: "deny", permissionDecisionReason: reason };
  for (const client of ["claude-code", "codex", "qwen"]) {
    expect(deny(client)).toEqual({
      hookSpecificOutput: { hookEventName: "PreToolUse", ...denial },
    });
  }
  expect(deny("copilot")).toEqual(denial);
  expect(deny("gemini-cli")).toEqual({ decision: "deny", reason });
  expect(deny("cursor")).toEqual({ permission: "deny", agent_message: reason });
  expect(deny("opencode")).toEqual({ deny: reason });
});

test("what is for the person never goes where the model reads", () => {
  const receipt = { to: "person", text: "RECEIPT" };
  expect(reply("claude-code/stop", forAgent("why", { effect: "continue" }), receipt)).toEqual({
    decision: "block",
    reason: "why",
    systemMessage: "RECEIPT",
  });
  for (const sample of SAMPLES) {
    const { systemMessage, person, ...rest } = reply(sample, receipt) ?? {};
    expect(JSON.stringify(rest)).not.toContain("RECEIPT");
  }
});

test("with nothing to say it is silent, and nothing is ever approved", () => {
  const silence = { "cursor/before-edit": {}, "cursor/prompt": { continue: true } };
  for (const sample of SAMPLES) {
    expect(reply(sample)).toEqual(silence[sample] ?? null);
    expect(JSON.stringify(reply(sample, forAgent("fact")))).not.toMatch(/permission|decision/i);
  }
  expect(formatReply(readHook("cursor", undefined))).toBe("{}");
});

test("a long reply is cut to the client's limit, between characters", () => {
  const context = (sample) =>
    reply(sample, forAgent("🧠".repeat(9000))).hookSpecificOutput.additionalContext;
  expect(context("claude-code/prompt")).toBe(`${"🧠".repeat(4998)}…`);
  expect(context("codex/prompt")).toBe(`${"🧠".repeat(2498)}…`);
});

test.each(["gemini-cli/edit", "qwen/edit"])("%s gets no bracket, and no altered code", (sample) => {
  const delivery = deliverAtHome(sample, ({ transcript_path }) => ({ [transcript_path]: "" }));
  const context = (...notice) =>
    JSON.parse(formatReply(delivery, [forAgent(...notice)])).hookSpecificOutput.additionalContext;
  expect(context("The fix:\n> + a = 1")).toBe("The fix:\n| + a = 1");
  expect(context("The fix:\n> + a < 1", { textWithoutCode: "See a.js:1." })).toBe("See a.js:1.");
  const comment = "On a.js:1:\nKeep List<T> here.";
  const told = context(comment);
  expect(told).toMatch(/^On a\.js:1:\n[^<>]*$/);
  expect(readFileSync(/is in (.*)$/.exec(told)[1], "utf8")).toBe(comment);
});
