import type { Loop } from "@x/homeostasis";
import { clip } from "@x/store/text";
import { changesBetween, memoryTexts, takeSnapshot } from "@x/workspace";
import { lastStashedAt } from "@x/workspace/project";
import { isEvidence, likelyFixes } from "./likely-fixes.ts";
import type { PlacedRun } from "./place-run.ts";
import { sharedChanges } from "./shared-changes.ts";
import type { Visit } from "./visit.ts";
import { describeLoop } from "./wording.ts";

/** A loop's pattern says more about what will help than the words of its error do. */
const PROCEDURES: Record<Loop["pattern"], string> = {
  repeat: "code/scientific-debugging",
  alternating: "code/alternating-failures",
  plateau: "code/failure-triage",
};

/** Feeds a run to the state and the reflex. Gives the nudge for a new loop, and any new lessons. */
export async function onTestRun(
  visit: Visit,
  placed: PlacedRun,
): Promise<{ nudge?: string; lessonIds: string[] }> {
  if (placed.run.outcome === "unknown") return { lessonIds: [] };
  // Side by side, because the first mostly waits for git.
  const [lessonIds = [], nudge] = await Promise.all([
    visit.attempt("learning from a test run", () => learn(visit, placed)),
    visit.attempt("watching for loops", () => watchForLoop(visit, placed)),
  ]);
  return { nudge, lessonIds };
}

async function learn(visit: Visit, { run, project, within }: PlacedRun): Promise<string[]> {
  const { root } = project;
  if (!root) return [];
  const kept = new Map<string, string>();
  const evidence = { include: isEvidence, texts: memoryTexts(kept) };
  const track = { agent: visit.agent, root, command: run.commandKey };
  if (run.outcome === "failed") {
    const [snapshot, memory] = await Promise.all([takeSnapshot(root, evidence), visit.memory()]);
    const error = run.message || `${run.commandKey} failed`;
    memory.noteFailure(track, {
      error,
      fingerprint: run.fingerprint,
      snapshot: { ...snapshot, texts: [...kept] },
    });
    return [];
  }

  const memory = await visit.memory();
  // Tests that pass once the work is stashed show what broke them, and not what mends them.
  const failures = memory.takeFailures(track).filter(({ at }) => at > lastStashedAt(project));
  if (failures.length === 0) return [];
  const [passing, store] = await Promise.all([takeSnapshot(root, evidence), visit.lessons()]);
  const changes = await Promise.all(
    failures.map(({ at, snapshot }) => {
      const others = memory.editedByOthers(root, visit.session, at);
      const include = (path: string): boolean => isEvidence(path) && !others.has(path);
      evidence.texts.put(new Map(snapshot.texts));
      return changesBetween(root, snapshot, passing, { ...evidence, include });
    }),
  );
  const failedAlike = failures[0]!.fingerprint === failures[1]?.fingerprint;
  const learned = new Map<string, string>();
  for (const [at, { error }] of failures.entries()) {
    const cure = failedAlike ? sharedChanges(changes[at]!, changes[1 - at]!) : changes[at]!;
    for (const fix of likelyFixes(cure, error, within)) {
      const { lessonIds } = await store.project(project).learnFix({ ...fix, error });
      for (const id of lessonIds) learned.set(id, fix.path);
    }
  }
  for (const [lessonId, subject] of learned)
    await visit.record(project, { kind: "lesson", subject, lessonId });
  return [...learned.keys()];
}

async function watchForLoop(
  visit: Visit,
  { run, project, folder }: PlacedRun,
): Promise<string | undefined> {
  const { loop } = (await visit.state(project)).observe(run, { agent: visit.agent });
  if (!loop?.isNew) return undefined;
  await visit.record(project, { kind: "loop", subject: loop.evidence });
  await visit.attempt("noting a loop on the map", async () => {
    const maps = await visit.maps();
    const map = await maps.current(folder);
    if (!map || map.finished) return;
    const label = clip(`Stuck on ${loop.tests[0] ?? run.commandKey}`, 120);
    const parentId = map.activeTask?.id ?? "root";
    await maps.edit(
      map.id,
      { op: "addNode", parentId, type: "note", label, notes: loop.evidence },
      { actor: "hook" },
    );
  });
  const { OperationLibrary } = await import("@x/harness");
  return describeLoop(loop.evidence, await new OperationLibrary().get(PROCEDURES[loop.pattern]));
}
