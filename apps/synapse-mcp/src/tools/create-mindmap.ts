import { defineTool } from "@x/server-kit";
import * as z from "zod";
import type { Context } from "../context.ts";
import { writeReply } from "../replies/write.ts";
import { nodeType, optionalText, status, text, texts, WRITES } from "./fields.ts";

const step = {
  label: text,
  type: nodeType,
  status: status.optional(),
  notes: optionalText,
  dependsOn: texts,
};

export const createMindmap = defineTool({
  name: "create_mindmap",
  description:
    "Start a map before any multi-step coding task. Give the plan, with its first step in_progress. Returns the map's id and every node.",
  input: z.object({
    title: text,
    rootLabel: optionalText,
    workspacePath: optionalText.describe(
      "Absolute project folder. Gives each task its real git diff.",
    ),
    initialPlan: z
      .array(
        z.object({
          ...step,
          dependsOn: texts.describe("Labels of steps to finish first"),
          children: z.array(z.object(step)).optional(),
        }),
      )
      .optional(),
  }),
  annotations: WRITES,
  async run(input, context: Context, call) {
    const projectFolder = input.workspacePath ? undefined : await call.folder();
    return writeReply(context, await context.store.create(input, { projectFolder }));
  },
});
