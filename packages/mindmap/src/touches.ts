// How several reports about one file add up.
import {
  CHANGE_KINDS,
  type ChangeKind,
  type CodeChange,
  compact,
  type DiffStat,
  type FileTouch,
  type Mindmap,
} from "./document.ts";

export type FileEffect = Pick<FileTouch, "path" | "action" | "previousPath">;

/** What two edits in a row amount to, or nothing if the second undoes the first. */
export function netEffect(
  earlier: FileEffect | undefined,
  later: FileEffect,
): FileEffect | undefined {
  const { path, action, previousPath } = later;
  const renamedFrom = (origin: string | undefined): FileEffect =>
    origin === path ? { path, action: "modify" } : { path, action: "rename", previousPath: origin };

  if (earlier?.action === "create") {
    return action === "delete" ? undefined : { path, action: "create" };
  }
  if (earlier?.action === "rename") {
    if (action === "delete") return { path: earlier.previousPath!, action };
    const continues = action === "modify" || (action === "rename" && earlier.path !== path);
    if (continues) return renamedFrom(earlier.previousPath);
  }
  if (earlier?.action === "delete" && action === "create") return { path, action: "modify" };
  return action === "rename" ? renamedFrom(previousPath) : { path, action };
}

/** Merged by kind and symbol, in place. An old detail survives unless a new one is given. */
export function mergeChanges(
  earlier: readonly CodeChange[] = [],
  later: readonly CodeChange[] = [],
): CodeChange[] {
  const merged = new Map<string, CodeChange>();
  for (const change of [...earlier, ...later]) {
    const key = `${change.kind} ${change.symbol}`;
    merged.set(key, { ...merged.get(key), ...compact(change) });
  }
  return [...merged.values()];
}

/** The agent's own account of a file's changes, then the real changes that it did not mention. */
export function changesOf(touch: FileTouch): CodeChange[] {
  const reported = touch.changes ?? [];
  if (!touch.diff) return reported;
  const named = new Set(reported.flatMap((change) => [change.symbol, change.previousSymbol]));
  const mentioned = (symbol: string): boolean =>
    named.has(symbol) || named.has(symbol.slice(symbol.lastIndexOf(".") + 1));
  return [...reported, ...touch.diff.changes.filter((change) => !mentioned(change.symbol))];
}

/** How many changes there are of each kind that occurs, in the order of `CHANGE_KINDS`. */
export function tally(changes: Iterable<CodeChange>): { kind: ChangeKind; count: number }[] {
  const counts = new Map(CHANGE_KINDS.map((kind) => [kind, 0]));
  for (const { kind } of changes) counts.set(kind, counts.get(kind)! + 1);
  return [...counts].filter(([, count]) => count > 0).map(([kind, count]) => ({ kind, count }));
}

/** "1 add, 2 fix". */
export function tallyText(changes: Iterable<CodeChange>): string {
  return tally(changes)
    .map(({ kind, count }) => `${count} ${kind}`)
    .join(", ");
}

/** "+12/-3 lines", or why there are no such counts. */
export function diffSize({ addedLines, removedLines, binary, tooLarge }: DiffStat): string {
  if (binary) return "binary";
  return tooLarge ? "too large to compare" : `+${addedLines}/-${removedLines} lines`;
}

/** "old.ts → new.ts:10-60". */
export function touchLocation({ path, previousPath, lines }: FileTouch): string {
  return `${previousPath ? `${previousPath} → ` : ""}${path}${lines ? `:${lines}` : ""}`;
}

export interface TouchedFile {
  /** The newest edit, or the newest read if the file was never edited. */
  touch: FileTouch;
  nodeIds: string[];
  changes: CodeChange[];
}

/** Every file in the map once, with what all nodes say of it. */
export function touchedFiles(map: Mindmap): TouchedFile[] {
  const files = new Map<string, TouchedFile>();
  const rank = (touch: FileTouch): string => `${Number(touch.action !== "read")}${touch.timestamp}`;
  for (const node of Object.values(map.nodes)) {
    for (const touch of node.files) {
      const file = files.get(touch.path);
      if (!file) {
        files.set(touch.path, { touch, nodeIds: [node.id], changes: [...changesOf(touch)] });
        continue;
      }
      if (rank(touch) > rank(file.touch)) file.touch = touch;
      file.nodeIds.push(node.id);
      file.changes.push(...changesOf(touch));
    }
  }
  for (const file of files.values()) {
    if (file.nodeIds.length > 1) file.changes = mergeChanges(file.changes);
  }
  return [...files.values()];
}
