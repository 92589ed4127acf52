import { estimateTokens } from "@x/text";
import { expect, test } from "vitest";
import { CART, kindsOf, shop } from "../fixtures/agent.ts";
import { describeLoop } from "./wording.ts";

const guess = (agent, number) => agent.edit(CART, ["return", `sum += ${number};\n  return`]);

test("the third attempt that fails alike is a loop, told once, with its facts", async () => {
  const agent = shop().agent();
  await agent.pass();
  const told = [];
  for (const number of [1, 2, 3, 4]) {
    await guess(agent, number);
    told.push((await agent.fail()).map(({ text }) => text));
  }
  expect(told).toEqual([
    [],
    [],
    [
      expect.stringMatching(
        /"npm test".* 3 attempts.*total.*no price.*last passed: "src\/cart\.js".*code\/scientific-debugging\.$/,
      ),
    ],
    [],
  ]);
});

test("reruns are no attempts, whatever is written in documents", async () => {
  const agent = shop({}, { "NOTES.md": "x" }).agent();
  for (const _ of [1, 2, 3, 4]) {
    await agent.edit("NOTES.md", ["x", "xx"]);
    expect(await agent.fail()).toEqual([]);
  }
});

test("a script that keeps failing is a loop too", async () => {
  const agent = shop().agent();
  const output = 'Traceback (most recent call last):\n  File "repro.py", line 1\nKeyError: 1\n';
  const told = [];
  for (const number of [1, 2, 3]) {
    await guess(agent, number);
    told.push(
      ...(await agent.send({ kind: "command", command: "python repro.py", output, exitCode: 1 })),
    );
  }
  expect(kindsOf(told)).toEqual(["loop"]);
});

test("work on the script itself is no attempt", async () => {
  const agent = shop({}, { "repro.py": "x" }).agent();
  const output = 'Traceback (most recent call last):\n  File "repro.py", line 1\nKeyError: 1\n';
  for (const _ of [1, 2, 3, 4]) {
    await agent.edit("repro.py", ["x", "xx"]);
    expect(
      await agent.send({ kind: "command", command: "python repro.py", output, exitCode: 1 }),
    ).toEqual([]);
  }
});

test("two agents' attempts do not add up", async () => {
  const project = shop();
  const first = project.agent();
  for (const [number, agent] of [first, project.agent(), first.subagent(), first].entries()) {
    await guess(agent, number);
    expect(await agent.fail()).toEqual([]);
  }
});

test.each(["x", '"\x1b\n'])(
  "a notice has at most 120 tokens, however long its facts: %j",
  (unit) => {
    const long = unit.repeat(400);
    const loop = { pattern: "alternating", runs: 4, tests: [long, long, long] };
    const run = { command: long, message: long, failedCount: 5000 };
    const text = describeLoop({ loop, run, files: Array(900).fill(long), hasPassed: true });
    expect(estimateTokens(text)).toBeLessThanOrEqual(120);
    expect(text).toMatch(/Failing.*4999 more.*Last error.*Changed.*Procedure/);
  },
);

test("another session's edits are no attempts of one that only reruns", async () => {
  const project = shop();
  const [watching, working] = [project.agent(), project.agent()];
  for (const number of [1, 2, 3, 4]) {
    await guess(working, number);
    expect(await watching.fail()).toEqual([]);
  }
});

test("an agent that runs its tests through `hindbrain run` is told once", async () => {
  const project = shop();
  const [agent, runner] = [project.agent(), project.agent({ client: "run" })];
  const told = [];
  for (const number of [1, 2, 3, 4]) {
    await guess(agent, number);
    told.push(...(await runner.fail()), ...(await agent.fail()));
  }
  expect(kindsOf(told)).toEqual(["loop"]);
});
