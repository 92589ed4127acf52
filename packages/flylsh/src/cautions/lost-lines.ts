// Which lines does a change take away? Those that it only moves, or whose locals it renames, stay.
import type { CodeToken } from "../code/tokens.ts";
import { KEYWORDS } from "../code/vocabulary.ts";
import { type CodeLine, compareLines, type LineChanges, surplusOf } from "../history/code-lines.ts";
import { around, definedBy, definitionsIn } from "../history/definitions.ts";

export interface LostLine extends CodeLine {
  /** The nearest line of the new file. */
  now: number;
  /** Its tokens, locals aside, of which the change removes more than it adds. */
  lost: CodeToken[];
}

export interface Loss extends LineChanges {
  lost: LostLine[];
}

/** For each of the files, in their order. Code may move from any of them to any other. */
export function lossesOf(files: readonly [CodeLine[], CodeLine[]][]): Loss[] {
  const changes = files.map(([before, after]) => compareLines(before, after));
  const removed = changes.flatMap((change) => change.removed);
  const unclaimed = new Set(changes.flatMap(({ added }) => added));
  const surplus = surplusOf(removed, [...unclaimed]);
  const kept = new Set<CodeLine>();
  // A line that comes back as it was has the first claim on its copy.
  for (const key of ["hash", "shape"] as const) {
    const copies = new Map<number, CodeLine[]>();
    for (const line of unclaimed) {
      if (!copies.has(line[key])) copies.set(line[key], []);
      copies.get(line[key])!.push(line);
    }
    for (const line of removed) {
      const copy = kept.has(line) ? undefined : copies.get(line[key])?.pop();
      if (copy && unclaimed.delete(copy)) kept.add(line);
    }
  }
  const lostOf = ({ tokens }: CodeLine) =>
    tokens.filter(({ hash, isLocal }) => !isLocal && surplus.has(hash));
  return changes.map((change) => ({
    ...change,
    lost: change.removed
      .filter((line) => !kept.has(line))
      .map((line) => ({ ...line, lost: lostOf(line) })),
  }));
}

/** How a line went, which tells a slip from a decision. */
export interface Circumstances {
  /** It was a constant, a field or the like, and no step of a function. */
  isDeclaration: boolean;
  /** The code near it grew: the change builds something, and does not just tidy. */
  isAmidGrowth: boolean;
  /** A longer form of it stands in its place, with a new name or literal. */
  isExtended: boolean;
}

const NEAR_LINES = 20;
const GROWTH = { tokens: 1.3, lines: 3 };
/** A function whose name has gone, with this much of its body, was removed on purpose. */
const MOST_OF_BODY = 0.7;

/** The lines that may hold a fix: no head of a definition, reworded message or removed function. */
export function worthAsking(
  loss: Loss,
  old: { text: string; lines: readonly CodeLine[] },
  newText: string,
): (LostLine & Circumstances)[] {
  const lines = loss.lost.filter(({ lost }) => !lost.every(isSentence));
  if (lines.length === 0) return [];
  const texts = old.text.split("\n");
  const definitions = definitionsIn(old.text);
  const names = new Set(definitionsIn(newText).map(({ name }) => name));
  const removed = definitions.filter(({ name, isFunction, from, to }) => {
    if (!isFunction || names.has(name)) return false;
    const inBody = (some: readonly CodeLine[]) =>
      some.filter(({ number }) => from < number && number <= to).length;
    return inBody(loss.lost) > MOST_OF_BODY * inBody(old.lines);
  });
  const fresh = surplusOf(loss.added, loss.removed);
  return lines.flatMap((line) => {
    const text = texts[line.number - 1]!;
    if (isHead(text) || around(removed, line.number).length > 0) return [];
    const outer = around(definitions, line.number);
    const came = loss.added.filter(({ number }) => Math.abs(number - line.now) <= NEAR_LINES);
    const went = loss.removed.filter(({ now }) => Math.abs(now - line.now) <= NEAR_LINES);
    return {
      ...line,
      isDeclaration: outer.length > 0 ? !outer.some((one) => one.isFunction) : /^\S/.test(text),
      isAmidGrowth:
        came.length - went.length >= GROWTH.lines && sizeOf(came) > GROWTH.tokens * sizeOf(went),
      isExtended: came.some((other) => isExtensionOf(line, other, fresh)),
    };
  });
}

const isSentence = ({ isString, text }: CodeToken) => isString && /\w \w+ \w/.test(text);

/** A function of one line is more than its head. */
const isHead = (text: string) =>
  definedBy(text) !== undefined && !/(?:=>|\{) *[^\s/{].*[^\s{(,:]\s*$/.test(text);

const sizeOf = (lines: CodeLine[]) => lines.reduce((sum, { tokens }) => sum + tokens.length, 0);

function isExtensionOf(line: CodeLine, other: CodeLine, fresh: Map<number, number>): boolean {
  const had = new Set(line.tokens.map(({ hash }) => hash));
  const others = other.tokens.filter(({ hash }) => !had.has(hash));
  const shared = other.tokens.length - others.length;
  const lengthOf = ({ tokens }: CodeLine) => tokens.map(({ text }) => text).join("").length;
  const isNew = ({ text, hash }: CodeToken) =>
    fresh.has(hash) && /\w/.test(text) && !KEYWORDS.has(hash);
  return (
    2 * shared >= Math.max(line.tokens.length, other.tokens.length) &&
    lengthOf(other) > lengthOf(line) &&
    others.some(isNew)
  );
}
