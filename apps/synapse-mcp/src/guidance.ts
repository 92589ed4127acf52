// What the server teaches an agent.
import type { Prompt } from "@x/server-kit";

const STEPS = `1. Call create_mindmap with the absolute workspacePath and an initialPlan whose first step is in_progress. To carry on earlier work, or after your context was compacted, call resume_mindmap instead.
2. Once you have read the code, call map_architecture with its components, flows and links, and your decisions, hypotheses and risks. Update it as you learn.
3. Call log_file_touch for each file that you read or change, with a short summary and the symbols that changed.
4. Finish each step with update_plan_status, passing nextNodeId, before you edit for the next: edits belong to the task in progress. If a step is blocked, say why in its notes.

The user can edit the plan and comment on it. That reaches you once, as "fromUser" or "From the user" in a reply.`;

export const INSTRUCTIONS = `Synapse keeps a live map of your plan, your picture of the code and your real changes, which the user watches. Use it for any coding task of several steps.

${STEPS}`;

/** For clients that do not pass a server's instructions on: a section for AGENTS.md or the like. */
export const RULES = `## Synapse\n\n${INSTRUCTIONS}`;

export const SKILL = `---
name: synapse
description: Keep a live map of the plan, architecture and changes with the Synapse tools. Use for any coding task of several steps, and to resume one.
---

${INSTRUCTIONS}`;

export const trackCodingPlan: Prompt = {
  name: "track-coding-plan",
  description: "Work on a task while keeping its plan, architecture and changes on a live map.",
  arguments: [
    { name: "task", description: "What to do. By default, the current task." },
    { name: "workspacePath", description: "The project's absolute path." },
  ],
  render: ({ task, workspacePath }) =>
    [
      `Keep a Synapse map as you work.\n\n${STEPS}\n`,
      `Task: ${task || "the current one"}`,
      ...(workspacePath ? [`Workspace: ${workspacePath}`] : []),
    ].join("\n"),
};
