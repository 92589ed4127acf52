import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@x/testing";
import { NO_PROJECT } from "@x/workspace/project";
import Database from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { CART, kindsOf, shop, shopWithLesson, UNDO } from "./fixtures/agent.ts";
import { LogStore } from "./log/log-store.ts";
import { defineWatcher, readActivity } from "./node.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

function entriesIn(folder, kind) {
  const store = new LogStore(folder);
  onTestFinished(() => store.database.close());
  return store.select("kind = ?", kind);
}

const bytesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => readFileSync(join(folder, name), "latin1"))
    .join();

/** A watcher that speaks once it is let go, and heeds no signal. */
function slowWatcher(more = {}) {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  const watcher = defineWatcher({
    doing: "dawdling",
    on: ["subagent"],
    run: () => released.then(() => [{ kind: "loop", to: "agent", text: "Late" }]),
    ...more,
  });
  return { watcher, release };
}

test("a notice that misses the deadline comes with a later event", async () => {
  const { watcher, release } = slowWatcher();
  const project = shop({ watchers: [watcher] });
  const agent = project.agent();
  const event = { ...agent.source, kind: "subagent", phase: "start" };
  expect(await project.sessions.handle(event, { deadlineMs: 1 })).toEqual([]);
  release();
  expect(await agent.send({ kind: "other" })).toMatchObject([{ text: "Late" }]);
});

test.each([
  [true, 1],
  [false, 0],
])(
  "work is given up at close, and with keepsRecord %s leaves %i gaps",
  async (keepsRecord, gaps) => {
    const project = shop();
    const agent = project.agent();
    const hasty = project.open({
      watchers: [slowWatcher().watcher, slowWatcher({ keepsRecord }).watcher],
    });
    await hasty.handle({ ...agent.source, kind: "subagent", phase: "start" }, { deadlineMs: 1 });
    await hasty.close();
    expect(project.errors.splice(0)).toEqual([expect.stringContaining("deadline passed")]);
    await agent.send({ kind: "other" });
    expect(entriesIn(project.folder, "gap")).toHaveLength(gaps);
  },
);

test("with the log locked, an alarm is still given, and the gap is marked", async () => {
  const project = await shopWithLesson({ settings: { cautions: false } });
  const agent = project.agent();
  const lock = new Database(join(project.folder, "hooks.db")).exec("BEGIN IMMEDIATE");
  const edits = [{ path: CART, apply: (text) => text.replace(...UNDO) }];
  const event = { ...agent.source, kind: "before-edit", edits };
  const told = await project.open({ deadlineMs: 200 }).handle(event, { deadlineMs: 100_000 });
  lock.close();
  expect(kindsOf(told)).toEqual(["alarm"]);
  expect(project.errors.splice(0)).toEqual([
    expect.stringMatching(/recording an event.*(busy|lock)/),
  ]);
  await agent.send({ kind: "other" });
  expect(entriesIn(project.folder, "gap")).toHaveLength(1);
});

test("a watcher that fails does not stop the next", async () => {
  const watcherThat = (run) => defineWatcher({ doing: "trying", on: ["other"], run });
  const project = shop({
    watchers: [
      watcherThat(() => Promise.reject(new Error("Broken"))),
      watcherThat(async () => [{ kind: "loop", to: "agent", text: "Still here" }]),
    ],
  });
  expect(await project.agent().send({ kind: "other" })).toMatchObject([{ text: "Still here" }]);
  expect(project.errors.splice(0)).toEqual(["While trying: Broken"]);
});

test("an event that comes twice is recorded once", async () => {
  const project = shop();
  const agent = project.agent();
  for (const id of ["a", "a", "b"]) await agent.send({ kind: "prompt", text: "Go", id });
  expect(entriesIn(project.folder, "prompt")).toHaveLength(2);
});

test.each([
  [false, {}],
  [true, { line: expect.stringMatching(/^Use DB_PASSWORD=.*REDACTED/) }],
])("with record %s, a prompt leaves %j", async (record, data) => {
  const project = shop({ settings: { record } });
  await project.agent().prompt("Use DB_PASSWORD=hunter2hunter2\nand the second line");
  expect(entriesIn(project.folder, "prompt").map((entry) => entry.data)).toEqual([data]);
  expect(bytesIn(project.folder)).not.toMatch(/hunter2|second line/);
});

test("any event erases copies of code after a day, and the log after 30", async () => {
  const project = shop();
  project.write({ "src/draft.js": "const marker = 'uncommitted-draft';\n" });
  await project.agent().fail();
  const command = "cat > a.js <<EOF\ntyped-in-line\nEOF\nnpm test";
  await project.agent().send({ kind: "before-command", command, callId: "1" });
  const after = async (days) => {
    await project.agent({ at: Date.now() + days * DAY_MS }).send({ kind: "start" });
    return ["uncommitted-draft", "typed-in-line", "no price"].map((text) =>
      bytesIn(project.folder).includes(text),
    );
  };
  expect([await after(0.9), await after(1.1), await after(31)]).toEqual([
    [true, true, true],
    [false, false, true],
    [false, false, false],
  ]);
});

test("a log of format 1 is migrated", () => {
  const writtenAt = Date.UTC(2027, 0, 2);
  const folder = scratchFolder();
  copyFileSync(join(import.meta.dirname, "fixtures/format-1.db"), join(folder, "hooks.db"));
  const clock = vi.spyOn(Date, "now").mockReturnValue(writtenAt);
  onTestFinished(() => clock.mockRestore());
  expect(readActivity({ ...NO_PROJECT, id: "new", formerIds: ["/shop/.git"] }, folder)).toEqual({
    notices: [
      { at: writtenAt, kind: "lesson", to: "person", subject: "cart.js", ids: ["16c16a8d9661"] },
    ],
    lastHeard: new Map(),
    damage: [],
  });
  expect(entriesIn(folder, "run")).toMatchObject([
    { root: "/shop", data: { command: "npm test", outcome: "failed", message: "adds up a cart" } },
  ]);
  expect(entriesIn(folder, "edit")).toMatchObject([{ root: "/shop", data: { path: "tax.js" } }]);
});
