// A caution says which earlier change wrote the lines that an edit removes, and names its test.
// It does not judge whether a bug is back, so it is never an alarm.
import { withLineFeeds } from "../code/lines.ts";
import { isCodePath, isMachineMade } from "../code/source-files.ts";
import { type CodeLine, codeLines, surplusOf } from "../history/code-lines.ts";
import {
  type BaseOptions,
  type FileEdit,
  type Repository,
  textsOf,
} from "../history/repository.ts";
import { LIMITS } from "../limits.ts";
import { atLeast, decision } from "../reflex/decision.ts";
import {
  type Circumstances,
  type Loss,
  type LostLine,
  lossesOf,
  worthAsking,
} from "./lost-lines.ts";
import { type Described, describe, isOwnSource, type SmallChange } from "./small-changes.ts";
import { type Written, writersOf } from "./writers.ts";

export interface Caution extends Described {
  path: string;
  /** Where the lines were, in the file after the edit. */
  line: number;
}

export interface CautionOptions extends BaseOptions {
  /** After this long, it gives what it has found. Default: no limit. */
  deadlineMs?: number | undefined;
  /** Asks about this commit alone, and gives it while any of its lines is gone. */
  only?: string | undefined;
  /** Hears that the deadline cut the work short. */
  onLate?(): void;
  /** Leaves a commit out, so that another can take its place. */
  skip?(caution: Pick<Caution, "path" | "line" | "commit">): boolean | Promise<boolean>;
}

interface Signals {
  /** Of the change's lines that stood in the file: those that a tidying took out of a function. */
  tidiedAway: number;
  /** Of all the lines that it added: those that are gone, and not extended. */
  removed: number;
  /** It says that it fixes something, or has a test. */
  isVouchedFor: boolean;
}

const deservesCaution = decision<Signals>({
  "a rewrite drops a part of it": { tidiedAway: atLeast(0.2) },
  "any edit removes most of a repair": { removed: atLeast(0.75), isVouchedFor: true },
});

/** A line is gone when this share of the tokens that the change brought to it are. */
const GONE_MARKS = 0.5;
const MAX_PER_FILE = 2;
const FILES_AT_ONCE = 4;
/** Of the deadline. The rest is for reading the commits that blame has found by then. */
const BLAME_SHARE = 0.7;

interface ReadFile extends FileEdit {
  /** At the base. */
  old: { text: string; lines: CodeLine[] };
  /** From the base to after the edit, and from the base to before it. */
  loss: Loss;
  earlierLoss: Loss;
}

/**
 * The cautions that the edits raise. Each file is compared with the base, so a fix that goes in
 * several steps is noticed, but only by an edit that takes one of those steps. Also pass the files
 * that code may have moved to, even with `before` equal to `after`.
 */
export async function findCautions(
  root: string,
  edits: readonly FileEdit[],
  { base = "HEAD", signal: given, deadlineMs, onLate, only, skip }: CautionOptions = {},
): Promise<Caution[]> {
  const timeout = (share: number) =>
    deadlineMs === undefined ? undefined : AbortSignal.timeout(Math.ceil(deadlineMs * share));
  const [deadline, until] = [timeout(1), timeout(BLAME_SHARE)];
  const signal = AbortSignal.any([given ?? [], deadline ?? []].flat());
  const repository = { root, base, signal };
  const cautions: Caution[] = [];
  try {
    const waiting = await readFiles(repository, edits);
    const work = async () => {
      for (let file = waiting.shift(); file && !until?.aborted; file = waiting.shift())
        cautions.push(...(await cautionsIn(repository, file, { until, only, skip })));
    };
    await Promise.all(Array.from({ length: FILES_AT_ONCE }, work));
  } catch (error) {
    if (!deadline?.aborted) throw error;
  }
  if (until?.aborted || deadline?.aborted) onLate?.();
  return cautions.sort((a, b) => a.path.localeCompare(b.path));
}

