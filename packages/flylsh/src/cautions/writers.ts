// Which small changes wrote these lines? Blame names the last commit to touch a line, which is often
// a formatter or a move, so a second blame looks behind it.
import type { CodeToken } from "../code/tokens.ts";
import type { CodeLine } from "../history/code-lines.ts";
import { blame, type Origin, type Repository } from "../history/repository.ts";
import { type SmallChange, smallChangesAmong } from "./small-changes.ts";

export interface AskedLine extends CodeLine {
  /** The tokens whose origin is wanted. */
  asked: CodeToken[];
  /** Whether it is worth the second blame. */
  looksBehind: boolean;
}

export interface Written<Line> {
  line: Line;
  /** The asked tokens that the change brought to it, and all that it brought. */
  marks: Set<number>;
  allMarks: Set<number>;
}

/** Of a line's tokens, which an earlier version must have to be the same line. */
const LEAST_LIKENESS = 0.5;
/** A change that says nothing of itself, and has no test, is taken for a repair up to this size. */
const FEW_LINES = 6;

/** Whether a change may well have repaired something. A feature's lines are rewritten all the time. */
function mayRepair({ claim, hasTest, added }: SmallChange, isBehind: boolean): boolean {
  if (claim === "adds") return !isBehind && added <= FEW_LINES / 2;
  return !isBehind || claim === "fix" || hasTest || added <= FEW_LINES;
}

/** `until` ends the blames early. They go from new to old, so what they have found by then holds. */
export async function writersOf<Line extends AskedLine>(
  repository: Repository,
  path: string,
  lines: readonly Line[],
  until?: AbortSignal,
): Promise<Map<SmallChange, Written<Line>[]>> {
  const writers = new Map<SmallChange, Written<Line>[]>();
  const explained = new Set<Line>();
  const ask = async (some: readonly Line[], ignore: string[]): Promise<string[]> => {
    const numbers = some.map(({ number }) => number);
    const origins = await blame(repository, path, numbers, { ignore, until });
    const commits = commitsOf(origins).filter((id) => !ignore.includes(id));
    const changes = await smallChangesAmong(repository, commits);
    for (const line of some) {
      const origin = origins.get(line.number);
      const change = origin && changes.get(origin.commit);
      const then = change?.written.get(`${origin!.path}:${origin!.line}`);
      if (!change || !then || likeness(line, then) < LEAST_LIKENESS) continue;
      const asked = line.asked.map(({ hash }) => hash);
      const marks = new Set(asked.filter((hash) => then.marks.has(hash)));
      if (asked.every((hash) => marks.has(hash))) explained.add(line);
      if (marks.size === 0 || !mayRepair(change, ignore.length > 0)) continue;
      const written = { line, marks, allMarks: then.marks };
      writers.set(change, [...(writers.get(change) ?? []), written]);
    }
    return commits;
  };
  const latest = await ask(lines, []);
  const open = lines.filter((line) => line.looksBehind && !explained.has(line));
  if (latest.length > 0) await ask(open, latest);
  return writers;
}

function commitsOf(origins: Map<number, Origin>): string[] {
  return [...new Set(Array.from(origins.values(), ({ commit }) => commit))];
}

function likeness({ tokens }: CodeLine, earlier: CodeLine): number {
  const had = new Set(earlier.tokens.map(({ hash }) => hash));
  return tokens.filter(({ hash }) => had.has(hash)).length / tokens.length;
}
