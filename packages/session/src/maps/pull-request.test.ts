import { forExport, pullRequestMarkdown, pullRequestSummary } from "@x/mindmap";
import { scratchRepo } from "@x/testing";
import { expect, test } from "vitest";
import { shop } from "../fixtures/agent.ts";

const TEST = "test/cart.test.js";
const lines = (name) => Array.from({ length: 12 }, (_, at) => `${name}${at}();\n`).join("");

function branch() {
  const files = { "a.js": lines("a"), "b.js": lines("b"), [TEST]: 'test("total", () => {});\n' };
  const project = shop({ settings: { record: true } }, files);
  project.git("switch", "-qc", "work");
  const maps = project.maps();
  const request = (options) => maps.pullRequest(project.root, options);
  return {
    ...project,
    store: maps,
    request,
    summary: async (options) => pullRequestSummary(await request(options)),
    labels: async (options) =>
      pullRequestSummary(await request(options)).tasks.map(({ label }) => label),
    async turn(prompt, path, edit, agent = project.agent()) {
      await agent.prompt(prompt);
      await (typeof path === "function" ? path(agent) : agent.edit(path, edit));
      await agent.stop();
      return agent;
    },
  };
}

test("it has the tasks of several sessions, git's totals, and what no task owns", async () => {
  const project = branch();
  await project.turn("Change the first", "a.js", ["a1()", "first()"]);
  project.commit("First");
  await project.turn("Write a second", async (agent) => {
    await agent.shell("printf 'one();\\ntwo();\\n' > new.js && git mv b.js c.js");
    await agent.pass();
  });
  project.write({ "notes.txt": "mine\n" });
  project.replace("a.js", ["a9()", "byHand()"]);

  const { tasks, unowned, files, totals } = await project.summary();
  expect(tasks).toMatchObject([
    {
      label: "Change the first",
      verdict: "unchecked",
      files: [{ path: "a.js", added: 1, removed: 1 }],
    },
    {
      label: "Write a second",
      verdict: "checked",
      runs: [{ command: "npm test", outcome: "passed" }],
    },
  ]);
  expect(unowned).toMatchObject([
    { path: "a.js", partly: true },
    { path: "notes.txt", partly: false, untracked: true },
  ]);
  project.git("add", "--all");
  const counted = files.map(({ added, removed, path, previousPath }) =>
    [added, removed, previousPath ? `${previousPath} => ${path}` : path].join("\t"),
  );
  expect(counted.join("\n")).toBe(project.git("diff", "--numstat", "main"));
  expect(totals).toEqual({ files: 4, added: 5, removed: 2 });
});

test("work that is merged, thrown away or on another branch is left out", async () => {
  const project = branch();
  const first = await project.turn("Merged long ago", "a.js", ["a1()", "merged()"]);
  project.commit("Merged");
  project.git("branch", "--force", "main");
  await project.turn("Thrown away", "a.js", ["a2()", "discarded()"]);
  project.git("checkout", "--", ".");
  project.git("switch", "-qc", "other");
  await project.turn("Somewhere else", "a.js", ["a3()", "elsewhere()"]);
  project.commit("Elsewhere");
  project.git("switch", "-q", "work");
  await project.turn("Overwritten later", "a.js", ["a4()", "draft()"]);
  await project.turn("The final version", "a.js", ["draft()", "final()"]);

  expect(await project.labels()).toEqual(["Overwritten later", "The final version"]);
  expect((await project.summary()).unowned).toEqual([]);
  expect(await project.labels({ since: "main~" })).toEqual([
    "Merged long ago",
    "Overwritten later",
    "The final version",
  ]);
  const { id } = await project.store.ofSession({ client: "test", id: first.source.session });
  expect(await project.labels({ mapId: id })).toEqual(["Merged long ago"]);
  await expect(project.request({ since: "nowhere" })).rejects.toThrow('no commit "nowhere"');
});

test("a task is still found after a rebase over another change to its file", async () => {
  const project = branch();
  await project.turn("Change the first", "a.js", ["a1()", "first()"]);
  project.commit("First");
  project.git("switch", "-q", "main");
  project.commit("Theirs", { "a.js": lines("a").replace("a10()", "theirs()") });
  project.git("rebase", "-q", "main", "work");
  expect(await project.summary()).toMatchObject({
    tasks: [{ label: "Change the first" }],
    unowned: [],
  });
});