/** Those that lose something. Most edits lose nothing, and need no git. */
async function readFiles(repository: Repository, all: readonly FileEdit[]): Promise<ReadFile[]> {
  const edits = all
    .filter(({ path, before, after }) => {
      const isSmall = Math.max(before.length, after.length) <= LIMITS.file;
      return isCodePath(path) && isSmall && !isMachineMade(after);
    })
    .map((edit) => ({
      ...edit,
      before: withLineFeeds(edit.before),
      after: withLineFeeds(edit.after),
    }));
  const known = new Map<string, CodeLine[]>();
  const linesOf = (text: string, path: string) =>
    known.get(text) ?? known.set(text, codeLines(text, path)).get(text)!;
  const lossesBetween = (from: string[], to: string[]) =>
    lossesOf(edits.map(({ path }, at) => [linesOf(from[at]!, path), linesOf(to[at]!, path)]));
  const [befores, afters] = [edits.map(({ before }) => before), edits.map(({ after }) => after)];

  const own = lossesBetween(befores, afters);
  // Whoever deletes a whole file means to.
  const loses = edits.map(
    ({ path, after }, at) =>
      isOwnSource(path) && after !== "" && own[at]!.lost.some(({ lost }) => lost.length > 0),
  );
  if (!loses.includes(true)) return [];
  const names = edits.map(({ path, previousPath = path }) => `${repository.base}:${previousPath}`);
  const olds = await textsOf(repository, names);
  const losses = olds.every((text, at) => text === befores[at]) ? own : lossesBetween(olds, afters);
  const earlier = lossesBetween(olds, befores);
  return edits.flatMap((edit, at) => {
    const old = { text: olds[at]!, lines: linesOf(olds[at]!, edit.path) };
    return loses[at] ? { ...edit, old, loss: losses[at]!, earlierLoss: earlier[at]! } : [];
  });
}

async function cautionsIn(
  repository: Repository,
  { path, previousPath = path, after, old, loss, earlierLoss }: ReadFile,
  { until, only, skip }: Pick<CautionOptions, "only" | "skip"> & { until: AbortSignal | undefined },
): Promise<Caution[]> {
  const lines = worthAsking(loss, old, after).map((line) => ({
    ...line,
    asked: line.lost,
    looksBehind: only !== undefined || isTidied(line),
  }));
  const lostEarlier = new Map(earlierLoss.lost.map(({ number, lost }) => [number, lost]));
  const isThisEdits = ({ line, marks }: Written<LostLine>) =>
    [...marks].some((mark) => !lostEarlier.get(line.number)?.some(({ hash }) => hash === mark));
  const shapes = new Set(old.lines.map(({ shape }) => shape));
  const uses = surplusOf(old.lines, []);

  const found: { change: SmallChange; line: number; rank: number }[] = [];
  for (const [change, written] of await writersOf(repository, previousPath, lines, until)) {
    const gone = written.filter((one) => isGone(one, uses));
    const standing = [...change.written.values()].filter(({ shape }) => shapes.has(shape));
    const signals = {
      tidiedAway: gone.filter(({ line }) => isTidied(line)).length / Math.max(1, standing.length),
      removed: gone.filter(({ line }) => !line.isExtended).length / change.added,
      isVouchedFor: change.claim === "fix" || change.hasTest,
    };
    const line = gone.find(isThisEdits)?.line.now;
    if (line === undefined || !(only ? change.id === only : deservesCaution(signals))) continue;
    if (await skip?.({ path, line, commit: change.id })) continue;
    found.push({ change, line, rank: rankOf(change, gone.length) });
  }
  const best = found.sort((a, b) => b.rank - a.rank || b.change.at - a.change.at);
  return Promise.all(
    best
      .slice(0, MAX_PER_FILE)
      .map(async ({ change, line }) => ({ path, line, ...(await describe(repository, change)) })),
  );
}

/** Merging two branches loses an `if` and a `return`. What only this line said then still stands. */
function isGone({ marks, allMarks }: Written<LostLine>, uses: Map<number, number>): boolean {
  const own = [...allMarks].filter((mark) => uses.get(mark) === 1);
  const stillStands = own.length > 0 && !own.some((mark) => marks.has(mark));
  return marks.size >= GONE_MARKS * allMarks.size && !stillStands;
}

const isTidied = (line: Circumstances) => !line.isDeclaration && !line.isAmidGrowth;

/** The change that is most wholly gone comes first, and one that is plainly a fix has a head start. */
function rankOf({ added, claim, hasTest }: SmallChange, gone: number): number {
  return gone / added + (claim === "fix" ? 0.5 : 0) + (hasTest ? 0.3 : 0);
}
