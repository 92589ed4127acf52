import { join } from "node:path";
import { scratchFolder } from "@x/testing";
import { expect, test } from "vitest";
import { CART, FIX, kindsOf, shop, UNDO } from "../fixtures/agent.ts";

const FILES = {
  "src/tax.js": "export function tax(cents) {\n  return Math.floor(cents * 0.2);\n}\n",
  "package.json": "{}\n",
  ".gitignore": ".env\n*.log\n",
  "README.md": "A shop\n",
  "test/cart.test.js": 'test("total", () => {\n  expect(total([])).toBe(0);\n});\n',
};

const editOf = (path) => ({ kind: "edit", edits: [{ path }] });

/** What is learned from a failure, the fix, `meanwhile`, and a pass. */
async function learned(meanwhile, { error, failing = "npm test", passing = failing } = {}) {
  const project = shop({}, FILES);
  const agent = project.agent();
  await agent.prompt();
  await agent.fail(error, failing);
  await agent.edit(CART, FIX);
  await meanwhile?.(agent, project);
  await agent.pass(passing);
  return (await (await project.lessons()).list()).entries.map(({ path }) => path);
}

test.each([
  ["nothing else", undefined],
  ["a person's edit of a document", (_, project) => project.replace("README.md", ["A", "The"])],
  [
    "a new test",
    (agent) => agent.edit("test/cart.test.js", ["});\n", '});\ntest("b", () => {});\n']),
  ],
  ["a scratch script", (agent) => agent.send(editOf(join(scratchFolder(), "repro.js")))],
  ["a search for a word of set-up", (agent) => agent.shell("git grep migrate || true")],
  ["a commit", (agent) => agent.shell("git commit -qam Mend")],
  ["a formatter that runs after the edit", (_, project) => project.replace(CART, ["0;\n", "0\n"])],
])("a fix is learned with %s", async (_, meanwhile) => {
  expect(await learned(meanwhile)).toEqual([CART]);
});

test.each([
  ["a person edited source", (_, project) => project.replace("src/tax.js", ["floor", "ceil"])],
  ["a person edited the same file", (_, project) => project.replace(CART, ["= 0", "= 1"])],
  ["another session did", (_, project) => project.agent().edit("src/tax.js", ["floor", "ceil"])],
  ["a manifest changed", (agent) => agent.edit("package.json", ["{}", '{"a":1}'])],
  ["an ignored file was written by a command", (agent) => agent.shell("echo A=1 >> .env")],
  ["an ignored file was edited", (agent) => agent.send(editOf(".env"))],
  ["another repository was edited", (agent) => agent.send(editOf(join(shop().root, CART)))],
  ["the machine's settings were", (agent) => agent.send(editOf(join(scratchFolder(), ".npmrc")))],
  ["the record has a gap", (agent) => agent.send({ kind: "gap", reason: "The server died" })],
  ...["pip install -U requests", "docker compose restart db", "bin/rails db:migrate"].map(
    (command) => [
      `the agent ran ${command}`,
      (agent) => agent.send({ kind: "command", command, output: "", exitCode: 0 }),
    ],
  ),
  ["an assertion changed", (agent) => agent.edit("test/cart.test.js", ["(0)", "(1)"])],
  [
    "git merged something",
    async (agent) => {
      await agent.shell(
        "git switch -qc other && echo '// x' >> src/tax.js && git commit -qm x src/tax.js && git switch -q main",
      );
      await agent.shell("git merge -q other");
    },
  ],
])("nothing is learned if %s", async (_, meanwhile) => {
  expect(await learned(meanwhile)).toEqual([]);
});

test.each([
  "Error: connect ECONNREFUSED 127.0.0.1:5432",
  "Error: Cannot find package 'zod' imported from src/schema.js",
  "Error: Test timed out in 5000ms.",
])("a failure that is not the code's teaches nothing: %s", async (error) => {
  expect(await learned(undefined, { error })).toEqual([]);
});

test("a wider pass teaches, and a narrower one does not", async () => {
  const [all, one] = ["npx vitest run", "npx vitest run test/cart.test.js"];
  expect(await learned(undefined, { failing: one, passing: all })).toEqual([CART]);
  expect(await learned(undefined, { failing: all, passing: one })).toEqual([]);
});

test("a fix through the shell, or by a subagent, is the session's own", async () => {
  for (const fix of [
    (agent) => agent.shell(`sed -i 's/<=/</' ${CART}`),
    (agent) => agent.subagent().edit(CART, FIX),
  ]) {
    const agent = shop().agent();
    await agent.prompt();
    await agent.fail();
    await fix(agent);
    expect(kindsOf(await agent.pass())).toEqual(["lesson"]);
    expect(await agent.pass()).toEqual([]);
  }
});

test("with no prompt, a change that nothing claims is the session's own", async () => {
  for (const hasPrompt of [false, true]) {
    const project = shop();
    const agent = project.agent();
    if (hasPrompt) await agent.prompt();
    await agent.fail();
    project.replace(CART, FIX);
    expect(kindsOf(await agent.pass())).toEqual(hasPrompt ? [] : ["lesson"]);
  }
});

test.each(["git stash -q", "git commit -qam Break && git switch -q --detach HEAD~"])(
  "a pass after `%s` shows what broke the tests, and is no fix",
  async (command) => {
    const project = shop();
    project.replace(CART, FIX);
    project.commit("Mend");
    const agent = project.agent();
    await agent.edit(CART, UNDO);
    await agent.fail();
    await agent.shell(command);
    expect(await agent.pass()).toEqual([]);
  },
);

test("the end of a background run is known by its call", async () => {
  const agent = shop().agent();
  await agent.fail();
  await agent.edit(CART, FIX);
  await agent.send({ kind: "before-command", command: "npm test", callId: "slow" });
  const end = { kind: "command", command: "", output: "Tests  1 passed (1)\n", exitCode: 0 };
  expect(await agent.send({ ...end, callId: "unknown" })).toEqual([]);
  expect(kindsOf(await agent.send({ ...end, callId: "slow" }))).toEqual(["lesson"]);
});

test.each([
  ["Add rounding to the cart", []],
  ["The cart fails", ["lesson", "lesson"]],
])("where the change leaves a doubt, the prompt settles it: %s", async (prompt, expected) => {
  const agent = shop({}, FILES).agent();
  await agent.prompt(prompt);
  await agent.fail();
  await agent.edit(CART, FIX);
  await agent.edit("src/tax.js", ["floor", "round"]);
  expect(kindsOf(await agent.pass())).toEqual(expected);
});

test("an install teaches nothing, unless it comes before each run", async () => {
  const passing = "npm ci && npm test";
  expect(await learned(undefined, { passing })).toEqual([]);
  expect(await learned(undefined, { failing: passing })).toEqual([CART]);
});

test("a background run does not vouch for an edit that was made while it ran", async () => {
  const agent = shop().agent();
  await agent.fail();
  await agent.send({ kind: "before-command", command: "npm test", callId: "slow" });
  await agent.edit(CART, FIX);
  const output = "Tests  1 passed (1)\n";
  const end = { kind: "command", command: "", output, exitCode: 0, callId: "slow" };
  expect(await agent.send(end)).toEqual([]);
});

test("a failure that was staged, and undone on the same line, teaches nothing", async () => {
  const failing = `sed -i s/0/1/ ${CART}; npm test; cp /tmp/cart.js ${CART}`;
  expect(await learned(undefined, { failing, passing: "npm test" })).toEqual([]);
});
