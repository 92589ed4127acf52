// Gets a project's lessons ready for a check, and notes what they are.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { HistoryReport, ProjectMemory } from "@x/flylsh/node";
import { typedName, withProgress } from "@x/server-kit/cli";
import { isHindbrainError } from "@x/store/errors";
import { readSettings } from "@x/store/settings";
import { plural } from "@x/text";
import type { Project } from "@x/workspace/project";
import { sharedProblem } from "../session.ts";
import type { CheckFlags, Result } from "./result.ts";

export const UNSHALLOW = "Fetch the whole history: git fetch --unshallow, or fetch-depth: 0 in CI.";

export function isShallow({ commonDir }: Project): boolean {
  return commonDir !== undefined && existsSync(join(commonDir, "shallow"));
}

/** Learns the history up to the commit that `upTo` gives, which must hold none of what is checked. */
export async function prepare(
  { project, memory }: { project: Project; memory: ProjectMemory },
  upTo: () => Promise<string | undefined>,
  flags: CheckFlags,
  { against, warnings }: Result,
): Promise<void> {
  const mayLearn =
    project.root &&
    flags.learn &&
    !flags.global &&
    readSettings(process.env).get("learn", { project });
  try {
    const revision = mayLearn ? await upTo() : undefined;
    if (revision) {
      const budgetMs = flags.budget === undefined ? undefined : flags.budget * 1000;
      const report = await withProgress("Learning the history", () =>
        memory.learnHistory({ revision, budgetMs, unattended: true }),
      );
      against.history ??= revision;
      warnings.push(...gapsIn(report));
    }
  } catch (error) {
    // What is already known is still worth checking against.
    if (!isHindbrainError(error)) throw error;
    warnings.push(`The history could not be learned: ${error.message}`);
  }
  if (isShallow(project))
    warnings.push(`This clone is shallow, so older fixes may be unknown. ${UNSHALLOW}`);
  const problem = await sharedProblem(memory);
  if (problem) warnings.push(problem);

  const { lessons, openFailures, shared } = await memory.stats();
  against.lessons += lessons + openFailures;
  against.shared += shared;
  if (lessons + openFailures > 0) return;
  const advice =
    project.root && !mayLearn ? ` ${typedName("calyx-mcp")} learn reads the history.` : "";
  const where = project.root ? `for ${project.name}` : "outside a repository";
  warnings.push(`There are no lessons ${where}, so no bug could be found.${advice}`);
}

function gapsIn({ gap, commits, skipped }: HistoryReport): string[] {
  if (!gap) return [];
  const what = skipped
    ? `Learned the latest ${plural(commits, "commit")}, and skipped ${plural(skipped, "older one")}`
    : "Part of the history is not learned yet";
  const why = {
    budget: "for lack of time",
    length: "as it is very long",
    "partial-clone": "as this partial clone lacks its files",
  };
  return [`${what}, ${why[gap]}. To learn the rest, run once: ${typedName("calyx-mcp")} learn`];
}
