// The files that the agent says it touched.
import { InputError } from "@x/store/errors";
import { clip, oneLine } from "@x/text";
import {
  CHANGE_KINDS,
  type CodeChange,
  compact,
  FILE_ACTIONS,
  type FileTouch,
  type NodeFields,
  ROOT_ID,
} from "../document.ts";
import {
  invalid,
  nameOf,
  pastLimit,
  quoted,
  readChoice,
  readLabel,
  readList,
  readNotes,
  readObject,
} from "../input.ts";
import { LIMITS } from "../limits.ts";
import { normalPath } from "../paths.ts";
import { activeIn } from "../plan.ts";
import { mergeChanges, netEffect, tallyText, touchLocation } from "../touches.ts";
import type { Draft } from "./draft.ts";
import { changeNode, createNode } from "./nodes.ts";
import { startTask } from "./status.ts";
import type { OperationOf, TouchInput } from "./types.ts";

export const LOOSE_FILES = "Touched Files";

export function touchFile(draft: Draft, operation: OperationOf<"touchFile">): void {
  const touch = readTouch(operation, draft.folders, draft.timestamp);
  const target =
    operation.nodeId === undefined
      ? (activeIn(draft.state) ?? looseFilesNode(draft))
      : draft.require(operation.nodeId, "nodeId");
  draft.nodeId = target.id;

  const kinds = touch.changes?.length ? ` (${tallyText(touch.changes)})` : "";
  const summary = touch.summary ? ` — ${clip(oneLine(touch.summary), 200)}` : "";
  draft.say(
    `[${touch.action.toUpperCase()}] ${touchLocation(touch)}${kinds}${summary} (on ${nameOf(target)})`,
    { nodeId: target.id, file: touch.path },
  );
  if (target.status === "planned") startTask(draft, target);
  else draft.update(target, {});
  mergeTouch(draft, target.id, touch);
  if (operation.createChildNode) showAsChild(draft, target, touch);
}

/** Where files go while no task is in progress. */
export function looseFilesNode(draft: Draft): NodeFields {
  return (
    findLooseFiles(draft) ??
    createNode(draft, ROOT_ID, { label: LOOSE_FILES }, { type: "file", role: "loose-files" })
  );
}

export function findLooseFiles({ state }: Draft): NodeFields | undefined {
  return state.childrenOfType(ROOT_ID, "file").find((node) => node.role === "loose-files");
}

function showAsChild(draft: Draft, target: NodeFields, touch: FileTouch): void {
  const existing = [touch.path, touch.previousPath]
    .flatMap((path) => (path ? draft.state.touchesOfPath(path) : []))
    .map(({ nodeId }) => draft.state.node(nodeId)!)
    .find((node) => node.parent === target.id && node.type === "file" && !node.role);
  const label = clip(touch.lines ? `${touch.path}:${touch.lines}` : touch.path, LIMITS.labelLength);
  const fields = { label, type: "file", notes: touch.summary } as const;
  if (existing) changeNode(draft, existing, fields);
  mergeTouch(draft, (existing ?? createNode(draft, target.id, fields)).id, touch);
}

export function attachFiles(draft: Draft, id: string, files: TouchInput[] | undefined): number {
  const inputs = readList(files, "files", LIMITS.batchSize);
  for (const input of inputs)
    mergeTouch(draft, id, readTouch(input, draft.folders, draft.timestamp));
  return inputs.length;
}

export function detachFiles(draft: Draft, id: string, paths: string[] | undefined): number {
  const listed = readList(paths, "removeFiles", LIMITS.batchSize);
  const unique = new Set(listed.map((path) => normalPath(path, "removeFiles", draft.folders)));
  for (const path of unique) {
    if (!draft.state.touch(id, path)) {
      throw new InputError("unknown_file", `Node ${id} has no file ${quoted(path)} to remove.`);
    }
    draft.patch({ kind: "untouch", id, path });
  }
  return unique.size;
}

/** Folds a logged touch into what the node already says of that file. */
export function mergeTouch(draft: Draft, id: string, touch: FileTouch): void {
  const { state } = draft;
  const earlier =
    state.touch(id, touch.path) ??
    (touch.previousPath ? state.touch(id, touch.previousPath) : undefined);
  if (touch.action === "read" && earlier && earlier.action !== "read") return;

  const effect = netEffect(earlier, touch);
  if (earlier && earlier.path !== effect?.path) {
    draft.patch({ kind: "untouch", id, path: earlier.path });
  }
  if (!effect) return;
  const changes = touch.changes && mergeChanges(earlier?.changes, touch.changes);
  if (changes && changes.length > LIMITS.listLength) {
    throw pastLimit(quoted(touch.path), LIMITS.listLength, "changes on one node");
  }
  const merged: FileTouch = {
    ...effect,
    lines: touch.lines ?? earlier?.lines,
    symbols: touch.symbols ?? earlier?.symbols,
    changes,
    summary: touch.summary ?? earlier?.summary,
    timestamp: touch.timestamp,
    diff: earlier?.diff,
    unsure: earlier?.unsure,
  };
  draft.patch({ kind: "touch", id, touch: compact(merged) });
}

export function readTouch(input: TouchInput, folders: string[], timestamp: string): FileTouch {
  const path = normalPath(readObject(input, "A file").path, "path", folders);
  const action = readChoice(input.action ?? "modify", "action", FILE_ACTIONS);
  const changes = readChanges(input.changes);
  if (action === "read" && changes.length > 0) {
    throw invalid(`A read of ${quoted(path)} cannot have changes. Use the action modify.`);
  }
  if (action === "rename" && !input.previousPath) {
    throw invalid(`A rename to ${quoted(path)} needs previousPath, the file's old path.`);
  }
  const symbols = readList(input.symbols, "symbols", LIMITS.listLength);
  return compact({
    path,
    action,
    previousPath:
      action === "rename" ? normalPath(input.previousPath, "previousPath", folders) : undefined,
    lines: readNotes(input.lines, "lines", LIMITS.labelLength) || undefined,
    symbols: input.symbols && symbols.map((symbol) => readLabel(symbol, "A symbol")),
    changes: action === "read" ? undefined : changes,
    summary: readNotes(input.summary, "summary") || undefined,
    timestamp,
  });
}

export function readChanges(changes: CodeChange[] | undefined): CodeChange[] {
  return readList(changes, "changes", LIMITS.listLength).map((change) => {
    const kind = readChoice(readObject(change, "A change").kind, "kind", CHANGE_KINDS);
    const symbol = readLabel(change.symbol, "symbol");
    if (kind === "rename" && !change.previousSymbol) {
      throw invalid(`A rename to ${quoted(symbol)} needs previousSymbol, the old name.`);
    }
    const previousSymbol = change.previousSymbol
      ? readLabel(change.previousSymbol, "previousSymbol")
      : undefined;
    const detail = readNotes(change.detail, "detail") || undefined;
    return compact({ kind, symbol, previousSymbol, detail });
  });
}
