// From two versions of a file to the diff that we store.
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Difference, type FileChange, type FileState, isSame } from "@x/workspace";
import { type CodeChange, compact, type DiffNote } from "../document.ts";
import type { DiffBody, StoredDiff } from "../store/diffs.ts";
import { symbolChanges } from "../symbols/changes.ts";
import { languageOf } from "../symbols/languages.ts";
import type { Workspace } from "./workspace.ts";

/** In characters. Past these a file keeps its line counts, and loses its patch or its symbols. */
const PATCH_PER_FILE = 64 * 1024;
const PATCH_PER_STRETCH = 4 * 2 ** 20;
const PARSED_PER_FILE = 2 ** 20;
const PARSED_AT_ONCE = 4 * 2 ** 20;
/** About what can be parsed in the time that git itself takes. */
const PARSED_WHILE_WAITED_FOR = 32 * 1024;
/** Files whose texts are in memory at once. */
const BATCH = 250;

export interface Described {
  diff: StoredDiff;
  /** Absent when the stored row already says the same. */
  patch?: string;
}

/** The files of one stretch. Only those that differ from its `known` rows are diffed again. */
export async function describeStretch(
  workspace: Workspace,
  differences: readonly Difference[],
  known: readonly StoredDiff[] = [],
): Promise<Described[]> {
  const { kept, fresh } = setAgainst(workspace, differences, known);
  const earlier = new Map(known.map((diff) => [diff.path, diff]));
  const described: Described[] = kept.map((diff) => ({ diff }));
  let patchRoom = kept.reduce((room, diff) => room - diff.patchLength, PATCH_PER_STRETCH);
  let toParse = 0;
  for (const batch of batchesOf(fresh)) {
    const changes = await workspace.describe(batch);
    toParse += changes.reduce((sum, change) => sum + lengthToParse(change), 0);
    for (const change of changes) {
      const { body, patch } = diffOf(workspace, change, patchRoom);
      patchRoom -= patch.length;
      const parses = lengthToParse(change) > 0;
      const isPutOff = parses && (toParse > PARSED_WHILE_WAITED_FOR || fresh.length > BATCH);
      if (isPutOff) body.changes = earlier.get(body.path)?.changes ?? [];
      else if (parses) body.changes = await symbolsOf(change);
      const diff = compact<StoredDiff>({
        ...body,
        states: [lasting(change.before), lasting(change.after)],
        patchLength: patch.length,
        symbolsDue: isPutOff || undefined,
      });
      described.push({ diff, patch });
    }
  }
  return described;
}

/** The symbols of `diffs`, for which there was no time when they were recorded. Fewer if it is stopped. */
export async function dueSymbols(
  workspace: Workspace,
  diffs: readonly StoredDiff[],
): Promise<CodeChange[][]> {
  const found: CodeChange[][] = [];
  let room = PARSED_AT_ONCE;
  for (const batch of inGroups(diffs, BATCH)) {
    if (workspace.isStopped) return found;
    if (room <= 0) break;
    for (const change of await workspace.describeAgain(batch)) {
      if (workspace.isStopped) return found;
      const length = lengthToParse(change);
      room -= length;
      // Tool calls must not wait for this.
      await nextTurn();
      found.push(length > 0 && room >= 0 ? await symbolsOf(change) : []);
    }
  }
  return diffs.map((_, at) => found[at] ?? []);
}

export function diffOf(
  workspace: Workspace,
  change: FileChange,
  patchRoom = PATCH_PER_FILE,
): { body: DiffBody; patch: string } {
  const { unread, added, removed } = change;
  const patch = wholeLines(change.patch, Math.min(PATCH_PER_FILE, patchRoom));
  const notes = notesOf(change);
  const body = compact<DiffBody>({
    path: workspace.mapPath(change.path),
    action: change.action,
    previousPath: change.previousPath && workspace.mapPath(change.previousPath),
    addedLines: added,
    removedLines: removed,
    binary: unread === "binary" || undefined,
    tooLarge: (unread === "large" && added + removed === 0) || undefined,
    notes: notes.length > 0 ? notes : undefined,
    changes: [],
    truncated: unread === "large" || patch.length < change.patch.length || undefined,
  });
  return { body, patch };
}

