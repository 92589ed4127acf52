// The rows of the table in docs/clients.md. Each is a test in every client that does not lack it.
import type { ExpectStatic } from "vitest";
import { STEPS, SUMMARY } from "./rig/driver.ts";
import { count } from "./rig/run.ts";
import { CART, FIXED } from "./rig/shop.ts";
import type { Stage } from "./rig/stage.ts";
import {
  blocking,
  debugging,
  listing,
  longOutput,
  type Played,
  recording,
  type Scenario,
  steering,
} from "./scenarios.ts";

export const WARNING = "brings back a bug that was fixed before";
export const LOOP = "this looks like a loop";
export const BRIEF = "map, as last recorded";

const RECEIPT = "To review: hindbrain open";
/** Some clients end without waiting for their last hook. */
const SETTLING = { timeout: 30_000, interval: 500 };

async function tasksIn(stage: Stage): Promise<{ label: string }[]> {
  const { stdout } = await stage.hindbrain("synapse", "export", "--format", "json", "--prompts");
  const nodes: { type: string; label: string }[] = Object.values(JSON.parse(stdout).nodes);
  return nodes.filter(({ type }) => type === "task");
}

export interface Feature {
  title: string;
  scenario: Scenario;
  check(seen: Played & { stage: Stage; expect: ExpectStatic }): void | Promise<void>;
}

export const FEATURES = {
  warning: {
    title: "Warns when an edit brings back a fixed bug",
    scenario: debugging,
    check({ expect, run }) {
      expect(run.told("relapse", WARNING)).toBe(1);
      expect(run.told("relapse", "&lt;") + run.told("relapse", "&gt;")).toBe(0);
      expect(run.told("mend", "Hindbrain")).toBe(0);
      expect(run.code).toBe(0);
    },
  },
  quotedFix: {
    title: "Quotes a fix that has `<` or `>`",
    scenario: debugging,
    check: ({ expect, run }) => expect(run.told("relapse", `+ ${FIXED.trim()}`)).toBe(1),
  },
  shellEdit: {
    title: "Warns of an edit made through the shell",
    scenario: debugging,
    check: ({ expect, run }) => expect(run.told("shell relapse", WARNING)).toBe(1),
  },
  loop: {
    title: "Notices a loop",
    scenario: debugging,
    check: ({ expect, run }) => expect(run.told("third failure", LOOP)).toBe(1),
  },
  longOutput: {
    title: "Learns from 100 KB of test output",
    scenario: longOutput,
    check({ expect, run }) {
      // In Codex's sandbox, Node's runner reports whole files.
      const named = /What broke, as recorded: \W*(adds up a cart|[\w/]*cart\.test)/;
      expect(run.after("relapse").json.match(named)).not.toBeNull();
    },
  },
  denial: {
    title: "Denies that edit, with `block` on",
    scenario: blocking,
    check({ expect, run, stage }) {
      expect(run.told("relapse", "The edit was not made")).toBe(1);
      expect(stage.read(CART)).toContain(FIXED);
    },
  },
  tools: {
    title: "The agent can plan with our tools",
    scenario: steering,
    check: ({ expect, run }) => expect(run.told("plan", "mm_")).toBeGreaterThan(0),
  },
  skill: {
    title: "The agent is offered the skill",
    scenario: steering,
    check({ expect, run }) {
      const offer =
        /hindbrain\/SKILL\.md|Step-by-step procedures for hard|Available skills: hindbrain/;
      expect(run.before("plan").json.match(offer)).not.toBeNull();
    },
  },
  comment: {
    title: "A comment reaches the agent",
    scenario: steering,
    check: ({ expect, run }) => expect(run.told("comment", "COMMENT-1")).toBe(1),
  },
  subagent: {
    title: "A subagent does not swallow it",
    scenario: steering,
    check({ expect, run }) {
      const subagents = run.requests.filter(({ asker }) => asker === "subagent");
      expect(subagents.map((request) => count(request, "COMMENT-2"))).toEqual([0, 0]);
      expect(count(run.after("back"), "COMMENT-2")).toBe(1);
    },
  },
  goOn: {
    title: "A waiting comment makes the agent go on",
    scenario: steering,
    check: ({ expect, run }) => expect(run.told("stop", "COMMENT-3")).toBeGreaterThan(0),
  },
  brief: {
    title: "A new session gets the brief",
    scenario: steering,
    check({ expect, next, stage: { driver } }) {
      const request = driver.hearsOnlyAfterTools ? next!.after("first") : next!.before("first");
      expect(count(request, BRIEF)).toBe(1);
      expect(count(request, STEPS[0])).toBeGreaterThan(0);
    },
  },
  compaction: {
    title: "It comes again after compaction",
    scenario: steering,
    check({ expect, next }) {
      const following = next!.main.filter((request) => count(request, SUMMARY) > 0);
      expect(following.slice(0, 2).some((request) => count(request, BRIEF) > 0)).toBe(true);
    },
  },
  record: {
    title: "The map fills itself, with no call of ours",
    scenario: recording,
    async check({ expect, stage }) {
      const verdict = stage.driver.refusesShell ? "unchecked" : "failing";
      const task = {
        label: expect.stringContaining("Fix the cart"),
        verdict,
        files: [{ path: CART }],
      };
      await expect.poll(() => tasksIn(stage), SETTLING).toMatchObject([task]);
    },
  },
  receipt: {
    title: "The person is told of a turn that ends failing",
    scenario: recording,
    check({ expect, run }) {
      expect(run.output).toContain(RECEIPT);
      expect(run.requests.filter((request) => count(request, RECEIPT) > 0)).toEqual([]);
    },
  },
  taskList: {
    title: "The client's task list is mirrored",
    scenario: listing,
    async check({ expect, stage }) {
      const labels = async () => (await tasksIn(stage)).map(({ label }) => label);
      await expect.poll(labels, SETTLING).toEqual(expect.arrayContaining([...STEPS]));
    },
  },
  status: {
    title: "`status` sees that the hooks fire",
    scenario: debugging,
    async check({ expect, stage }) {
      const { ok, clients, errors } = JSON.parse(
        (await stage.hindbrain("status", "--json")).stdout,
      );
      const { hooks, problems } = clients.find(({ hooks }: { hooks?: object }) => hooks);
      expect({ ok, problems, errors }).toEqual({ ok: true, problems: [], errors: [] });
      expect(hooks.lastFired).toBeDefined();
    },
  },
} satisfies Record<string, Feature>;

export type FeatureName = keyof typeof FEATURES;
