import { scratchFolder } from "@x/testing";
import { expect, test } from "vitest";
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
