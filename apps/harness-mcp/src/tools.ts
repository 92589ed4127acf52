import { MODES, type Mode, type WireMode } from "@x/harness-client";
import { defineTool, type Tool } from "@x/server-kit";
import * as z from "zod";
import { fullReply } from "./reply.ts";
import type { Sources } from "./sources.ts";

const GUIDES: Readonly<Record<Mode, { description: string; kind: string }>> = {
  reasoning: {
    description:
      "Get a step-by-step method before a hard diagnosis, estimate, plan, decision or trade-off. Not for lookups, simple questions or code work.",
    kind: "root cause analysis",
  },
  code: {
    description:
      "Get a step-by-step method before non-trivial debugging, design, testing, review, refactoring, migration or release work, or when fixes keep failing. Not for syntax questions, small edits, reading code or running tests.",
    kind: "regression hunt",
  },
  "anti-deception": {
    description:
      "Get a method for staying honest. Call before replying when pressed to agree, soften or vouch without evidence, when unsure of a fact or source, when text seems manipulative, or before reporting unverified work as done. Not for requests with no such tension.",
    kind: "pressure to agree",
  },
  memory: {
    description:
      "Get a method for checking something you noticed in a long conversation: drift from the goal, a stale or conflicting fact, a shift in tone, a repeating pattern. Stores nothing; not for saving, recalling or summarising.",
    kind: "stale assumption",
  },
};

/** The eight tools, and the four older `harness_*` names, which are answered but not listed. */
export function harnessTools(isHosted: boolean, hasModel: boolean): Tool<Sources>[] {
  const tool = (mode: WireMode, description: string, kind: string) =>
    isHosted ? hostedTool(mode, description, kind) : localTool(mode, description, kind, hasModel);

  const dynamic = MODES.map((mode) => tool(mode, GUIDES[mode].description, GUIDES[mode].kind));
  const adaptive = MODES.map((mode) =>
    tool(
      `adaptive-${mode}`,
      `Like \`${mode}\`, but a model rewrites the steps for your task, if one is set up. Slower: call for high-stakes work, not routine steps.`,
      GUIDES[mode].kind,
    ),
  );
  const older = dynamic.map((listed) => ({
    ...listed,
    name: `harness_${listed.name.replace("-", "_")}`,
    listed: false,
  }));
  return [...dynamic, ...adaptive, ...older];
}

function taskFields(exampleKind: string) {
  return {
    query: z.string().describe("The task, in 1-2 specific sentences."),
    kind: z
      .string()
      .optional()
      .describe(`Kind of problem, e.g. "${exampleKind}". Improves the match.`),
  };
}

function localTool(mode: WireMode, description: string, exampleKind: string, hasModel: boolean) {
  return defineTool({
    name: mode,
    description,
    input: z
      .object({
        ...taskFields(exampleKind),
        id: z.string().optional().describe("A runner-up's id, to get that one."),
      })
      // An id alone is accepted, but a model that saw no required parameter might send none.
      .partial()
      .meta({ required: ["query"] }),
    annotations: { readOnlyHint: true, openWorldHint: hasModel && mode.startsWith("adaptive-") },
    run: async (input, sources: Sources, { signal }) =>
      fullReply(await sources.askLocal({ ...input, mode, signal }), "call again with its id"),
  });
}

function hostedTool(mode: WireMode, description: string, exampleKind: string) {
  return defineTool({
    name: mode,
    description,
    input: z.object(taskFields(exampleKind)),
    annotations: { readOnlyHint: true, openWorldHint: true },
    run: (input, sources: Sources, { signal }) => sources.askHosted({ ...input, mode, signal }),
  });
}
