// The map that fills itself. Each event first gives what has happened to the task that was in hand,
// and only then may hand over to another.
import type { SessionState } from "@x/mindmap";
import { isLeftByCheck } from "../file-kinds.ts";
import type { Work } from "../log/entries.ts";
import type { Recorded } from "../record/record.ts";
import type { Session } from "../session.ts";
import type { Finding } from "../watcher.ts";
import { mapIdOfTool } from "./adopting.ts";
import { actionOf, namesOf, type Unmapped, unmappedChanges } from "./changes.ts";
import type { MappedKind } from "./kinds.ts";
import { type PromptTask, promptTask } from "./prompts.ts";
import { SessionMap } from "./session-map.ts";

type MappedEvent = Recorded<MappedKind>;

const STATES: Partial<Record<MappedKind, SessionState>> = {
  start: "idle",
  stop: "idle",
  end: "ended",
};

export async function keep(event: MappedEvent, session: Session): Promise<Finding[]> {
  const { log } = session;
  const map = await SessionMap.of(session);
  const prompt = promptTask(log, event.seq);
  const takenUp = event.kind === "tool" ? mapIdOfTool(event) : undefined;
  if (takenUp && !map.document) await map.adopt(takenUp);
  const state = event.subagent ? "working" : (STATES[event.kind] ?? "working");
  // First, so that the map's own tracker stands aside for all that follows.
  if (map.document?.session?.state === "ended" || !map.document?.session?.records)
    await map.setState("working");

  const work = await recordWork(event, session, map, prompt);
  // Of the edits that git has yet to look at, only the first after a pass changes a verdict.
  const outdatesPass = event.kind === "edit" && map.document?.checks?.changedFiles.length === 0;
  const isDue =
    map.document &&
    (work.files || work.runs || outdatesPass || !["edit", "start"].includes(event.kind));
  const stuck = isDue
    ? await (await import("./evidence.ts")).recordEvidence(work.task, session, map)
    : undefined;

  const findings: Finding[] = [];
  if (takenUp) await map.adopt(takenUp);
  if (event.kind === "plan" && !event.subagent && (map.document || event.items.length > 0)) {
    await map.open(event, prompt, undefined);
    const completed = await (await import("./mirror.ts")).mirrorPlan(event, map);
    findings.push(...(await import("./telling.ts")).completedOverFailure(completed, session, map));
  }
  if (
    event.kind === "tool" &&
    event.input.status === "completed" &&
    typeof event.input.nodeId === "string"
  ) {
    findings.push(
      ...(await import("./telling.ts")).completedOverFailure([event.input.nodeId], session, map),
    );
  }
  const next = map.taskInHand(promptTask(log, event.seq + 1));
  if (next !== work.task) log.append("work", { task: next });
  if (state !== "working" || next !== prompt.key) await map.completePromptTasks();
  await map.setState(state, stuck);
  if (event.kind === "stop" && !event.subagent) {
    findings.push(...(await import("./telling.ts")).receipt(prompt, session, map));
  }
  return findings;
}

/** Puts the changes and runs that have come since the last time on the task in hand. */
async function recordWork(
  event: MappedEvent,
  session: Session,
  map: SessionMap,
  prompt: PromptTask,
): Promise<Work> {
  const { log } = session;
  const trees = await unmappedChanges(event, session, prompt.since);
  const edits =
    event.kind === "edit"
      ? event.files.filter(({ project }) => session.settings(project).record)
      : [];
  const changed = trees.find(({ changes }) => !changes.every(isLeftByCheck));
  const hasChanged = changed !== undefined || edits.length > 0;
  if (hasChanged) await map.open(event, prompt, changed?.tree.root ?? edits[0]?.project.root);

  // A tool has changed the map by the time that we hear of it.
  const earlier = event.kind === "tool" ? log.last("work")?.data.task : undefined;
  const isStill = earlier === prompt.key || (earlier !== undefined && map.node(earlier));
  const task = isStill ? earlier! : event.kind === "tool" ? prompt.key : map.taskInHand(prompt);
  const isNew = hasChanged && task === prompt.key && (await map.addPromptTask(prompt));
  const nodeId = map.node(task)?.id;
  const files: NonNullable<Work["files"]> = [];
  if (nodeId && edits.length > 0) {
    const home = await map.project();
    await map.store.notice(
      map.id,
      edits.map((edit) => actionOf(edit, home)),
      { nodeId, actor: "hook" },
    );
    // With no git, events are all that there is to know.
    if (!home?.root) files.push(...edits.map(({ file }): [string] => [file]));
  }
  for (const unmapped of trees) {
    if (nodeId) await report(unmapped, event, session, map, nodeId);
    files.push(
      ...unmapped.changes
        .filter((file) => !isLeftByCheck(file))
        .map(({ path, after }): [string, string?] => (after ? [path, after.id] : [path])),
    );
  }

  const runs = event.kind === "command" ? event.runs.map(({ seq }) => seq) : [];
  const work: Work = { task, ...(files.length > 0 && { files }), ...(runs.length > 0 && { runs }) };
  log.append("work", work);
  if (nodeId && (isNew || work.runs))
    await (await import("./runs.ts")).addRuns(work, isNew, session, map);
  for (const { project, tree, upTo, mapped } of trees) {
    const head = tree.snapshot(upTo)?.head ?? null;
    if (map.document && head && mapped && head !== mapped.data.head) {
      await (await import("./commits.ts")).noteCommits(tree, mapped.data.head, head, session, map);
    }
    log.append("mapped", { id: upTo, head }, { project });
  }
  if (nodeId && (hasChanged || trees.length > 0)) await map.refresh();
  return work;
}

async function report(
  unmapped: Unmapped,
  event: MappedEvent,
  session: Session,
  map: SessionMap,
  nodeId: string,
): Promise<void> {
  const { tree, changes, steps } = unmapped;
  const moves = steps.flatMap(({ at, moves }) => moves.map((move) => ({ ...move, at })));
  const hasUnseen = map.node(nodeId)!.files.some(({ source, diff }) => source === "hook" && !diff);
  const isSettling = hasUnseen && event.kind !== "edit";
  if (changes.length + moves.length === 0 && !isSettling) return;
  const { root, options } = tree;
  const source = JSON.stringify([session.key, root]);
  const { texts, signal } = options;
  if (await map.store.report(map.id, { nodeId, root, source, changes, moves, texts, signal }))
    return;
  await map.store.notice(map.id, namesOf(unmapped), { nodeId, actor: "hook" });
}
