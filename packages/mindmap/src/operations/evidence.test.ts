import { describe, expect, test } from "vitest";
import { scratchStore, sketch } from "../fixtures/helpers.ts";
import {
  activeTask,
  deliveryOf,
  importMindmap,
  render,
  renderPage,
  unreadLines,
} from "../index.ts";

const KEY = `AKIA${"Q7".repeat(8)}`;
const failed = { command: "npm test", kind: "test", outcome: "failed", failingTests: ["adds"] };
const rewritten = {
  kind: "fix-rewritten",
  path: "/shop/src/a.ts",
  line: 4,
  detail: "It removes an earlier change.",
  commit: { hash: "6eb35881aa", subject: "Guard empty carts" },
  test: { name: "empty cart", path: "a.test.ts", passedSince: false },
};

function recorded() {
  const plan = sketch([], {
    title: "my private wish",
    titleFromPrompt: true,
    planless: true,
    workspacePath: "/shop",
    session: { client: "codex", id: "s1", state: "working" },
  });
  const task = { label: "my private wish", labelFromPrompt: true, status: "in_progress" };
  const { nodeId } = plan.edit({ op: "addNode", parentId: "root", ...task }, "hook");
  const commits = [{ hash: "abcdef1234", subject: "Add totals" }];
  plan.edit({ op: "addRun", nodeId, run: failed }, "hook");
  plan.edit({ op: "setEvidence", nodeId, verdict: "failing", flags: [rewritten], commits }, "hook");
  const checks = {
    failing: [failed],
    changedFiles: ["/shop/src/a.ts"],
    likelyTests: ["a.test.ts"],
  };
  plan.edit({ op: "updateMap", checks }, "hook");
  return { plan, nodeId, task: () => plan.map.nodes[nodeId] };
}

describe("evidence", () => {
  test.each(["text", "markdown"])("is in the %s rendering", (format) => {
    const text = render(recorded().plan.map, format);
    expect(text).toMatch(/\{failing\}|\*\*failing\*\*/);
    expect(text).toContain("failed: npm test (adds)");
    expect(text).toContain(
      'fix-rewritten src/a.ts:4 — It removes an earlier change. From 6eb35881, "Guard empty carts". Its test, empty cart (a.test.ts), has not passed since.',
    );
    expect(text).toContain("Add totals");
    expect(text).toContain("1 file changed and no test run has passed: src/a.ts");
    expect(text).toContain("Likely tests, not run since: a.test.ts");
  });

  test("is absent from a map with no hooks behind it", () => {
    const { map } = sketch([{ label: "A", status: "completed" }]);
    expect(render(map, "text") + render(map, "markdown")).not.toMatch(/checked|Evidence|Session/);
  });

  test("survives pages of JSON and an import, whose session is over", () => {
    const { plan } = recorded();
    const json = JSON.parse(renderPage(plan.map, "json", { maxLength: 30_000 }).content);
    expect(json).toEqual(plan.map);
    const { map } = importMindmap(json, { now: 0 });
    expect(map).toEqual({ ...plan.map, seq: 1, session: { ...plan.map.session, state: "ended" } });
  });

  test("said twice writes nothing, and never changes the active task", () => {
    const { plan, nodeId, task } = recorded();
    const again = { op: "setEvidence", nodeId, verdict: "failing", flags: [rewritten] };
    expect(plan.edit(again, "hook").entry).toBeUndefined();
    expect(plan.edit({ op: "updateMap", checks: plan.map.checks }).entry).toBeUndefined();
    const next = plan.edit({ op: "addNode", parentId: "root", label: "B", status: "in_progress" });
    plan.edit({ op: "setEvidence", nodeId, verdict: null, flags: [] });
    expect(activeTask(plan.map).id).toBe(next.nodeId);
    expect(Object.keys(task())).not.toContain("verdict");
    expect(Object.keys(task())).not.toContain("flags");
  });

  test("is redacted, and cut where it is too long", () => {
    const { plan, nodeId, task } = recorded();
    const failingTests = Array.from({ length: 25 }, (_, index) => `t${index}`);
    const run = { ...failed, command: `KEY=${KEY} ${"x".repeat(5_000)}`, failingTests };
    for (let count = 0; count < 102; count++) plan.edit({ op: "addRun", nodeId, run });
    expect(task()).toMatchObject({ earlierRuns: 3, runs: { length: 100, 0: { moreFailing: 5 } } });
    expect(JSON.stringify(plan.map)).not.toContain(KEY);
  });

  test("that is wrong is refused by name", () => {
    const { plan, nodeId } = recorded();
    const run = { ...failed, outcome: "red" };
    expect(() => plan.edit({ op: "addRun", nodeId, run })).toThrow(/run\.outcome.*"passed"/);
  });
});

