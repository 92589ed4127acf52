import { compact, type MapHeader, ROOT_ID } from "../document.ts";
import { invalid, pastLimit, quoted, readLabel, readList, readName, readObject } from "../input.ts";
import { LIMITS } from "../limits.ts";
import type { Draft } from "./draft.ts";
import { readSession } from "./evidence-input.ts";
import { createNode, setDependencies } from "./nodes.ts";
import type { NewMindmap, PlanItem } from "./types.ts";

/** Drafts a map's first entry. */
export function create(draft: Draft, input: NewMindmap & Pick<MapHeader, "id" | "repoPath">): void {
  const { id, repoPath } = input;
  const { timestamp } = draft;
  const title = readLabel(input.title, "title");
  const workspacePath =
    input.workspacePath === undefined
      ? undefined
      : readName(input.workspacePath, "workspacePath", LIMITS.pathLength);
  const label = input.rootLabel ? readLabel(input.rootLabel, "rootLabel") : title;
  const titleFromPrompt = input.titleFromPrompt || undefined;
  draft.patch({
    kind: "header",
    set: compact({
      id,
      title,
      titleFromPrompt,
      workspacePath,
      repoPath,
      createdAt: timestamp,
      session: input.session && readSession(input.session, timestamp),
      planless: input.planless || undefined,
    }),
  });
  const labelFromPrompt = label === title ? titleFromPrompt : undefined;
  draft.insert({
    id: ROOT_ID,
    type: "root",
    parent: null,
    label,
    labelFromPrompt,
    updatedAt: timestamp,
  });
  addPlan(draft, input.initialPlan);
  draft.nodeId = ROOT_ID;
  draft.say(`Created mindmap ${titleFromPrompt ? id : quoted(title)}`, { nodeId: ROOT_ID });
}

function addPlan(draft: Draft, plan: PlanItem[] | undefined): void {
  const steps = new Map<string, PlanItem>();
  const idsByLabel = new Map<string, string[]>();
  const addSteps = (parent: string, items: PlanItem[] | undefined): void => {
    for (const item of readList(items, "initialPlan", LIMITS.batchSize)) {
      if (steps.size >= LIMITS.batchSize) throw pastLimit("initialPlan", LIMITS.batchSize, "steps");
      const { label, type, status, notes } = readObject(item, "A plan step");
      const node = createNode(draft, parent, { label, type, status, notes });
      steps.set(node.id, item);
      idsByLabel.set(node.label, [node.id, ...(idsByLabel.get(node.label)?.slice(0, 1) ?? [])]);
      addSteps(node.id, item.children);
    }
  };
  addSteps(ROOT_ID, plan);

  const stepLabelled = (label: string): string => {
    const ids = idsByLabel.get(readLabel(label, "dependsOn")) ?? [];
    if (ids.length === 1) return ids[0]!;
    const found = ids.length === 0 ? "no step has" : "several steps have";
    throw invalid(`dependsOn names ${quoted(label)}, but ${found} that label in this plan.`);
  };
  for (const [id, step] of steps) {
    const labels = readList(step.dependsOn, "dependsOn", LIMITS.listLength);
    if (labels.length > 0) setDependencies(draft, id, labels.map(stepLabelled));
  }
}
