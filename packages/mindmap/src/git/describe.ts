// From two versions of a file to the diff that we store.
import { setImmediate as nextTurn } from "node:timers/promises";
import { type FileChange, patchBetween } from "@x/workspace";
import { compact } from "../document.ts";
import type { StoredDiff } from "../store/diffs.ts";
import { symbolChanges } from "../symbols/changes.ts";
import type { Workspace } from "./workspace.ts";

/** In characters. Past these a file keeps its line counts, and loses its patch or its symbols. */
const PATCH_PER_FILE = 64 * 1024;
const PATCH_PER_STRETCH = 4 * 2 ** 20;
const PARSED_PER_FILE = 512 * 1024;
const PARSED_PER_LOOK = 4 * 2 ** 20;

export interface Described {
  diff: StoredDiff;
  /** Absent when the stored row already says the same. */
  patch?: string;
}

/** Only files that differ from what is `known` are diffed and parsed again. */
export async function describeChanges(
  workspace: Workspace,
  changes: FileChange[],
  known: Map<string, StoredDiff> = new Map(),
): Promise<Described[]> {
  let patchRoom = PATCH_PER_STRETCH;
  let parseRoom = PARSED_PER_LOOK;
  const described: Described[] = [];
  for (const { action, before, after, ...change } of changes) {
    const path = workspace.mapPath(change.path);
    const previousPath = change.previousPath && workspace.mapPath(change.previousPath);
    const stored = known.get(path);
    const isKnown =
      stored &&
      stored.beforeId === before?.id &&
      stored.afterId === after?.id &&
      stored.previousPath === previousPath;
    if (isKnown) {
      patchRoom -= stored.patchLength;
      described.push({ diff: stored });
      continue;
    }

    // Parsing many files takes a while, and tool calls must not wait for the watcher.
    if (described.length % 8 === 7) await nextTurn();
    const [oldText, newText] = [before ? before.text : "", after ? after.text : ""];
    const isText = oldText !== undefined && newText !== undefined;
    const whole = isText ? patchBetween(oldText, newText) : { text: "", added: 0, removed: 0 };
    const patch = wholeLines(whole.text, Math.min(PATCH_PER_FILE, patchRoom));
    patchRoom -= patch.length;
    const length = isText ? oldText.length + newText.length : 0;
    const parses = isText && length <= Math.min(2 * PARSED_PER_FILE, parseRoom);
    if (parses) parseRoom -= length;
    const binary = before?.binary ?? after?.binary;
    const tooLarge = isText || binary ? undefined : true;
    const diff = compact<StoredDiff>({
      path,
      action,
      previousPath,
      addedLines: whole.added,
      removedLines: whole.removed,
      binary,
      tooLarge,
      changes: parses ? await symbolChanges(path, oldText, newText) : [],
      truncated: patch.length < whole.text.length ? true : tooLarge,
      beforeId: before?.id,
      afterId: after?.id,
      patchLength: patch.length,
    });
    described.push({ diff, patch });
  }
  return described;
}

function wholeLines(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return text.slice(0, Math.max(0, text.lastIndexOf("\n", maxLength)));
}
