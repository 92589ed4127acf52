// Synapse's tools for the plan and the architecture. Every word here is sent with every request.
import type { Tool } from "@x/server-kit";
import { createServer } from "@x/synapse-mcp/server";
import { borrow, type Toolset } from "./borrow.ts";

type Offer = Pick<Tool<void>, "description" | "advertises">;

/** Required parameters are always advertised. */
const OFFERS: Record<string, Offer> = {
  create_mindmap: {
    description: "Start a plan that the user can watch, with its first step in_progress.",
    advertises: ["initialPlan", "status"],
  },
  update_plan_status: {
    description: "Start, finish or block a task. nextNodeId starts the next.",
    advertises: ["notes", "nextNodeId"],
  },
  add_node: {
    description: "Add a task under parentId. The top is root.",
    advertises: [],
  },
  map_architecture: {
    description: "Record components, decisions or risks. Links join keys.",
    advertises: ["type", "notes", "links"],
  },
};

/** With no hooks, nobody briefs the agent, and the client may not say where it works. */
const OFFERS_WITHOUT_HOOKS: Record<string, Offer> = {
  ...OFFERS,
  create_mindmap: {
    ...OFFERS.create_mindmap!,
    advertises: ["initialPlan", "status", "workspacePath"],
  },
  resume_mindmap: {
    description: "Get your plan and the user's comments back, in a new session.",
    advertises: ["workspacePath"],
  },
};

export function planning(folder: string, hasHooks: boolean): Toolset {
  const synapse = createServer({ folder });
  const { tools, close } = borrow({
    ...synapse,
    async open() {
      const context = await synapse.open();
      // The hooks know who changed a file. A watcher would give this map everyone's changes.
      if (hasHooks) await context.watchers.close();
      return context;
    },
  });
  const offers = hasHooks ? OFFERS : OFFERS_WITHOUT_HOOKS;
  return {
    instructions:
      "For a task of several steps, keep a plan here. Your changes are recorded by themselves.",
    tools: tools
      .filter(({ name }) => name in offers)
      .map((tool) => ({
        ...(tool.name === "create_mindmap" ? inWorkTree(tool) : tool),
        ...offers[tool.name],
      })),
    close,
  };
}

/** Only a map with a workspace gets real diffs, so the agent's own repository is the default. */
function inWorkTree(tool: Tool<void>): Tool<void> {
  return {
    ...tool,
    async run(input, context, call) {
      const { findWorkTree } = await import("@x/workspace/project");
      const workspacePath = input.workspacePath ?? findWorkTree(await call.folder())?.root;
      return tool.run({ ...input, workspacePath }, context, call);
    },
  };
}
