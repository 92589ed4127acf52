import { withLineFeeds } from "../code/lines.ts";
import { codeLines, compareLines } from "../history/code-lines.ts";
import { type BaseOptions, textsOf } from "../history/repository.ts";
import { type Described, describe } from "./small-changes.ts";
import { writersOf } from "./writers.ts";

export interface StandingFix extends Described {
  /** Its lines in the text that was given, counted from 1. */
  lines: number[];
  /** When it was committed, as an ISO date and time. */
  date: string;
}

export interface WhyOptions extends BaseOptions {
  /** The first and last line to ask about. Default: the whole file. */
  from?: number | undefined;
  to?: number | undefined;
}

/** The small changes that live in a file's lines, from top to bottom. `text` is the file as it is now. */
export async function fixesIn(
  root: string,
  { path, text }: { path: string; text: string },
  { base = "HEAD", signal, from = 1, to = Number.POSITIVE_INFINITY }: WhyOptions = {},
): Promise<StandingFix[]> {
  const repository = { root, base, signal };
  const [committed] = await textsOf(repository, [`${base}:${path}`]);
  const [old, now] = [codeLines(committed!, path), codeLines(withLineFeeds(text), path)];
  const { removed, added } = compareLines(old, now);
  const [gone, come] = [new Set(removed.map(({ number }) => number)), new Set(added)];
  const kept = now.filter((line) => !come.has(line));
  const lines = old
    .filter(({ number }) => !gone.has(number))
    .map((line, at) => ({
      ...line,
      now: kept[at]!.number,
      asked: line.tokens.filter(({ isLocal }) => !isLocal),
      looksBehind: true,
    }))
    .filter((line) => from <= line.now && line.now <= to);

  const fixes: StandingFix[] = [];
  for (const [change, written] of await writersOf(repository, path, lines)) {
    const date = new Date(change.at).toISOString();
    const numbers = written.map(({ line }) => line.now);
    fixes.push({ lines: numbers, date, ...(await describe(repository, change)) });
  }
  return fixes.sort((a, b) => a.lines[0]! - b.lines[0]!);
}
