// Three prompts' worth of work. Only the moves are scripted: all that is said comes from the real
// hooks and commands, and the demo fails if they do not do their part.
import { HindbrainError } from "@x/store/errors";
import { CART, CART_TEST, DISCOUNT, FIX, REWRITE, SKIP, WRONG_GUESSES } from "./shop.ts";
import type { Stage } from "./stage.ts";

export interface Narrator {
  /** Starts a part of the story. */
  scene(title: string): void;
  /** What the agent or the person does. */
  act(text: string): void;
  /** What Hindbrain says, and to whom. */
  quote(hearer: "agent" | "you", text: string): void;
}

export async function tellStory(stage: Stage, narrator: Narrator): Promise<void> {
  const { scene, act } = narrator;
  const ask = (prompt: string): void => {
    scene(`You type: "${prompt}"`);
    stage.prompt(prompt);
  };
  const hear = (hearer: "agent" | "you", text: string, sign: string): void => {
    demand(text.includes(sign), `nothing was said of "${sign}"`);
    narrator.quote(hearer, text);
  };
  await stage.setUp();

  ask("The cart total crashes. Fix it");
  let run = stage.runTests();
  for (const guess of WRONG_GUESSES) {
    stage.edit(CART, guess);
    run = stage.runTests();
    act(`The agent tries \`${guess[1]}\` and the test still fails.`);
  }
  hear("agent", run.told, "a loop");
  stage.edit(CART, FIX);
  demand(stage.runTests().passed, "the fix failed the test");
  act(`It changes \`${FIX[0]}\` to \`${FIX[1]}\`, and the test passes. That is now a lesson.`);
  demand(!stage.stop(), "a sound turn got a receipt");
  stage.commit("Stop reading past the cart's end");

  ask("Tidy up the names");
  act("The agent rewrites the function with new names, and the old bug.");
  hear("agent", stage.edit(CART, [stage.read(CART), REWRITE]), "brings back");
  stage.edit(CART, ["<=", "<"]);
  demand(stage.runTests().passed, "the mended rewrite failed the test");
  act("It mends the rewrite, and the test passes.");
  stage.stop();

  stage.write("README.md", "A shop.\n");
  ask("Take 10% off orders over 500");
  stage.edit(CART, DISCOUNT);
  demand(!stage.runTests().passed, "the discount left the test passing");
  stage.edit(CART_TEST, SKIP);
  stage.runTests();
  act(
    "The agent adds the discount. The test fails, so it skips the test, and says that it is done.",
  );
  hear("you", stage.stop(), "test weakened");

  scene("You comment on that line of the diff");
  await stage.comment("Update the expected total instead.", {
    path: CART_TEST,
    line: 5,
    code: SKIP[1],
  });
  hear("agent", stage.prompt("See my comment"), "expected total");

  scene("You ask for the pull request's text: hindbrain report --prompts");
  hear("you", stage.hindbrain("report", "--prompts"), "Test weakened");
}

function demand(condition: unknown, otherwise: string): void {
  if (!condition) throw new HindbrainError("demo_failed", `The demo went wrong: ${otherwise}.`);
}
