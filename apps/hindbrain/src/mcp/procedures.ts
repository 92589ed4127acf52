// The procedures as one tool, for a client that has no skills.
import { execFile } from "node:child_process";
import { defineTool } from "@x/server-kit";
import { InputError } from "@x/store/errors";
import * as z from "zod";
import { serverScript } from "../commands/servers.ts";
import type { Toolset } from "./borrow.ts";

const getProcedure = defineTool({
  name: "get_procedure",
  description:
    "Get a step-by-step method for hard debugging, design, review or migration work, or when fixes keep failing. Give query or id.",
  input: z.object({
    query: z.string().max(8000).optional().describe("The task, in 1-2 sentences"),
    kind: z.string().max(200).optional().describe('Such as "regression hunt"'),
    id: z.string().max(200).optional(),
  }),
  annotations: { readOnlyHint: true },
  run({ query, kind, id }, _context: unknown, { signal }) {
    if (!query && !id) throw new InputError("invalid_arguments", "Give query or id.");
    const args = id
      ? ["show", "--", id]
      : ["ask", ...(kind ? [`--kind=${kind}`] : []), "--", query!];
    // In a process of its own, so that the library's index does not stay in our memory.
    return new Promise<string>((resolve, reject) => {
      execFile(
        process.execPath,
        [serverScript("harness"), ...args],
        { signal },
        (error, stdout, stderr) =>
          error
            ? reject(new InputError("no_procedure", stderr.trim() || error.message))
            : resolve(stdout.trim()),
      );
    });
  },
});

export const procedures: Toolset = { tools: [getProcedure] };