test("the Markdown leads with what to look at, and keeps prompts out and users' text as text", async () => {
  const project = branch();
  await project.turn("Tell @boss <b>private</b> things", async (agent) => {
    await agent.fail();
    await agent.edit(TEST, ["test(", "test.skip("]);
  });
  const request = await project.request();
  const markdown = (prompts) =>
    pullRequestMarkdown({ ...request, map: forExport(request.map, [], { prompts }).map });
  expect(markdown(false)).toMatch(
    /^1 task.*\n\n## What to look at\n\n.*Still failing.*Test weakened.*## Tasks.*Changed cart\.test\.js/s,
  );
  expect(markdown(false)).not.toContain("private");
  expect(markdown(true)).toContain("Tell @\u2060boss \\<b\\>private");
});

const lookAt = async (project) =>
  /## What to look at\n\n(.*?)\n\n/s.exec(pullRequestMarkdown(await project.request()))[1];
const editThen = (path, edit, check) => async (agent) => {
  await agent.edit(path, edit);
  await check(agent);
};

test("one session's failure stands until another passes the same check", async () => {
  const project = branch();
  await project.turn(
    "Break",
    editThen("a.js", ["a1()", "x()"], (agent) => agent.fail()),
  );
  const narrow = (agent) => agent.pass("npx vitest run b.test.js");
  await project.turn("Other", editThen("b.js", ["b1()", "y()"], narrow));
  expect(await lookAt(project)).toMatch(/Failed when last run.*`npm test`.*covers it: task 1$/s);
  await project.turn(
    "Mend",
    editThen("b.js", ["b2()", "z()"], (agent) => agent.pass()),
  );
  expect(await lookAt(project)).toMatch(/^Nothing is flagged, and tests passed/);
});

test("a session that is resumed has its tasks in the order of time, and its old pass stays old", async () => {
  const project = branch();
  const first = await project.turn(
    "One",
    editThen("a.js", ["a1()", "x()"], (a) => a.pass()),
  );
  await project.turn("Two", "b.js", ["b1()", "y()"]);
  await project.turn("Only a question", async () => {}, undefined, first);
  expect(await lookAt(project)).toBe(
    `- No passing test run vouches for it: task 2\n- Likely tests that have not run since: \`${TEST}\``,
  );
  await project.turn("Three", "a.js", ["a5()", "z()"], first);
  expect(await project.labels()).toEqual(["One", "Two", "Three"]);
  expect((await project.summary()).checks.changedFiles.sort()).toEqual(["a.js", "b.js"]);
});

test("a failure of work that was thrown away is not reported", async () => {
  const project = branch();
  const agent = await project.turn(
    "Keep",
    editThen("a.js", ["a1()", "x()"], (a) => a.pass()),
  );
  await project.turn(
    "Try",
    editThen("b.js", ["b1()", "y()"], (a) => a.fail()),
    undefined,
    agent,
  );
  project.git("checkout", "--", "b.js");
  expect(await lookAt(project)).toMatch(/^Nothing is flagged/);
});

test("a move stays its task's after a person's edit, and a secret file counts as git counts it", async () => {
  const project = branch();
  await project.turn("Move it", (agent) => agent.shell("git mv b.js c.js"));
  project.replace("c.js", ["b1()", "byHand()"]);
  project.commit("Settings", { ".env": "A=1\nB=2\n" });
  expect(await project.summary()).toMatchObject({
    tasks: [{ label: "Move it" }],
    unowned: [{ path: ".env" }, { path: "c.js", partly: true }],
    totals: { files: 2, added: 3, removed: 1 },
  });
});

test("a second repository has its tasks and diffs, and none of its code is on the first one's map", async () => {
  const project = branch();
  const other = scratchRepo({ "lib.js": "one();\n" });
  const agent = project.agent();
  await agent.prompt("Rename it in both");
  await agent.edit("a.js", ["a1()", "first()"]);
  for (const line of ["two", "three"])
    await agent.shell(`echo '${line}();' >> '${other.root}/lib.js'`);
  await agent.stop();

  const there = await project.store.pullRequest(other.root);
  expect(pullRequestSummary(there)).toMatchObject({
    tasks: [{ label: "Rename it in both", files: [{ path: "lib.js", added: 2, removed: 0 }] }],
    unowned: [],
  });
  expect(there.diffs).toMatchObject([{ patch: expect.stringContaining("+two();\n+three();") }]);
  const here = await project.request();
  expect(here.diffs.map(({ path }) => path)).toEqual(["a.js"]);
  expect(pullRequestSummary(here).tasks[0].files.map(({ path }) => path)).toContain(
    `${other.root}/lib.js`,
  );
});
