import { execSync } from "node:child_process";
import { join } from "node:path";
import { diffSize, walk } from "@x/mindmap";
import { scratchFolder, scratchRepo, writeFiles } from "@x/testing";
import Sqlite from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { CART, FIX, kindsOf, shop, shopWithLesson, UNDO } from "../fixtures/agent.ts";

const RECORDING = { settings: { record: true } };
const TEST = "test/cart.test.js";
const FILES = {
  "a.js": "a\n",
  "b.js": "b\n",
  ".gitignore": "ignored/\n",
  [TEST]: 'test("total", () => {\n  expect(total([])).toBe(0);\n});\n',
};

function recording(project = shop(RECORDING, FILES)) {
  const maps = project.maps();
  const mapOf = async ({ source }) => {
    const status = await maps.ofSession({ client: source.client ?? "agent", id: source.session });
    return status && maps.get(status.id);
  };
  const tasksOf = async (agent) =>
    walk(await mapOf(agent))
      .slice(1)
      .map(({ node }) => node);
  /** Each task as one line. */
  const outline = async (agent) =>
    (await tasksOf(agent)).map(({ label, status, verdict, files }) => {
      const names = files.map(({ path, diff, unsure }) =>
        [path, diff && diffSize(diff).replace(" lines", ""), unsure && "unsure"]
          .filter(Boolean)
          .join(" "),
      );
      return `${label} [${[status, verdict].filter(Boolean).join(", ")}] ${names.sort().join(", ")}`.trim();
    });
  return { ...project, store: maps, mapOf, tasksOf, outline };
}

