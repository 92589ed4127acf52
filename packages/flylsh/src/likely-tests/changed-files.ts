// What a change touches in each file: the lines to blame, and the names that a test would use.
import { KEYWORDS } from "../code/vocabulary.ts";
import { type CodeLine, codeLines, compareLines } from "../history/code-lines.ts";
import { around, definitionsIn } from "../history/definitions.ts";
import type { FileEdit } from "../history/repository.ts";

export interface ChangedFile {
  path: string;
  /** Where its history is. A new file has none. */
  oldPath: string | undefined;
  /** Lines of code removed and added. */
  size: number;
  /** Of the old text: the changed lines, their neighbours, and their functions. */
  nearLines: number[];
  /** The functions and types that the changed lines are in, and the file's own name. */
  definitions: string[];
  /** The names and short strings in the changed lines. */
  words: string[];
}

const NEIGHBOURS = 3;
/** A longer function is about too many things. */
const MAX_FUNCTION_LINES = 120;
const MAX_NAMES = 12;
const MAX_WORDS = 30;
const WORD = /^["'`]?([A-Za-z_$][\w$-]{3,60})["'`]?$/;

export function readEdit({ path, previousPath = path, before, after }: FileEdit): ChangedFile {
  const [old, now] = [codeLines(before, path), codeLines(after, path)];
  const { removed, added } = compareLines(old, now);
  const [oldDefinitions, newDefinitions] = [definitionsIn(before), definitionsIn(after)];
  // Seen backwards, an added line is a removed one, and knows its place in the old text.
  const places = [
    ...removed.map(({ number }) => number),
    ...compareLines(now, old).removed.map((line) => line.now),
  ];
  const isNear = new Uint8Array(before.split("\n").length + 1);
  for (const line of new Set(places)) {
    isNear.fill(1, Math.max(0, line - NEIGHBOURS), line + NEIGHBOURS + 1);
    const inner = around(oldDefinitions, line).findLast(({ isFunction }) => isFunction);
    if (inner && inner.to - inner.from < MAX_FUNCTION_LINES)
      isNear.fill(1, inner.from, inner.to + 1);
  }
  const definitions = [
    ...removed.flatMap(({ number }) => around(oldDefinitions, number)),
    ...added.flatMap(({ number }) => around(newDefinitions, number)),
  ];
  return {
    path,
    oldPath: before === "" ? undefined : previousPath,
    size: removed.length + added.length,
    nearLines: old.map(({ number }) => number).filter((line) => isNear[line]),
    definitions: [...new Set([moduleName(path), ...definitions.map(({ name }) => name)])].slice(
      0,
      MAX_NAMES,
    ),
    words: [...new Set([...added, ...removed].flatMap(wordsOf))].slice(0, MAX_WORDS),
  };
}

/** What an import would call it. */
function moduleName(path: string): string {
  return path.replace(/(?:\/(?:index|mod|__init__))?\.\w+$/, "").replace(/.*\//, "");
}

function wordsOf({ tokens }: CodeLine): string[] {
  return tokens.flatMap(({ text, hash }) =>
    KEYWORDS.has(hash) ? [] : (WORD.exec(text)?.[1] ?? []),
  );
}
