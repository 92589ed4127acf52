// The session's changes that its map does not have yet.
import { resolve } from "node:path";
import type { NoticedFile } from "@x/mindmap/node";
import { findProject, type Project } from "@x/workspace/project";
import type { CausedDifference, Step, Tree } from "../changes/tree.ts";
import type { Entry } from "../log/entries.ts";
import type { ReadEdit, Recorded } from "../record/record.ts";
import type { Session } from "../session.ts";

export type OwnChange = CausedDifference & { at: number; unsure: boolean };

/** In one working tree. */
export interface Unmapped {
  project: Project;
  tree: Tree;
  /** The checkpoint that they go up to. */
  upTo: number;
  /** The entry that says how far the map had come. */
  mapped: Entry<"mapped"> | undefined;
  changes: OwnChange[];
  steps: Step[];
}

/** A look after one edit can see the next before that one's event has come. */
const EVENT_LAG_MS = 5000;
/** Files are stamped by a clock that lags a little. */
const CLOCK_LAG_MS = 20;

/** Nothing from before `since`, when the turn began, is the session's. */
export async function unmappedChanges(
  event: Recorded,
  session: Session,
  since: number,
): Promise<Unmapped[]> {
  const { log } = session;
  // A client that was only opened and closed has changed nothing.
  const hasWorked = (["prompt", "edit", "command"] as const).some((kind) => log.last(kind));
  const found: Unmapped[] = [];
  for (const { root, data } of log.find("checkpoint", { after: event.seq })) {
    const project = findProject(root!);
    if (data.eventSeq !== event.seq || !session.settings(project).record) continue;
    const tree = (await session.tree(project))!;
    const mapped = log.last("mapped", { root: tree.root });
    const from = Math.max(mapped?.data.id ?? 0, tree.lastBefore(since));
    const steps = tree.steps(from, data.id);
    const isInDoubt = ({ at, files }: Step): boolean =>
      at > log.writer.at - EVENT_LAG_MS && files.some(({ cause }) => cause === "unsure");
    const doubtful = event.kind === "edit" ? steps.findIndex(isInDoubt) : -1;
    if (doubtful >= 0) steps.length = doubtful;
    const changes = steps
      .flatMap(({ at, files }) => ownAmong(files, at))
      .filter(({ changedAt }) => hasWorked && changedAt >= since - CLOCK_LAG_MS);
    const late = mapped ? toldLate(tree, mapped, session) : [];
    const upTo = steps.at(-1)?.id ?? from;
    found.push({ project, tree, upTo, mapped, changes: [...late, ...changes], steps });
  }
  return found;
}

function ownAmong(files: CausedDifference[], at: number): OwnChange[] {
  return files
    .filter(({ cause, isClaimed }) => cause === "session" || (cause === "unsure" && isClaimed))
    .map((file) => ({ ...file, at, unsure: file.cause === "unsure" }));
}

/** Edits that were passed over as someone else's, because their events had not come yet. */
function toldLate(tree: Tree, mapped: Entry<"mapped">, { log }: Session): OwnChange[] {
  const edits = log
    .find("edit", { after: mapped.seq, root: tree.root })
    .map(({ at, data }) => ({ at, ...data, seenAfter: tree.lastBefore(data.changedAt ?? at) }))
    .filter(({ seenAfter }) => seenAfter < mapped.data.id);
  if (edits.length === 0) return [];
  const known = log.find("work", { last: 50 }).flatMap(({ data }) => data.files ?? []);
  const from = Math.min(...edits.map(({ seenAfter }) => seenAfter));
  return tree
    .steps(from, mapped.data.id)
    .flatMap(({ files }) => ownAmong(files, edits.at(-1)!.at))
    .filter(({ path }) => edits.some((edit) => edit.path === path))
    .filter(({ path, after }) => !known.some(([name, id]) => name === path && id === after?.id));
}

/** An edit in another worktree of the repository at `home` is named as it would be there. */
export function actionOf(
  { deletes, before, logged, project }: ReadEdit,
  home?: Project,
): NoticedFile {
  const root =
    (home?.commonDir === project.commonDir ? home?.root : undefined) ?? project.root ?? "";
  const previousPath = logged.previousPath && resolve(root, logged.previousPath);
  const kept = previousPath ? "rename" : before === "" ? "create" : "modify";
  return { path: resolve(root, logged.path), action: deletes ? "delete" : kept, previousPath };
}

/** For a repository other than the map's, whose text belongs on a map of its own. */
export function namesOf({ tree, changes }: Unmapped): NoticedFile[] {
  return changes.map(({ path, before, after }) => ({
    path: resolve(tree.root, path),
    action: !before ? "create" : !after ? "delete" : "modify",
  }));
}
