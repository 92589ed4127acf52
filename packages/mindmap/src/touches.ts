// How several reports about one file add up.
import {
  CHANGE_KINDS,
  type ChangeKind,
  type CodeChange,
  compact,
  type DiffNote,
  type DiffStat,
  type FileTouch,
  type Mindmap,
} from "./document.ts";
import { LIMITS } from "./limits.ts";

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

export const DIFF_NOTE_TEXTS: Record<DiffNote, string> = {
  secret: "a secret file, never read",
  "not-kept": "its text was not kept",
  redacted: "a line with a redacted value changed",
  "line-ends": "only line ends or encoding",
  "final-newline": "only the final newline",
  executable: "made executable",
  "not-executable": "no longer executable",
  link: "changed between file and link",
};

/** "+12/-3 lines", or why there are no such counts; then what the counts do not show. */
export function diffSize(diff: Omit<DiffStat, "changes">): string {
  const { addedLines, removedLines, binary, tooLarge, notes = [] } = diff;
  const parts = notes.map((note) => DIFF_NOTE_TEXTS[note]);
  if (binary) parts.unshift("binary");
  else if (tooLarge) parts.unshift("too large to compare");
  else if (addedLines + removedLines > 0 || parts.length === 0) {
    parts.unshift(`+${addedLines}/-${removedLines} lines`);
  }
  return parts.join("; ");
}

export const NO_DIFF: DiffStat = { addedLines: 0, removedLines: 0, changes: [] };

/** Two changes, one after the other, where nothing better is known than their sum. */
export function sumOfDiffs(earlier: DiffStat, later: DiffStat): DiffStat {
  const notes = [...new Set([...(earlier.notes ?? []), ...(later.notes ?? [])])];
  return compact({
    addedLines: earlier.addedLines + later.addedLines,
    removedLines: earlier.removedLines + later.removedLines,
    binary: later.binary,
    tooLarge: later.tooLarge,
    notes: notes.length > 0 ? notes : undefined,
    changes: netSymbols(earlier.changes, later.changes),
  });
}

/** A symbol that was added and then changed is added; one added and then removed never was. */
function netSymbols(earlier: CodeChange[], later: CodeChange[]): CodeChange[] {
  const symbols = (changes: CodeChange[], kind: string): Set<string> =>
    new Set(changes.filter((change) => change.kind === kind).map((change) => change.symbol));
  const [added, removed] = [symbols(earlier, "add"), symbols(later, "remove")];
  const kept = earlier.filter(({ symbol }) => !removed.has(symbol));
  const fresh = later.filter(({ symbol }) => !added.has(symbol));
  return mergeChanges(kept, fresh).slice(0, LIMITS.listLength);
}

const OUR_SUMMARY = new RegExp(
  `^(?:Git \\w+ \\((?:(?:binary|too large to compare|\\+\\d+/-\\d+ lines|${Object.values(DIFF_NOTE_TEXTS).join("|")})(?:; )?)+\\)|Auto-detected file \\w+)$`,
);

/** What the agent itself wrote of a file, as against the summary that stands in when it did not. */
export function agentsSummary(touch: FileTouch | undefined): string | undefined {
  return touch?.summary && !OUR_SUMMARY.test(touch.summary) ? touch.summary : undefined;
}

/** "old.ts → new.ts:10-60". */
export function touchLocation({ path, previousPath, lines }: FileTouch): string {
  return `${previousPath ? `${previousPath} → ` : ""}${path}${lines ? `:${lines}` : ""}`;
}

export interface TouchedFile {
  /**
   * The newest edit that git saw, else the newest edit, else the newest read. Where several tasks
   * changed the file, its action and `diff` are their net change.
   */
  touch: FileTouch;
  nodeIds: string[];
  changes: CodeChange[];
}

/** Every file in the map once, with what all nodes say of it. */
export function touchedFiles(map: Mindmap): TouchedFile[] {
  const files = new Map<string, { nodeIds: string[]; touches: FileTouch[] }>();
  for (const node of Object.values(map.nodes)) {
    for (const touch of node.files) {
      const file = files.get(touch.path) ?? { nodeIds: [], touches: [] };
      files.set(touch.path, file);
      file.nodeIds.push(node.id);
      file.touches.push(touch);
    }
  }
  return Array.from(files.values(), ({ nodeIds, touches }) => {
    const changes = touches.flatMap(changesOf);
    const isAlone = touches.length === 1;
    return {
      touch: netTouch(touches),
      nodeIds,
      changes: isAlone ? changes : mergeChanges(changes),
    };
  });
}

function netTouch(touches: FileTouch[]): FileTouch {
  const rank = ({ diff, action, timestamp }: FileTouch): string =>
    `${Number(diff !== undefined)}${Number(action !== "read")}${timestamp}`;
  const ranked = touches.toSorted((a, b) => Number(rank(a) > rank(b)) - Number(rank(a) < rank(b)));
  const newest = ranked.at(-1)!;
  const diffs = ranked.flatMap(({ diff }) => diff ?? []);
  if (diffs.length < 2) return newest;
  const sum = diffs.reduce(sumOfDiffs);
  const [overall] = diffs
    .flatMap((diff) => diff.overall ?? [])
    .sort((a, b) => b.stretches - a.stretches);
  if (!overall) return { ...newest, summary: agentsSummary(newest), diff: sum };
  const { action, stretches, ...counts } = overall;
  if (!action) return { ...newest, action: "modify", summary: "No net change", diff: undefined };
  const diff = { ...counts, changes: sum.changes };
  return { ...newest, action, summary: agentsSummary(newest), diff };
}
