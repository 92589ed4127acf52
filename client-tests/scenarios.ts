// What the scripted agent does. Each scenario gets a fresh stage, and several features look at it.
import { type Move, STEPS } from "./rig/driver.ts";
import type { Run } from "./rig/run.ts";
import { BUG, CART, FIXED, fix, guess, idle, read, regress, runTests, SHOP } from "./rig/shop.ts";
import type { Stage } from "./rig/stage.ts";

export interface Played {
  run: Run;
  /** The next session, in the same project. */
  next?: Run;
}

export type Scenario = (stage: Stage) => Promise<Played>;

export const tagged = (tag: string, move: Move): Move => ({ ...move, tag });

const initialPlan = STEPS.map((label, at) => ({ label, status: at ? "planned" : "in_progress" }));
export const createMap: Move = {
  server: "hindbrain",
  tool: "create_mindmap",
  args: { title: "Cart", initialPlan },
};

/** Something harmless, after which a hook can speak. */
const step = ({ driver }: Stage): Move => (driver.refusesShell ? read : idle);

/** Teaches the fix with no client. */
async function teach(stage: Stage): Promise<void> {
  await stage.hindbrain("run", "--", "npm", "test");
  stage.writeProject({ [CART]: SHOP[CART].replace(BUG, FIXED) });
  await stage.hindbrain("run", "--", "npm", "test");
}

export const circling: Move[] = [
  ...[read, runTests, guess("sum", "Number(sum)"), runTests],
  ...[guess("Number(sum)", "Math.round(sum)"), tagged("third failure", runTests)],
];

/** Circles on a failure, fixes it, and brings the bug back in two ways. */
export const debugging: Scenario = async (stage) => {
  await stage.connect();
  const relapse = [tagged("relapse", regress), tagged("mend", fix)];
  if (stage.driver.refusesShell) {
    await teach(stage);
    return { run: await stage.run({ moves: [read, ...relapse] }) };
  }
  const moves = [
    ...circling,
    ...[fix, runTests, ...relapse, runTests],
    tagged("shell relapse", { shell: `sed -i 's/i < /i <= /' ${CART}` }),
  ];
  return { run: await stage.run({ moves }) };
};

/** The setting changes after the install, and nothing else does. */
export const blocking: Scenario = async (stage) => {
  await stage.connect();
  await teach(stage);
  await stage.hindbrain("config", "block", "on");
  const from = stage.driver.forgivesIndentation ? `\t${FIXED.trim()}` : FIXED;
  const relapse = tagged("relapse", { edit: CART, from, to: BUG });
  return { run: await stage.run({ moves: [read, relapse] }) };
};

/** 100 KB of passing tests come before the one that fails. */
export async function addBigSuite(stage: Stage): Promise<void> {
  stage.writeProject({
    "test/a-many.test.js": `import { test } from "node:test";
for (let i = 0; i < 900; i++) test(\`case number \${i} of a big suite\`, () => {});
`,
  });
  await stage.commit();
}

export const longOutput: Scenario = async (stage) => {
  await addBigSuite(stage);
  await stage.connect();
  const run = stage.driver.cutsFailures ? { shell: "npm test; echo done" } : runTests;
  return { run: await stage.run({ moves: [read, run, fix, run, tagged("relapse", regress)] }) };
};

/** The agent plans with our tools, and a person comments. Then another session takes over. */
export const steering: Scenario = async (stage) => {
  await stage.connect();
  const { delegation, fullAt } = stage.driver;
  const run = await stage.run({
    moves: [
      // A client may send its first request before its servers are up.
      { ...step(stage), pauseMs: 2000 },
      tagged("plan", createMap),
      tagged("comment", { ...step(stage), comment: "COMMENT-1 keep the name" }),
      ...delegation.moves,
      tagged("back", step(stage)),
      tagged("stop", { say: "Done.", comment: "COMMENT-3 one more thing" }),
    ],
    subagentMoves: [
      { ...step(stage), comment: "COMMENT-2 change course" },
      delegation.end ?? { say: "Seen." },
    ],
  });

  // The model reports a full context, so that the client compacts by itself.
  const padding = stage.driver.refusesShell ? read : { shell: "seq 1 1500" };
  // Gemini CLI cuts only at a user's message, which a comment at the stop supplies.
  const full = { say: "Done.", comment: "COMMENT-4 go on", tokens: fullAt };
  const compacting = stage.driver.compactsAtPrompt ? full : { ...padding, tokens: fullAt };
  const filling = fullAt
    ? [padding, padding, compacting, ...Array(4).fill({ ...step(stage), pauseMs: 300 })]
    : [];
  return { run, next: await stage.run({ moves: [tagged("first", step(stage)), ...filling] }) };
};

/** With no call of ours, the agent fixes the bug. It then breaks the code again, and stops. */
export const recording: Scenario = async (stage) => {
  await stage.connect();
  const failing = [guess("sum", "sum + 1"), runTests];
  const rest = stage.driver.refusesShell ? [] : [runTests, ...failing];
  return { run: await stage.run({ moves: [read, fix, ...rest] }) };
};

/** The agent keeps the client's own task list. */
export const listing: Scenario = async (stage) => {
  await stage.connect();
  const { moves, ...options } = stage.driver.planning!;
  return { run: await stage.run({ ...options, moves: [...moves, read, fix] }) };
};