describe("with no plan", () => {
  test("each prompt that changes files is a task, with its shell edits and without the person's", async () => {
    const project = recording();
    const agent = project.agent();
    await agent.prompt("What does the cart do?");
    await agent.stop();
    expect(await project.mapOf(agent)).toBeUndefined();

    await agent.prompt("Rename a\nand say nothing of this line");
    await agent.edit("a.js", ["a", "one"]);
    expect(await project.outline(agent)).toEqual(["Rename a [in_progress, unchecked] a.js"]);
    await agent.shell("echo made > made.js");
    await agent.stop();
    project.write({ "b.js": "the person's\n", "a.js": "one\nthe person's\n" });
    await agent.prompt("Would you also change a again?");
    await agent.stop();
    await agent.prompt("Yes, do it");
    await agent.edit("a.js", ["one", "two"]);
    expect(await agent.stop()).toEqual([]);

    expect(await project.outline(agent)).toEqual([
      "Rename a [completed, unchecked] a.js +1/-1, made.js +1/-0",
      "Would you also change a again? [completed, unchecked] a.js +1/-1",
    ]);
    const map = await project.mapOf(agent);
    expect(map).toMatchObject({
      title: "Rename a",
      titleFromPrompt: true,
      planless: true,
      session: { state: "idle" },
    });
    expect(JSON.stringify(map)).not.toMatch(/say nothing|unlogged/);
    expect((await project.tasksOf(agent)).map((task) => task.labelFromPrompt)).toEqual([
      true,
      true,
    ]);
    expect(await project.store.check()).toEqual([]);
  });

  test("nothing is recorded unless the setting says so", async () => {
    const project = recording(shop({}, FILES));
    const agent = project.agent();
    await agent.prompt();
    await agent.edit("a.js", ["a", "one"]);
    await agent.fail();
    expect(await agent.stop()).toEqual([]);
    expect((await project.store.list()).total).toBe(0);
  });

  test("an edit that is taken back leaves no file, and one that git does not see leaves only a name", async () => {
    const project = recording();
    const [agent, other] = [project.agent(), scratchRepo({ "x.js": "x\n" })];
    project.write({ "ignored/notes.txt": "walrus\n" });
    await agent.prompt("Try things");
    await agent.edit("a.js", ["a", "one"]);
    await agent.edit("a.js", ["one", "a"]);
    await agent.edit("ignored/notes.txt", ["walrus", "penguin"]);
    other.write({ "x.js": "penguin\n" });
    await agent.send({ kind: "edit", edits: [{ path: join(other.root, "x.js") }] });
    await agent.stop();
    expect(await project.outline(agent)).toEqual([
      `Try things [completed, unchecked] ${other.root}/x.js, ignored/notes.txt`,
    ]);
    expect(await project.store.diffs((await project.mapOf(agent)).id)).toEqual([]);
  });

  test("a task that edits only an ignored file has no verdict", async () => {
    const project = recording();
    const agent = project.agent();
    project.write({ "ignored/scratch.js": "1\n" });
    await agent.prompt("Try");
    await agent.edit("ignored/scratch.js", ["1", "2"]);
    await agent.stop();
    expect(await project.outline(agent)).toEqual(["Try [completed] ignored/scratch.js"]);
  });

  test("outside a repository files are listed by name", async () => {
    const project = recording();
    const folder = scratchFolder();
    const agent = project.agent({ folder, client: undefined });
    await agent.prompt("Write a script");
    writeFiles(folder, { "s.js": "1\n" });
    await agent.send({ kind: "edit", edits: [{ path: "s.js", revert: () => "" }] });
    await agent.pass();
    await agent.stop();
    expect(await project.outline(agent)).toEqual(["Write a script [completed, checked] s.js"]);
  });

  test("a subagent's work in another worktree goes to its parent's task", async () => {
    const project = recording();
    const agent = project.agent();
    const folder = join(scratchFolder(), "tree");
    project.git("worktree", "add", "--quiet", "--detach", folder);
    await agent.prompt("Delegate");
    await agent.edit("a.js", ["a", "one"]);
    writeFiles(folder, { "b.js": "two\n" });
    await agent.subagent().send({ kind: "edit", folder, edits: [{ path: "b.js" }] });
    await agent.stop();
    expect(await project.outline(agent)).toEqual([
      "Delegate [completed, unchecked] a.js +1/-1, b.js +1/-1",
    ]);
  });

  test("what git brings in is left out, and a later commit is named on the tasks that it holds", async () => {
    const project = recording();
    execSync("git switch -qc up && echo up > b.js && git commit -qam up && git switch -q main", {
      cwd: project.root,
    });
    const agent = project.agent();
    await agent.prompt("Merge and edit");
    await agent.shell("git merge -q up");
    await agent.edit("a.js", ["a", "one"]);
    await agent.stop();
    await agent.prompt("Commit that work");
    await agent.shell("git commit -qam 'Say one'");
    await agent.stop();
    expect(await project.outline(agent)).toEqual([
      "Merge and edit [completed, unchecked] a.js +1/-1",
    ]);
    expect((await project.tasksOf(agent))[0].commits).toMatchObject([{ subject: "Say one" }]);
  });

  test("a file that the person saves between an edit and the next look is marked unsure", async () => {
    const project = recording();
    const agent = project.agent();
    await agent.prompt("Edit");
    await agent.edit("a.js", ["a", "one"]);
    project.write({ "a.js": "one\nthe person's\n", "b.js": "the person's\n" });
    await agent.edit("b.js", ["the person's", "the person's\nmine"]);
    await agent.stop();
    expect(await project.outline(agent)).toEqual([
      "Edit [completed, unchecked] a.js +2/-1 unsure, b.js +1/-0",
    ]);
  });

  test("an edit whose event comes after a look that saw it is still the session's, once", async () => {
    const project = recording();
    const agent = project.agent();
    await agent.prompt("Work in parallel");
    await agent.edit("a.js", ["a", "one"]);
    project.write({ "b.js": "late\n" });
    await agent.pass();
    await agent.subagent().send({ kind: "edit", edits: [{ path: "b.js" }] });
    await agent.pass();
    await agent.stop();
    expect(await project.outline(agent)).toEqual([
      "Work in parallel [completed, checked] a.js +1/-1, b.js +1/-1",
    ]);
  });

  test("a process that stays open has each edit's diff before the turn ends", async () => {
    const project = recording(shop({ ...RECORDING, staysOpen: true }, FILES));
    const agent = project.agent();
    await agent.prompt("Edit");
    await agent.edit("a.js", ["a", "one"]);
    const outline = () => expect.poll(() => project.outline(agent), { timeout: 60_000 });
    await outline().toEqual(["Edit [in_progress, unchecked] a.js +1/-1"]);
    project.write({ "a.js": "one\nthe person's\n" });
    await agent.pass();
    await agent.edit("b.js", ["b", "two"]);
    await agent.stop();
    expect(await project.outline(agent)).toEqual([
      "Edit [completed, stale] a.js +1/-1, b.js +1/-1",
    ]);
  });

  test("two processes of one session record each change once", async () => {
    const project = recording();
    const agent = project.agent();
    await agent.prompt("Race");
    await agent.edit("a.js", ["a", "one"]);
    const stop = { ...agent.source, kind: "stop" };
    await Promise.all([project.open().handle(stop), project.open().handle(stop)]);
    expect(await project.outline(agent)).toEqual(["Race [completed, unchecked] a.js +1/-1"]);
  });
});

