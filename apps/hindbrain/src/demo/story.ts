// A short coding task. Only the agent's moves are scripted: all that it is told comes from the
// real servers and hooks, and the demo fails if they do not do their part.
import { join } from "node:path";
import { HindbrainError } from "@x/store/errors";
import { CART, FIX, REWRITE, WRONG_GUESSES } from "./shop.ts";
import type { Stage } from "./stage.ts";

export interface Narrator {
  /** Starts a part of the story. */
  scene(title: string): void;
  /** What the agent does. */
  act(text: string): void;
  /** What a server or a hook answered. */
  quote(source: string, text: string): void;
}

export async function tellStory(stage: Stage, { scene, act, quote }: Narrator): Promise<void> {
  await stage.createRepository();
  const [synapse, harness, synapsen, calyx] = await Promise.all([
    stage.start("synapse"),
    stage.start("harness"),
    stage.start("synapsen"),
    stage.start("calyx"),
  ]);
  const strain = async (): Promise<number> =>
    Math.round((await synapsen.json("state_read")).hormones.strain);

  scene("The agent makes a plan");
  const map = await synapse.json("create_mindmap", {
    title: "Make the cart total work",
    workspacePath: stage.root,
    initialPlan: [
      { label: "Fix the failing cart test", status: "in_progress" },
      { label: "Tidy the names" },
    ],
  });
  const mindmapId: string = map.id;
  const [, fixing, tidying] = Object.keys(map.nodes);
  quote("synapse", await synapse.text("render_mindmap", { mindmapId, format: "text" }));

  scene("It asks for a procedure");
  const query =
    "A test crashes with TypeError: cannot read properties of undefined, and a stack trace";
  act(`"${query}"`);
  const procedure = await harness.text("code", { query });
  quote(
    "harness",
    [/^id: .*/m.exec(procedure)?.[0], ...procedure.split("\n").slice(1, 3), "…"].join("\n"),
  );

  scene("It guesses instead, and the test keeps failing");
  let run = stage.runTests();
  act(`node --test fails. Strain: ${await strain()}`);
  for (const guess of WRONG_GUESSES) {
    stage.edit(CART, guess);
    run = stage.runTests();
    demand(!run.passed, "a wrong guess passed the test");
    act(`It tries \`${guess[1]}\` and the test fails again. Strain: ${await strain()}`);
  }
  demand(run.told, "the loop went unnoticed");
  quote("hook", run.told);

  scene("It finds the cause");
  stage.edit(CART, FIX);
  demand(stage.runTests().passed, "the fix failed the test");
  act(`It changes \`${FIX[0]}\` to \`${FIX[1]}\` and the test passes. Strain: ${await strain()}`);
  const { total_memories_stored: stored } = await calyx.json("inspect_memory_state");
  act(`The hook saw a failing command pass. Lessons stored, with no tool call: ${stored}`);
  await synapse.text("sync_git_status", { mindmapId });
  await synapse.text("update_plan_status", {
    mindmapId,
    nodeId: fixing,
    status: "completed",
    nextNodeId: tidying,
  });

  scene("Its context is compacted, and it gets its place back");
  const brief = stage.hook("SessionStart", { source: "compact" });
  demand(brief, "no brief came after compaction");
  quote("hook", brief);

  scene("It rewrites the function with new names, and the old bug");
  act(REWRITE.trimEnd());
  const warning = stage.edit(CART, [stage.read(CART), REWRITE]);
  demand(warning, "the hook missed the returning bug");
  quote("hook", warning);
  const verdictOn = async (code: string): Promise<string> =>
    (await calyx.json("check_code_reflex", { code, context: join(stage.root, CART) })).status;
  const mended = REWRITE.replace("<=", "<");
  const verdicts = [await verdictOn(REWRITE), await verdictOn(mended)];
  demand(
    verdicts[0] === "avoid" && verdicts[1] !== "avoid",
    "calyx cannot tell the bug from its fix",
  );
  quote("calyx", `check_code_reflex says "${verdicts[0]}" with <=, and "${verdicts[1]}" with <.`);
  demand(!stage.edit(CART, [stage.read(CART), mended]), "the mended rewrite raised an alarm");
  demand(stage.runTests().passed, "the mended rewrite failed the test");
  act("It mends the rewrite. The hook has nothing to say, and the test passes.");

  scene("It syncs with git, and sums up");
  await synapse.text("sync_git_status", { mindmapId });
  await synapse.text("update_plan_status", { mindmapId, nodeId: tidying, status: "completed" });
  quote("synapse", await synapse.text("get_plan_summary", { mindmapId }));
}

function demand(condition: unknown, otherwise: string): void {
  if (!condition) throw new HindbrainError("demo_failed", `The demo went wrong: ${otherwise}.`);
}