function notesOf({ before, after, unread, hidden, patch }: FileChange): DiffNote[] {
  const notes: DiffNote[] = [];
  if (unread === "secret") notes.push("secret");
  if (unread === "gone") notes.push("not-kept");
  if (!before || !after) return notes;
  if (hidden) notes.push("redacted");
  else if (patch && before.text === after.text) notes.push("line-ends");
  else if (patch && (before.text === `${after.text}\n` || after.text === `${before.text}\n`)) {
    if (patch.includes("\n\\ No newline")) notes.push("final-newline");
  }
  if (before.mode === after.mode) return notes;
  if (before.mode.slice(0, 3) !== after.mode.slice(0, 3)) return [...notes, "link"];
  return [...notes, after.mode === "100755" ? "executable" : "not-executable"];
}

/** The known rows that still hold, and the differences that they do not cover. */
function setAgainst(
  workspace: Workspace,
  differences: readonly Difference[],
  known: readonly StoredDiff[],
): { kept: StoredDiff[]; fresh: Difference[] } {
  const byPath = new Map(differences.map((file) => [workspace.mapPath(file.path), file]));
  const stillHolds = (diff: StoredDiff): boolean =>
    diff.states !== undefined &&
    workspace.halvesOf(diff).every(({ path, before, after }) => {
      const now = byPath.get(workspace.mapPath(path));
      return now && isSame(now.before, before) && isSame(now.after, after);
    });
  const beside = (rows: StoredDiff[]): Difference[] => {
    const covered = new Set(rows.flatMap(({ path, previousPath }) => [path, previousPath]));
    return differences.filter(({ path }) => !covered.has(workspace.mapPath(path)));
  };
  const holding = known.filter(stillHolds);
  const others = beside(holding);
  // A file that comes or goes now may be one half of a rename whose other half is known.
  const [comes, goes] = [others.some((file) => !file.before), others.some((file) => !file.after)];
  const kept = holding.filter(
    ({ action }) => !(comes && action === "delete") && !(goes && action === "create"),
  );
  return { kept, fresh: beside(kept) };
}

/** Files that may be the halves of a rename stay together. */
function batchesOf(differences: readonly Difference[]): Difference[][] {
  const mayRename =
    differences.some((file) => !file.before) && differences.some((file) => !file.after);
  const isHalf = ({ before, after }: Difference): boolean => mayRename && !(before && after);
  const others = differences.filter((file) => !isHalf(file));
  // Uncommitted new files need no process, so a small batch costs nothing and keeps memory low.
  const isNew = ({ before, after }: Difference): boolean => !before && after?.textId !== undefined;
  return [
    ...(mayRename ? [differences.filter(isHalf)] : []),
    ...inGroups(
      others.filter((file) => !isNew(file)),
      BATCH,
    ),
    ...inGroups(others.filter(isNew), BATCH / 10),
  ];
}

function inGroups<Item>(items: readonly Item[], size: number): Item[][] {
  const length = Math.ceil(items.length / size);
  return Array.from({ length }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/** Without what is true only of the file on disk. */
function lasting(state: FileState | null): FileState | null {
  if (!state) return null;
  return compact({ id: state.id, mode: state.mode, textId: state.textId, unread: state.unread });
}

function lengthToParse({ path, before, after, patch }: FileChange): number {
  const length = (before?.text?.length ?? 0) + (after?.text?.length ?? 0);
  return patch && length <= PARSED_PER_FILE && languageOf(path) ? length : 0;
}

function symbolsOf({ path, before, after }: FileChange): Promise<CodeChange[]> {
  return symbolChanges(path, before?.text ?? "", after?.text ?? "");
}

function wholeLines(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  // A copy, because a slice would keep the whole text in memory.
  return Buffer.from(text.slice(0, Math.max(0, text.lastIndexOf("\n", maxLength)))).toString();
}
