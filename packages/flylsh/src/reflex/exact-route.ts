// The exact route: is a lesson's bug at this place in the code? All weights are in tenths.
import { type Code, Tier } from "../code/features.ts";
import { CLOSE_BRACE, statementAt, type Tokens } from "../code/lexer.ts";
import { gather, TOLERANCE } from "./evidence.ts";
import { Header, type Pattern, Role, weightOf } from "./pattern.ts";
import { compareRuns, longestRun, MIN_RUN, type Run } from "./runs.ts";

export interface Sighting {
  /** Where the lesson's window starts in the code. */
  offset: number;
  similarity: number;
  /** The code is a fragment that the bug and the fix both contain. */
  isUnsure?: boolean;
}

/** A run of this weight is no accident. */
const TELLING_RUN = 200;
/** Nor is a fragment of this many characters that the lesson has verbatim, names and all. */
const TELLING_CHARS = 14;
const TAUGHT_CHARS = 8;
/** Nor are features of this weight. */
const TELLING_FEATURES = 250;

/** Whether the code near `guess` is the lesson's bug, and not its fix or a mere look-alike. */
export function exactMatch(pattern: Pattern, code: Code, guess: number): Sighting | undefined {
  const { tokens } = code;
  const bug = longestRun(pattern, "bug", tokens, guess - TOLERANCE, guess + TOLERANCE);
  const offset = bug?.offset ?? guess;
  const similarity = bug && isCopy(pattern, bug, tokens) ? 1 : likeness(pattern, code, offset);
  if (similarity === 0) return undefined;
  // Where the bug was that nothing followed, whatever follows may be a fix.
  const end = offset + pattern[Header.Length]!;
  const goesOn = end < tokens.length && tokens.text[end] !== CLOSE_BRACE;
  if (pattern[Header.Insertion] && pattern[Header.ChangeFrom] === pattern[Header.Length] && goesOn)
    return undefined;

  const sighting = { offset, similarity };
  const reach = TOLERANCE + Math.abs(pattern[Header.Growth]!);
  const fix = longestRun(pattern, "fix", tokens, offset - reach, offset + reach);
  if (!fix) return sighting;
  if (!bug) return fix.to - fix.from < Math.min(MIN_RUN, tokens.length - 1) ? sighting : undefined;
  const lead = compareRuns(bug, fix);
  // A fix at the very edge of the failing code leaves all of that code as it was.
  if (lead > 0 || (lead === 0 && bug.to - bug.from === pattern[Header.Length])) return sighting;
  return lead === 0 && similarity === 1 ? { ...sighting, isUnsure: true } : undefined;
}

function isCopy(pattern: Pattern, run: Run, tokens: Tokens): boolean {
  const onlyAdds = pattern[Header.ChangeFrom] === pattern[Header.ChangeTo];
  if (!run.isUnbroken || !(run.hasChange || onlyAdds)) return false;
  let weight = 0;
  let chars = 0;
  for (let at = run.from; at < run.to; at++) {
    weight += tokens.weight[at]!;
    if (tokens.weight[at]! > 0) chars += tokens.end[at]! - tokens.start[at]!;
  }
  if (weight >= TELLING_RUN) return true;
  if (run.renamed > 0) return false;
  const length = run.to - run.from;
  if (length >= Math.max(2, tokens.length - 1)) return chars >= TELLING_CHARS;
  if (length < pattern[Header.Length]!) return false;
  if (length >= 3 * MIN_RUN) return true;
  // Someone taught just these statements, so they are the whole of the bug.
  const startsStatement = (at: number) =>
    at === tokens.length || tokens.statements[statementAt(tokens, at)] === at;
  const isTaught = pattern[Header.SelfContained] === 1 && chars >= TAUGHT_CHARS;
  return isTaught && startsStatement(run.from) && startsStatement(run.to);
}

/** How much of the lesson's code is there, from 0 to 1; 0 unless that is enough for an alarm. */
function likeness(pattern: Pattern, code: Code, offset: number): number {
  const evidence = gather(pattern, code, offset);
  const bugOnly = evidence.of(Role.BugOnly);
  const core = evidence.of(Role.Core).plus(bugOnly);
  const context = evidence.of(Role.Context);
  const all = core.plus(context);
  const bugSide = evidence.contrast(Role.BugOnly);
  if (core.found < 0.75 * core.sought || (evidence.contrast(Role.FixOnly) ?? 0) > 0.4) return 0;
  if (bugSide === undefined ? context.ratio < 0.8 : bugSide < 0.7) return 0;

  // A missing statement shows only in its surroundings, so they must be there on both sides.
  const isInsertion = pattern[Header.Insertion] === 1;
  const seam = offset + pattern[Header.ChangeFrom]!;
  if (isInsertion && (seam <= 0 || seam >= code.tokens.length)) return 0;

  if (context.sought <= 20) {
    const naming = (role: number) => evidence.of(role, Tier.Naming, Tier.Naming);
    const names = naming(Role.Core).plus(naming(Role.BugOnly));
    const hasSameNames = names.found >= 0.9 * names.sought && core.found >= 60;
    return hasSameNames || core.found >= TELLING_FEATURES ? all.ratio : 0;
  }
  const onlyAdds = isInsertion || bugOnly.sought === 0;
  const needsNoContext = !onlyAdds && bugOnly.found >= 100 && core.found >= TELLING_FEATURES;
  const hasContext = context.ratio >= (onlyAdds ? 0.7 : 0.5);
  return all.found >= TELLING_FEATURES && (hasContext || needsNoContext) ? all.ratio : 0;
}

/** Whether most of a lone failure's code stands at `offset`. */
export function presence(pattern: Pattern, code: Code, offset: number): Sighting | undefined {
  let total = 0;
  for (let at = Header.Size; at < pattern[Header.FeaturesEnd]!; at += 2)
    total += weightOf(pattern[at + 1]!);
  const { found } = gather(pattern, code, offset).of(Role.Core);
  return found >= Math.max(0.6 * total, 100) ? { offset, similarity: found / total } : undefined;
}
