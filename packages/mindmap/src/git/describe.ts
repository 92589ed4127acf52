// From two versions of a file to the diff that we store.
import { setImmediate as nextTurn } from "node:timers/promises";
import { type FileChange, patchBetween } from "@x/workspace";
import { compact } from "../document.ts";
import type { StoredDiff } from "../store/diffs.ts";
import { symbolChanges } from "../symbols/changes.ts";
import { languageOf } from "../symbols/languages.ts";
import type { Workspace } from "./workspace.ts";

/** In characters. Past these a file keeps its line counts, and loses its patch or its symbols. */
const PATCH_PER_FILE = 64 * 1024;
const PATCH_PER_STRETCH = 4 * 2 ** 20;
const PARSED_PER_FILE = 2 ** 20;
const PARSED_PER_LOOK = 4 * 2 ** 20;
/** About what can be parsed in the time that git itself takes. */
const PARSED_WHILE_WAITED_FOR = 32 * 1024;

export interface Described {
  diff: StoredDiff;
  /** Absent when the stored row already says the same. */
  patch?: string;
  /** Both versions, while the file is still to be parsed. */
  texts?: [before: string, after: string];
}

interface DescribeOptions {
  /** Only files that differ from these are diffed and parsed again. */
  known?: Map<string, StoredDiff>;
  /** If there is much to parse, leave `addSymbols` to the caller. */
  mayPutOff?: boolean;
}

export async function describeChanges(
  workspace: Workspace,
  changes: FileChange[],
  { known, mayPutOff }: DescribeOptions,
): Promise<Described[]> {
  let patchRoom = PATCH_PER_STRETCH;
  const described: Described[] = [];
  for (const { action, before, after, ...change } of changes) {
    const path = workspace.mapPath(change.path);
    const previousPath = change.previousPath && workspace.mapPath(change.previousPath);
    const stored = known?.get(path);
    const isKnown =
      stored &&
      !stored.symbolsDue &&
      stored.beforeId === before?.id &&
      stored.afterId === after?.id &&
      stored.previousPath === previousPath;
    if (isKnown) {
      patchRoom -= stored.patchLength;
      described.push({ diff: stored });
      continue;
    }

    // Many files take a while, and tool calls must not wait for the watcher.
    if (described.length % 64 === 63) await nextTurn();
    const [oldText, newText] = [before ? before.text : "", after ? after.text : ""];
    const isText = oldText !== undefined && newText !== undefined;
    const whole = isText ? patchBetween(oldText, newText) : { text: "", added: 0, removed: 0 };
    const patch = wholeLines(whole.text, Math.min(PATCH_PER_FILE, patchRoom));
    patchRoom -= patch.length;
    const binary = before?.binary ?? after?.binary;
    const tooLarge = isText || binary ? undefined : true;
    const parses = isText && oldText !== newText && languageOf(path) !== undefined;
    const diff = compact<StoredDiff>({
      path,
      action,
      previousPath,
      addedLines: whole.added,
      removedLines: whole.removed,
      binary,
      tooLarge,
      changes: (parses && stored?.changes) || [],
      symbolsDue: parses || undefined,
      truncated: patch.length < whole.text.length ? true : tooLarge,
      beforeId: before?.id,
      afterId: after?.id,
      patchLength: patch.length,
    });
    described.push({ diff, patch, texts: parses ? [oldText, newText] : undefined });
  }
  const toParse = described.reduce((sum, file) => sum + lengthToParse(file), 0);
  if (!mayPutOff || toParse <= PARSED_WHILE_WAITED_FOR) await addSymbols(described);
  return described;
}

/** Fills in the symbols of the files that are still to be parsed. */
export async function addSymbols(files: Described[]): Promise<void> {
  let room = PARSED_PER_LOOK;
  for (const file of files) {
    const { diff, texts } = file;
    if (!texts) continue;
    const length = lengthToParse(file);
    const fits = length <= Math.min(PARSED_PER_FILE, room);
    if (fits) room -= length;
    await nextTurn();
    const changes = fits ? await symbolChanges(diff.path, ...texts) : [];
    file.diff = compact({ ...diff, changes, symbolsDue: undefined });
    file.texts = undefined;
  }
}

function lengthToParse({ texts }: Described): number {
  return texts ? texts[0].length + texts[1].length : 0;
}

function wholeLines(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return text.slice(0, Math.max(0, text.lastIndexOf("\n", maxLength)));
}
