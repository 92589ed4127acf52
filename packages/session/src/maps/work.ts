// Puts what has happened since the last event on the task in hand.
import { isLeftByCheck } from "../file-kinds.ts";
import type { Work } from "../log/entries.ts";
import type { ReadEdit, Recorded } from "../record/record.ts";
import type { Session } from "../session.ts";
import { actionOf, namesOf, type Unmapped, unmappedChanges } from "./changes.ts";
import type { PromptTask } from "./prompts.ts";
import type { SessionMap } from "./session-map.ts";

type Files = NonNullable<Work["files"]>;

/** The first change makes the map, and the prompt's task. */
export async function recordWork(
  event: Recorded,
  session: Session,
  map: SessionMap,
  prompt: PromptTask,
): Promise<Work> {
  const { log } = session;
  const trees = await unmappedChanges(event, session, prompt.since);
  const edited = event.kind === "edit" ? event.files : [];
  const edits = edited.filter(({ project }) => session.settings(project).record);
  const changed = trees.find(({ changes }) => !changes.every(isLeftByCheck));
  const hasChanged = changed !== undefined || edits.length > 0;
  if (hasChanged) await map.open(event, prompt, changed?.tree.root ?? edits[0]?.project.root);

  const task = event.kind === "tool" ? taskBefore(session, map, prompt) : map.taskInHand(prompt);
  if (hasChanged && task === prompt.key) await map.addPromptTask(prompt);
  const nodeId = map.node(task)?.id;
  const files = trees.flatMap(filesOf);
  if (nodeId) {
    files.push(...(await nameEdits(edits, map, nodeId)));
    for (const unmapped of trees) await report(unmapped, event, session, map, nodeId);
    await map.refresh();
  }

  const runs = unclaimedRuns(event, session, prompt.since);
  const work: Work = { task, ...(files.length > 0 && { files }), ...(runs.length > 0 && { runs }) };
  if (work.files || work.runs || isWorthLogging(task, session)) log.append("work", work);
  for (const unmapped of trees) await moveOn(unmapped, session, map);
  return work;
}

/** A tool has changed the map by the time that we hear of it, so the log must say what was in hand. */
function taskBefore({ log }: Session, map: SessionMap, prompt: PromptTask): string {
  const task = log.last("work")?.data.task;
  return task !== undefined && map.node(task) ? task : prompt.key;
}

/** This event's, and any of this turn that the map could not take when they came. */
function unclaimedRuns({ seq }: Recorded, { log }: Session, since: number): number[] {
  const claimed = new Set(log.find("work", { since }).flatMap(({ data }) => data.runs ?? []));
  return log
    .find("run", { since })
    .filter((run) => run.data.commandSeq <= seq && !claimed.has(run.seq))
    .map((run) => run.seq);
}

/** An entry with nothing in it still says whose the notices and gaps before it are. */
function isWorthLogging(task: string, { log }: Session): boolean {
  const last = log.last("work");
  const question = { after: last?.seq };
  return (
    last?.data.task !== task || Boolean(log.last("notice", question) ?? log.last("gap", question))
  );
}

function filesOf({ changes }: Unmapped): Files {
  return changes
    .filter((change) => !isLeftByCheck(change))
    .map(({ path, after }) => (after ? [path, after.id] : [path]));
}

/** Lists edited files at once. Gives them if the map has no repository, where no diff will follow. */
async function nameEdits(edits: ReadEdit[], map: SessionMap, nodeId: string): Promise<Files> {
  if (edits.length === 0) return [];
  const home = await map.project();
  const named = edits.map((edit) => actionOf(edit, home));
  await map.store.notice(map.id, named, { nodeId, actor: "hook" });
  return home?.root ? [] : edits.map(({ file }) => [file]);
}

async function report(
  unmapped: Unmapped,
  event: Recorded,
  session: Session,
  map: SessionMap,
  nodeId: string,
): Promise<void> {
  const { tree, changes, steps } = unmapped;
  const moves = steps.flatMap(({ at, moves }) => moves.map((move) => ({ ...move, at })));
  // Even an empty report takes away the files that were named and then put back.
  const hasUnseen = map.node(nodeId)!.files.some(({ source, diff }) => source === "hook" && !diff);
  if (changes.length + moves.length === 0 && (!hasUnseen || event.kind === "edit")) return;
  const { root, options } = tree;
  const { texts, signal } = options;
  const source = JSON.stringify([session.key, root]);
  const found = { root, source, changes, moves, texts, signal };
  if (await map.store.report(map.id, { ...found, nodeId })) return;
  await map.store.notice(map.id, namesOf(unmapped), { nodeId, actor: "hook" });
  if (changes.every(isLeftByCheck)) return;
  const { taskInOtherRepository } = await import("./other-repository.ts");
  const twin = await taskInOtherRepository(root, map.node(nodeId)!, map, session);
  await map.store.report(twin.mapId, { ...found, nodeId: twin.nodeId });
}

/** Notes how far the map has come, and the commits that were made on the way. */
async function moveOn(
  { project, tree, upTo, mapped }: Unmapped,
  session: Session,
  map: SessionMap,
): Promise<void> {
  const head = tree.snapshot(upTo)?.head ?? null;
  if (map.document && head && mapped && head !== mapped.data.head) {
    const { noteCommits } = await import("./commits.ts");
    await noteCommits(tree, mapped.data.head, head, session, map);
  }
  session.log.append("mapped", { id: upTo, head }, { project });
}
