// Files that git or the watcher saw change, set against what the agent logged.
import { plural } from "@x/text";
import { compact, type DiffStat, type FileTouch } from "../document.ts";
import { nameOf } from "../input.ts";
import { agentsSummary, diffSize, type FileEffect, netEffect } from "../touches.ts";
import type { Draft } from "./draft.ts";
import { looseFilesNode, readTouch } from "./files.ts";

export interface NoticedFile extends FileEffect {
  diff?: DiffStat;
  unsure?: true;
}

/** More files than this at once are one line of activity, and cannot bury the plan's history. */
const NAMED_IN_ACTIVITY = 5;

export function isLoggedEdit(touch: FileTouch | undefined): boolean {
  return touch !== undefined && !touch.source && touch.action !== "read";
}

/**
 * Makes a node's touches agree with `files`, which is everything git has seen it change. An edit
 * that the agent logged on any node at or after `since` counts as logged.
 */
export function reconcile(draft: Draft, id: string, files: NoticedFile[], since: string): void {
  const touches = new Map(draft.state.touches(id).map((touch) => [touch.path, touch]));
  const noticed = new Set(files.map((file) => file.path));
  const renamedAway = new Set(
    [...touches.values()].filter(isLoggedEdit).map((t) => t.previousPath),
  );
  const changed: NoticedFile[] = [];

  for (const file of files) {
    let earlier = touches.get(file.path);
    const origin = file.previousPath;
    if (!earlier && origin && !noticed.has(origin) && touches.has(origin)) {
      earlier = touches.get(origin);
      touches.delete(origin);
      draft.patch({ kind: "untouch", id, path: origin });
    }
    const isLogged =
      isLoggedEdit(earlier) ||
      renamedAway.has(file.path) ||
      (earlier?.source !== undefined && earlier.diff !== undefined && !earlier.mark);
    const claims = draft.state
      .touchesOfPath(file.path)
      .filter(
        ({ nodeId, touch }) => nodeId !== id && isLoggedEdit(touch) && touch.timestamp >= since,
      );
    for (const { nodeId, touch } of claims) {
      if (touch.mark) put(draft, nodeId, { ...touch, mark: undefined });
    }
    const touch = withNoticed(draft, earlier, file, isLogged || claims.length > 0);
    if (earlier && sameJson(earlier, { ...touch, timestamp: earlier.timestamp })) continue;
    put(draft, id, touch);
    // Symbols that were found a moment after the rest are no second change.
    if (!earlier || extentOf(earlier) !== extentOf(touch)) changed.push(file);
  }

  const undone = [...touches.values()].filter((touch) => touch.diff && !noticed.has(touch.path));
  for (const touch of undone) forget(draft, id, touch);
  describe(draft, id, changed);
  if (undone.length > 0) {
    const what = undone.length === 1 ? undone[0]!.path : plural(undone.length, "file");
    draft.say(`No longer changed: ${what}`, { nodeId: id });
  }
}

/** Marks logged edits that git has not seen. */
export function markUnconfirmed(draft: Draft, claims: { nodeId: string; path: string }[]): void {
  for (const { nodeId, path } of claims) {
    const touch = draft.state.touch(nodeId, path);
    if (!touch || touch.diff || touch.mark || !isLoggedEdit(touch)) continue;
    // Logged late, or on the wrong task: either way the edit is real.
    const isSeenElsewhere = draft.state
      .touchesOfPath(path)
      .some((other) => other.touch.diff && other.touch.source);
    if (isSeenElsewhere) continue;
    put(draft, nodeId, { ...touch, mark: "unconfirmed" });
    draft.say(`Logged, but git saw no change: ${path}`, { nodeId, file: path });
  }
}

/** Removes the files that a hook named and in which git has then seen no change. */
export function dropUnseen(draft: Draft, id: string, paths: Iterable<string>): void {
  for (const path of paths) {
    const touch = draft.state.touch(id, path);
    if (touch?.source === "hook" && !touch.diff) forget(draft, id, touch);
  }
}

/** Adds file events from a folder that has no git to say more, or that git has yet to look at. */
export function recordNoticed(
  draft: Draft,
  nodeId: string | undefined,
  files: NoticedFile[],
): void {
  if (files.length === 0) return;
  const { id } = (nodeId && draft.state.node(nodeId)) || looseFilesNode(draft);
  const checked = files.map((file) => readTouch(file, draft.folders, draft.timestamp));
  const changed = checked.filter((file) => {
    const earlier = draft.state.touch(id, file.path);
    if (earlier?.diff && draft.actor === "hook") return false;
    const effect = netEffect(earlier, file);
    if (effect?.action === earlier?.action && draft.actor === "hook") return false;
    if (!effect) draft.patch({ kind: "untouch", id, path: file.path });
    else put(draft, id, withNoticed(draft, earlier, effect, isLoggedEdit(earlier)));
    return effect && effect.action !== earlier?.action;
  });
  describe(draft, id, changed);
}

function withNoticed(
  draft: Draft,
  earlier: FileTouch | undefined,
  { path, action, previousPath, diff, unsure }: NoticedFile,
  isLogged: boolean,
): FileTouch {
  const ours = diff ? `Git ${action} (${diffSize(diff)})` : `Auto-detected file ${action}`;
  const summary = agentsSummary(earlier) ?? ours;
  if (earlier && isLoggedEdit(earlier)) {
    // Git may see a rewritten file as new, where the agent knows that it was renamed.
    const keepsRename = earlier.action === "rename" && action === "create";
    const effect = keepsRename ? {} : { action, previousPath };
    return compact({ ...earlier, path, ...effect, summary, diff, unsure, mark: undefined });
  }
  return compact<FileTouch>({
    ...earlier,
    path,
    action,
    previousPath,
    changes: [],
    summary,
    timestamp: draft.timestamp,
    source:
      earlier?.source ??
      (draft.actor === "watcher" || draft.actor === "hook" ? draft.actor : "git"),
    diff,
    unsure,
    mark: isLogged || draft.actor === "hook" ? undefined : "unlogged",
    wasRead: earlier?.action === "read" ? true : earlier?.wasRead,
  });
}

/** Takes back what git had said of a file, and keeps what the agent said. */
function forget(draft: Draft, id: string, touch: FileTouch): void {
  const { path, lines, symbols, timestamp } = touch;
  const summary = agentsSummary(touch);
  if (!touch.source) put(draft, id, { ...touch, summary, diff: undefined, unsure: undefined });
  else if (touch.wasRead)
    put(draft, id, { path, action: "read", lines, symbols, summary, timestamp });
  else draft.patch({ kind: "untouch", id, path });
}

function describe(draft: Draft, nodeId: string, files: NoticedFile[]): void {
  if (files.length > NAMED_IN_ACTIVITY) {
    const name = nameOf(draft.state.node(nodeId)!);
    draft.say(`${plural(files.length, "file")} changed (on ${name})`, { nodeId });
    return;
  }
  for (const { action, path } of files)
    draft.say(`File ${action}: ${path}`, { nodeId, file: path });
}

function extentOf({ action, previousPath, diff }: FileTouch): string {
  return `${action} ${previousPath} ${diff && diffSize(diff)}`;
}

function put(draft: Draft, id: string, touch: FileTouch): void {
  draft.patch({ kind: "touch", id, touch: compact(touch) });
}

/** Enough here, as the later touch is a copy of the earlier and so has its keys in that order. */
function sameJson(a: FileTouch, b: FileTouch): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
