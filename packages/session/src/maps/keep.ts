// The map that fills itself. Each event first gives what has happened to the task that was in hand,
// and only then may hand over to another.
import type { SessionState } from "@x/mindmap";
import type { Work } from "../log/entries.ts";
import type { Recorded } from "../record/record.ts";
import type { Session } from "../session.ts";
import type { Finding } from "../watcher.ts";
import { mapIdOfTool } from "./adopting.ts";
import type { Leisure } from "./likely-tests.ts";
import { type PromptTask, promptTask } from "./prompts.ts";
import { SessionMap } from "./session-map.ts";
import { recordWork } from "./work.ts";

export async function keep(event: Recorded, session: Session): Promise<Finding[]> {
  const { log } = session;
  const map = await SessionMap.of(session);
  const prompt = promptTask(log, event.seq);
  const takenUp = event.kind === "tool" ? mapIdOfTool(event) : undefined;
  if (takenUp && !map.document) await map.adopt(takenUp);
  // First, so that the map's own tracker stands aside for all that follows.
  const known = map.document?.session;
  if (known?.state === "ended" || !known?.records) await map.setState("working");

  const work = await recordWork(event, session, map, prompt);
  let stuck: boolean | undefined;
  if (mayChangeEvidence(event, work, map)) {
    const { recordEvidence } = await import("./evidence.ts");
    stuck = await recordEvidence(work.task, session, map, leisureAt(event, session));
  }

  if (takenUp) await map.adopt(takenUp);
  const completed = await followPlan(event, map, prompt);
  const next = map.taskInHand(promptTask(log, event.seq + 1));
  if (next !== work.task) log.append("work", { task: next });
  const state = stateAfter(event);
  if (state !== "working" || next !== prompt.key) await map.completePromptTasks();
  await map.setState(state, stuck);

  const endsTurn = event.kind === "stop" && !event.subagent;
  if (!endsTurn && completed.length === 0) return [];
  const { completedOverFailure, receipt } = await import("./telling.ts");
  return endsTurn ? receipt(prompt, session, map) : completedOverFailure(completed, session, map);
}

function mayChangeEvidence({ kind }: Recorded, work: Work, map: SessionMap): boolean {
  if (!map.document) return false;
  if (work.files || work.runs) return true;
  if (kind !== "edit") return kind !== "start";
  // An edit changes the evidence only if it is the task's first, or the first after a pass.
  return !map.node(work.task)?.verdict || map.document.checks?.changedFiles.length === 0;
}

/** Gives the tasks that the agent has just marked completed. A subagent's list is its own affair. */
async function followPlan(event: Recorded, map: SessionMap, prompt: PromptTask): Promise<string[]> {
  if (event.kind === "tool") {
    const { status, nodeId } = event.input;
    return status === "completed" && typeof nodeId === "string" ? [nodeId] : [];
  }
  if (event.kind !== "plan" || event.subagent) return [];
  if (!map.document && event.items.length === 0) return [];
  await map.open(event, prompt, undefined);
  const { mirrorPlan } = await import("./mirror.ts");
  return mirrorPlan(event, map);
}

function stateAfter({ kind, subagent }: Recorded): SessionState {
  if (subagent) return "working";
  if (kind === "end") return "ended";
  return kind === "start" || kind === "stop" ? "idle" : "working";
}

function leisureAt({ kind, subagent }: Recorded, { staysOpen }: Session): Leisure {
  if (kind === "stop" && !subagent) return "enough";
  return staysOpen && (kind === "edit" || kind === "command") ? "some" : "none";
}
