// The files that we write whole: the skill, and the hooks of clients that take scripts.
import type { ScriptSetup } from "../clients/descriptor.ts";
import { type Machine, pathsOf } from "../machine.ts";
import { joinCommand } from "./shell-command.ts";
import type { Step } from "./steps.ts";

const MARK = "Written by `hindbrain install`. Remove this line to make the file yours.";

export function isOurFile(text: string | undefined): boolean {
  return text?.includes(MARK) ?? false;
}

/** What becomes of a file that holds `before`, if ours is to hold `wanted`, or to go. */
export function replaceFile(
  name: string,
  before: string | undefined,
  wanted: string | undefined,
): { steps: Step[]; after: string | undefined } {
  if (before !== undefined && !isOurFile(before)) {
    const reason = "this file is yours. Move it away to get ours";
    // Without its script, a hook is missing. A skill of the user's own does no harm.
    const action = name === "hooks" ? "blocked" : "keep";
    return { steps: wanted ? [{ name, action, reason }] : [], after: before };
  }
  if (wanted === undefined)
    return { steps: before ? [{ name, action: "remove" }] : [], after: wanted };
  const action = before === wanted ? "unchanged" : before ? "update" : "add";
  return { steps: [{ name, action }], after: wanted };
}

export function hookScript(
  setup: ScriptSetup,
  path: string,
  words: string[],
  machine: Machine,
): string {
  const scripts = setup.scripts({ words, mark: MARK, platform: machine.platform });
  return scripts[pathsOf(machine).basename(path)]!;
}

/** Only the description is sent with every request. The rest is read when the agent wants it. */
export function skill(node: string, script: string, machine: Machine): string {
  const harness = joinCommand([node, script, "harness"], machine.platform);
  return `---
name: hindbrain
description: Step-by-step procedures for hard debugging, design, review or migration work. Use when fixes keep failing, or Hindbrain names a procedure.
---
<!-- ${MARK} -->

To find the procedure that fits, describe the problem in a sentence or two:

    ${harness} ask --kind "regression hunt" "the export test passed yesterday and fails now"

\`--kind\` is the kind of problem, in your own words. To get a procedure by its id, such as one that a notice named:

    ${harness} show code/expand-contract

Both only read, and need no network. Follow the steps, and run the procedure's check on your result. Keep its labels out of your answer.
`;
}