test("a prompt's words stay out of the activity, and a new label is no longer the prompt's", () => {
  const { plan, nodeId, task } = recorded();
  plan.edit({ op: "touchFile", path: "a.ts" });
  plan.edit({ op: "comment", nodeId, text: "Why?" }, "person");
  plan.edit({ op: "link", from: nodeId, to: "root", label: "serves" });
  plan.edit({ op: "moveNode", nodeId });
  plan.edit({ op: "setStatus", nodeId, status: "completed" });
  plan.edit({ op: "updateNode", nodeId, label: "Totals" }, "person");
  plan.edit({ op: "updateMap", title: "Cart" });
  expect(task().labelFromPrompt).toBeUndefined();
  expect(JSON.stringify(plan.map)).not.toMatch(/private|FromPrompt/);
  expect(plan.map.planless).toBe(true);
  plan.edit({ op: "addNode", parentId: "root", label: "A step of the agent's" });
  expect(plan.map.planless).toBeUndefined();
});

test("a session has one map, however often it asks, until it is given another", async () => {
  const store = scratchStore();
  const session = { client: "codex", id: "s1", state: "working" };
  const [first, second] = await Promise.all(
    [1, 2].map(() => store.create({ title: "A", session })),
  );
  expect(second.mindmapId).toBe(first.mindmapId);
  expect((await store.edit(first.mindmapId, { op: "setSession", session })).entry).toBeUndefined();
  expect(await store.ofSession({ client: "gemini", id: "s1" })).toBeUndefined();

  const own = await store.create({ title: "B" });
  await store.edit(own.mindmapId, { op: "setSession", session: { ...session, stuck: true } });
  expect(await store.ofSession(session)).toMatchObject({ title: "B", session: { stuck: true } });
  expect((await store.status(first.mindmapId)).session.state).toBe("ended");
  expect(await store.check()).toEqual([]);
});

test("a comment on a line reaches the agent whole, and is then delivered", async () => {
  const store = scratchStore();
  const { mindmapId: id } = await store.create({ title: "A" });
  const person = { actor: "person" };
  await store.edit(id, { op: "addNode", parentId: "root", label: "B" }, person);
  expect(await store.hasWaitingComment(id)).toBe(false);
  const at = { path: "a.ts", line: 3, endLine: 4, code: "if (a)\n  go();" };
  const text = `Two things:\n- not ${KEY}`;
  const saved = await store.edit(id, { op: "comment", nodeId: "root", text, at }, person);
  expect(saved.warnings).toEqual([expect.stringContaining("secret")]);
  const delivery = async () => {
    const map = await store.get(id);
    return deliveryOf(map, map.nodes.root.comments[0]);
  };

  expect([await delivery(), await store.hasWaitingComment(id)]).toEqual(["waiting", true]);
  expect(unreadLines(await store.takeUnread(id))[1]).toMatch(
    /^From the user: root: Comment on a\.ts:3-4:\n> if \(a\)\n> {3}go\(\);\n"Two things:\n- not REDACTED.*"$/,
  );
  expect([await delivery(), await store.hasWaitingComment(id)]).toEqual(["delivered", false]);
  expect(await store.check()).toEqual([]);
});
