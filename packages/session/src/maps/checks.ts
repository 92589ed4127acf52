// Where the whole piece of work stands now.
import type { Checks } from "@x/mindmap";
import { differencesBetween } from "@x/workspace";
import { checksAfter } from "../evidence/verdict.ts";
import { isLeftByCheck, kindOfFile } from "../file-kinds.ts";
import type { Session } from "../session.ts";
import { asMapRun, type Deeds, type LoggedRun } from "./deeds.ts";
import { type Leisure, likelyTestsDue } from "./likely-tests.ts";

export async function checksOf(deeds: Deeds, leisure: Leisure, session: Session): Promise<Checks> {
  const { lastPass, failing, changedFiles } = checksAfter(deeds.all);
  const others = lastPass ? await changedSince(lastPass, session) : [];
  const changed = [...new Set([...changedFiles, ...others])];
  const likelyTests = await likelyTestsDue(changed, deeds, leisure, session);
  return {
    lastPass: lastPass && asMapRun(lastPass),
    failing: failing.map(asMapRun),
    changedFiles: changed,
    ...(likelyTests.length > 0 && { likelyTests }),
  };
}

/** A pass says nothing of a later change, whoever made it. */
async function changedSince({ commandSeq }: LoggedRun, session: Session): Promise<string[]> {
  const tree = await session.tree();
  const passed = tree && session.checkpointOf(commandSeq, tree.root);
  const [from, latest] = [passed && tree.snapshot(passed), tree?.latest()];
  if (!tree || !passed || !from || !latest || latest.id === passed) return [];
  const files = tree.steps(passed, latest.id).flatMap((step) => step.files);
  const reports = new Set(files.filter(isLeftByCheck).map(({ path }) => path));
  const include = (path: string): boolean => !reports.has(path) && kindOfFile(path) !== "document";
  const options = { ...tree.options, include };
  return (await differencesBetween(tree.root, from, latest.snapshot, options)).map(
    ({ path }) => path,
  );
}