describe("with a plan", () => {
  const list = (agent, ...items) =>
    agent.send({
      kind: "plan",
      isWhole: true,
      items: items.map(([title, status]) => ({ title, status })),
    });

  test("the client's list is mirrored, and edits go to the task in progress", async () => {
    const project = recording();
    const agent = project.agent();
    await agent.prompt("Do three things");
    await list(agent, ["One", "in_progress"], ["Two", "planned"], ["Never", "planned"]);
    await agent.edit("a.js", ["a", "one"]);
    await list(agent.subagent(), ["A subagent's own", "in_progress"]);
    await list(agent, ["One", "completed"], ["Between", "planned"], ["Two", "in_progress"]);
    await agent.subagent().edit("a.js", ["one", "two"]);
    await list(agent, ["One", "completed"], ["Between", "completed"], ["Two", "completed"]);
    await agent.edit("b.js", ["b", "loose"]);
    await agent.stop();
    await agent.prompt("Once more");
    await list(agent, ["One", "planned"]);
    expect(await project.outline(agent)).toEqual([
      "One [completed, unchecked] a.js +1/-1",
      "Between [completed]",
      "Two [completed, unchecked] a.js +1/-1",
      "Do three things [completed, unchecked] b.js +1/-1",
      "One [planned]",
    ]);
    expect((await project.mapOf(agent)).planless).toBeUndefined();
  });

  test("a list that comes an item at a time keeps its dependencies", async () => {
    const project = recording();
    const agent = project.agent();
    const change = (item) => agent.send({ kind: "plan", isWhole: false, items: [item] });
    for (const id of ["1", "2", "3"]) await change({ id, title: `Step ${id}`, status: "planned" });
    await change({ id: "2", dependsOn: ["1"] });
    await change({ id: "1", dependsOn: ["2"], status: "in_progress" });
    await change({ id: "3", status: "removed" });
    const [first, ...others] = await project.tasksOf(agent);
    expect([first.status, first.dependsOn]).toEqual(["in_progress", undefined]);
    expect(others).toMatchObject([{ label: "Step 2", dependsOn: [first.id] }]);
  });

  test("a map that the agent makes is the session's, and its own tracker leaves the person's edits out", async () => {
    const project = recording();
    const { store, root: workspacePath } = project;
    const agent = project.agent();
    await agent.prompt();
    const initialPlan = [{ label: "A", status: "in_progress" }, { label: "B" }];
    const { mindmapId, nodes } = await store.create({ title: "Own", workspacePath, initialPlan });
    await agent.send({
      kind: "tool",
      name: "create_mindmap",
      input: {},
      result: `{"id":"${mindmapId}"}`,
    });
    await agent.edit("a.js", ["a", "one"]);
    await agent.fail();
    project.write({ "b.js": "the person's\n" });
    await store.sync(mindmapId, { background: true });
    const input = { mindmapId, nodeId: nodes[1].id, status: "completed", nextNodeId: nodes[2].id };
    await store.edit(mindmapId, { op: "setStatus", ...input });
    expect(
      await agent.send({ kind: "tool", name: "update_plan_status", input, result: "" }),
    ).toEqual([
      {
        kind: "failing",
        to: "agent",
        text: 'Hindbrain: the task "A" is marked completed, and the last run of npm test (test/cart.test.js > total) failed.',
      },
    ]);
    await agent.edit("a.js", ["one", "two"]);
    await agent.pass();
    await agent.send({ kind: "end" });
    const expected = ["A [completed, failing] a.js +1/-1", "B [in_progress, checked] a.js +1/-1"];
    expect(await project.outline(agent)).toEqual(expected);
    expect((await store.list()).total).toBe(1);

    // An agent with no hooks goes on with it.
    await store.sync(mindmapId);
    project.write({ "c.js": "c\n" });
    await store.sync(mindmapId);
    expect(await project.outline(agent)).toEqual([expected[0], `${expected[1]}, c.js +1/-0`]);
  });

  test("a map that the agent makes later takes over what was recorded before it", async () => {
    const project = recording();
    const { store, root: workspacePath } = project;
    const agent = project.agent();
    await agent.prompt("Start small");
    await agent.edit("a.js", ["a", "one"]);
    await agent.pass();
    await agent.edit("b.js", ["b", "one"]);
    const initialPlan = [{ label: "A", status: "in_progress" }];
    const { mindmapId } = await store.create({ title: "Own", workspacePath, initialPlan });
    await agent.send({ kind: "tool", name: "create_mindmap", input: {}, result: mindmapId });
    await agent.edit("a.js", ["one", "two"]);
    await agent.stop();
    expect(await project.outline(agent)).toEqual([
      "Start small [completed, stale] a.js +1/-1, b.js +1/-1",
      "A [in_progress, unchecked] a.js +1/-1",
    ]);
    expect((await store.diffs(mindmapId, { net: true }))[0].patch).toContain("-a\n+two");
    expect([(await store.list()).total, await store.check()]).toEqual([1, []]);
  });

  test.each([
    ["Continue", 1],
    ["Add a search box", 2],
  ])("a new session that is briefed on it and told %j makes %i in all", async (prompt, total) => {
    const project = recording();
    const [old, fresh] = [project.agent(), project.agent()];
    await list(old, ["Unfinished", "in_progress"]);
    await old.send({ kind: "end" });
    expect(kindsOf(await fresh.send({ kind: "start" }))).toEqual(["brief"]);
    await fresh.prompt(prompt);
    await fresh.edit("a.js", ["a", "one"]);
    expect((await project.store.list()).total).toBe(total);
  });
});

