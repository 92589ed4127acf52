import { setTimeout as sleep } from "node:timers/promises";
import { scratchFolder } from "@x/testing";
import { describe, expect, test } from "vitest";
import { shop } from "../fixtures/agent.ts";
import { playSharedTree } from "../fixtures/shared-tree.ts";

test.each([1, 2, 3])(
  "of two agents, a person and git in one tree, each map has its own agent's changes (seed %i)",
  { timeout: 300_000 },
  async (seed) => {
    const { sessions, maps } = shop({ settings: { record: true } });
    const play = {
      root: scratchFolder(),
      sessions,
      maps: maps(),
      seed,
      steps: 30,
      announces: ["edits", "commands"],
    };
    const { changes, wrong, missed, script } = await playSharedTree(play);
    expect(changes).toBeGreaterThan(8);
    expect({ wrong, missed }, script.join("\n")).toEqual({ wrong: [], missed: [] });
  },
);

describe("where a command is known only by its duration", () => {
  async function started() {
    const project = shop({ settings: { record: true } }, { "a.js": "a\n", "b.js": "b\n" });
    const agent = project.agent();
    await agent.prompt();
    const run = async (command, work = () => {}) => {
      await sleep(40);
      const began = Date.now();
      work();
      const at = Date.now();
      await agent.send({ kind: "command", command, output: "", durationMs: at - began, at });
    };
    const recorded = async () => {
      await agent.stop();
      const maps = project.maps();
      const map = await maps.ofSession({ client: "test", id: agent.source.session });
      const nodes = map ? Object.values((await maps.get(map.id)).nodes) : [];
      return nodes.flatMap(({ files }) => files.map(({ path, unsure }) => ({ path, unsure })));
    };
    return { ...project, run, recorded };
  }

  test.each(["git commit -m Work", "git stash pop"])(
    "a person's save just before %s is not the agent's",
    async (command) => {
      const project = await started();
      project.write({ "a.js": "mine\n" });
      await project.run(command);
      expect(await project.recorded()).toEqual([]);
    },
  );

  test("nor is one before a script, which cannot have begun so long before its own write", async () => {
    const project = await started();
    project.write({ "a.js": "mine\n" });
    await sleep(200);
    await project.run("node generate.js", () => project.write({ "b.js": "made\n" }));
    expect(await project.recorded()).toEqual([{ path: "b.js" }]);
  });

  test("a person's change that the agent stashes and pops does not become the agent's", async () => {
    const project = await started();
    project.write({ "a.js": "mine\n" });
    await project.run("git stash && git stash pop", () => {
      project.git("stash");
      project.git("stash", "pop");
    });
    expect(await project.recorded()).toEqual([{ path: "a.js", unsure: true }]);
  });
});

describe("where another session takes a tree's first checkpoint before a change is told", () => {
  test.each([
    ["an edit", () => ({ kind: "edit", edits: [{ path: "a.js", revert: () => "a\n" }] })],
    [
      "a command",
      (began) => ({
        kind: "command",
        command: "sed -i s/a/made/ a.js",
        output: "",
        durationMs: Date.now() - began,
      }),
    ],
  ])("%s is still on its own session's map, and earlier work is on none", async (_, eventOf) => {
    const files = { "a.js": "a\n", "b.js": "b\n", "c.js": "c\n" };
    const project = shop({ settings: { record: true } }, files);
    const [late, quick] = [project.agent(), project.agent()];
    project.write({ "c.js": "mine\n" });
    // Longer than a command's start is allowed to be in doubt.
    await sleep(1500);
    const began = Date.now() - 100;
    project.write({ "a.js": "made\n" });
    await sleep(25);
    await quick.prompt();
    await late.send(eventOf(began));
    await quick.edit("b.js", ["b", "edited"]);

    const maps = project.maps();
    const changedBy = async (agent) => {
      await agent.stop();
      const map = await maps.ofSession({ client: "test", id: agent.source.session });
      return map ? (await maps.diffs(map.id)).map(({ path }) => path) : [];
    };
    expect(await changedBy(late)).toEqual(["a.js"]);
    expect(await changedBy(quick)).toEqual(["b.js"]);
  });
});
