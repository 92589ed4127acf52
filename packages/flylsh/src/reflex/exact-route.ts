// The exact route: is a lesson's bug at this place in the code?
import { type Code, Tier } from "../code/features.ts";
import { CLOSE_BRACE, statementAt, type Tokens } from "../code/lexer.ts";
import { gather, ratio, TOLERANCE } from "./evidence.ts";
import { type Pattern, Role } from "./pattern.ts";
import { type CopySignals, isBugInPlace, isCopy, isFailureInPlace } from "./rules.ts";
import { compareRuns, longestRun, MIN_RUN, type Run } from "./runs.ts";

export interface Occurrence {
  /** Where the lesson's window starts in the code. */
  offset: number;
  similarity: number;
  /** The code is a fragment that the bug and the fix both contain. */
  isUnsure?: boolean;
}

/** Whether the code near `guess` is the lesson's bug, and not its fix or a mere look-alike. */
export function exactMatch(pattern: Pattern, code: Code, guess: number): Occurrence | undefined {
  const { tokens } = code;
  const { length, changeFrom, changeTo } = pattern;
  const bug = longestRun(pattern, "bug", tokens, guess - TOLERANCE, guess + TOLERANCE);
  const offset = bug?.offset ?? guess;
  const showsBug = bug?.isUnbroken && (bug.hasChange || changeFrom === changeTo);
  const similarity =
    showsBug && isCopy(copySignals(pattern, bug, tokens)) ? 1 : likeness(pattern, code, offset);
  if (similarity === 0) return undefined;
  // Where the bug was that nothing followed, whatever follows may be a fix.
  const end = offset + length;
  const goesOn = end < tokens.length && tokens.text[end] !== CLOSE_BRACE;
  if (pattern.isInsertion && changeFrom === length && goesOn) return undefined;

  const occurrence = { offset, similarity };
  const reach = TOLERANCE + Math.abs(pattern.growth);
  const fix = longestRun(pattern, "fix", tokens, offset - reach, offset + reach);
  if (!fix) return occurrence;
  if (!bug)
    return fix.to - fix.from < Math.min(MIN_RUN, tokens.length - 1) ? occurrence : undefined;
  const lead = compareRuns(bug, fix);
  // A fix at the very edge of the failing code leaves all of that code as it was.
  if (lead > 0 || (lead === 0 && bug.to - bug.from === length)) return occurrence;
  return lead === 0 && similarity === 1 ? { ...occurrence, isUnsure: true } : undefined;
}

function copySignals(pattern: Pattern, { from, to, renamed }: Run, tokens: Tokens): CopySignals {
  let weight = 0;
  let characters = 0;
  for (let at = from; at < to; at++) {
    weight += tokens.weight[at]!;
    if (tokens.weight[at]! > 0) characters += tokens.end[at]! - tokens.start[at]!;
  }
  const startsStatement = (at: number) =>
    at === tokens.length || tokens.statements[statementAt(tokens, at)] === at;
  return {
    weight,
    characters,
    tokens: to - from,
    keepsNames: renamed === 0,
    isAllOfCode: to - from > 1 && to - from >= tokens.length - 1,
    isAllOfLesson: to - from >= pattern.length,
    isAsTaught: pattern.isSelfContained && startsStatement(from) && startsStatement(to),
  };
}

/** How much of the lesson's code is there, from 0 to 1; 0 unless that is enough for an alarm. */
function likeness(pattern: Pattern, code: Code, offset: number): number {
  // A missing statement shows only in its surroundings, so they must be there on both sides.
  const seam = offset + pattern.changeFrom;
  if (pattern.isInsertion && (seam <= 0 || seam >= code.tokens.length)) return 0;

  const evidence = gather(pattern, code, offset);
  const found = evidence.signals();
  const signals = Object.assign(found, {
    nameShare: ratio(evidence.of([Role.Core, Role.BugOnly], Tier.Naming, Tier.Naming), 1),
    contextInView: evidence.of([Role.Context]).sought,
    onlyAdds: pattern.isInsertion || !found.hasBugShape,
  });
  return isBugInPlace(signals) ? signals.totalShare : 0;
}

/** Whether most of a lone failure's code stands at `offset`. */
export function presence(pattern: Pattern, code: Code, offset: number): Occurrence | undefined {
  const total = pattern.features.reduce((sum, { weight }) => sum + weight, 0);
  const weight = gather(pattern, code, offset).of([Role.Core]).found;
  const share = weight / total;
  return isFailureInPlace({ share, weight }) ? { offset, similarity: share } : undefined;
}