describe("evidence", () => {
  test("a task has its runs and its verdict as of its end, and a failing turn gets a receipt", async () => {
    const project = recording();
    const agent = project.agent();
    await agent.prompt("Break it");
    await agent.pass();
    await agent.edit("a.js", ["a", "one"]);
    await agent.fail();
    expect(await agent.stop()).toEqual([
      {
        kind: "receipt",
        to: "person",
        text: "Hindbrain: npm test (test/cart.test.js > total) is failing. To review: hindbrain open",
      },
    ]);
    expect(await agent.send({ kind: "stop", isRetry: true })).toEqual([]);
    await agent.prompt("Mend it up");
    await agent.edit("a.js", ["one", "two"]);
    await agent.pass();
    await agent.edit("b.js", ["b", "later"]);
    expect((await project.tasksOf(agent))[1].verdict).toBe("stale");
    expect(await agent.stop()).toEqual([]);
    const tasks = await project.tasksOf(agent);
    expect(
      tasks.map(({ verdict, runs }) => [verdict, ...runs.map(({ outcome }) => outcome)]),
    ).toEqual([
      ["failing", "passed", "failed"],
      ["stale", "passed"],
    ]);
    expect((await project.mapOf(agent)).checks).toMatchObject({
      failing: [],
      changedFiles: ["b.js"],
    });
  });

  test("skipping a test that an earlier task left failing is flagged, and is no pass", async () => {
    const project = recording();
    const agent = project.agent();
    await agent.prompt("Break it");
    await agent.edit("a.js", ["a", "one"]);
    await agent.fail();
    await agent.prompt("Get it green");
    await agent.edit(TEST, ["test(", "test.skip("]);
    await agent.pass();
    expect((await agent.stop())[0].text).toContain(`test weakened in ${TEST}`);
    expect((await project.tasksOf(agent))[1]).toMatchObject({
      verdict: "unchecked",
      flags: [{ kind: "test-weakened", path: TEST }],
    });
  });

  test("a check's own report is no change, and the person's edit is one since the last pass", async () => {
    const project = recording();
    const agent = project.agent();
    await agent.prompt("Edit");
    await agent.edit("a.js", ["a", "one"]);
    await agent.pass();
    await agent.send({ kind: "before-command", command: "npx eslint ." });
    project.write({ "lint.xml": "<clean/>\n" });
    await agent.send({ kind: "command", command: "npx eslint .", output: "", exitCode: 0 });
    project.write({ "b.js": "the person's\n" });
    await agent.stop();
    expect(await project.outline(agent)).toEqual([
      "Edit [completed, checked] a.js +1/-1, lint.xml +1/-0",
    ]);
    expect((await project.mapOf(agent)).checks.changedFiles).toEqual(["b.js"]);
  });

  test("a run that the map could not take reaches it later", async () => {
    const project = recording();
    const agent = project.agent();
    await agent.prompt("Edit");
    await agent.edit("a.js", ["a", "one"]);
    const problems = [];
    const hurried = project.open({ deadlineMs: 80, onError: (problem) => problems.push(problem) });
    const holder = new Sqlite(join(project.mapsFolder, "synapse.db")).exec("BEGIN IMMEDIATE");
    const failure = {
      kind: "command",
      command: "npm test",
      output: " Tests  1 failed (1)",
      exitCode: 1,
    };
    await hurried.handle({ ...agent.source, ...failure }, { deadlineMs: 100_000 });
    holder.close();
    expect(problems).toEqual([expect.stringContaining("keeping the map")]);
    await agent.stop();
    expect(await project.tasksOf(agent)).toMatchObject([
      { verdict: "failing", runs: [{ outcome: "failed" }] },
    ]);
  });

  test("a gap in the record leaves a task unchecked", async () => {
    const project = recording();
    const agent = project.agent();
    await agent.prompt("Edit");
    await agent.edit("a.js", ["a", "one"]);
    await agent.pass();
    await agent.send({ kind: "gap", reason: "the server died" });
    await agent.stop();
    expect(await project.outline(agent)).toEqual(["Edit [completed, unchecked] a.js +1/-1"]);
  });

  test("a bug that is back is flagged while it stands", async () => {
    const project = recording(await shopWithLesson(RECORDING, FILES));
    const agent = project.agent();
    await agent.prompt("Tidy up");
    await agent.edit(CART, UNDO);
    expect((await agent.stop())[0].text).toContain(`bug back in ${CART}`);
    expect((await project.tasksOf(agent))[0].flags).toMatchObject([{ kind: "bug-back", line: 3 }]);
    await agent.prompt("Put that right");
    await agent.edit(CART, FIX);
    await agent.stop();
    expect((await project.tasksOf(agent)).map(({ flags }) => flags)).toEqual([
      undefined,
      undefined,
    ]);
  });

  test("a loop is flagged, and the session is stuck until it gets out", async () => {
    const project = recording();
    const agent = project.agent();
    await agent.prompt();
    for (let attempt = 0; attempt < 4; attempt++) {
      await agent.edit(CART, ["sum = ", "sum = 0 * "]);
      await agent.fail();
    }
    const state = async () => [
      (await project.mapOf(agent)).session.stuck,
      (await project.tasksOf(agent))[0].flags,
    ];
    expect(await state()).toMatchObject([true, [{ kind: "loop", gotOut: false }]]);
    await agent.pass();
    expect(await state()).toMatchObject([undefined, [{ kind: "loop", gotOut: true }]]);
  });
});
