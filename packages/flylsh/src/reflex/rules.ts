// Every decision that can raise an alarm. The routes measure; only this file judges.
// A share runs from 0 to 1. Weights are the lexer's: a name is 30, an operator 10, a local 3.
// The numbers come from bench/quality/reflex.ts, run on its development repositories.
import { atLeast, atMost, between, decision } from "./decision.ts";

/** A stretch of code that repeats a lesson's failing side token for token. */
export interface CopySignals {
  weight: number;
  tokens: number;
  characters: number;
  keepsNames: boolean;
  /** The code that is checked is no more than this stretch. */
  isAllOfCode: boolean;
  isAllOfLesson: boolean;
  /** Someone taught just these statements, so they are the whole of the bug. */
  isAsTaught: boolean;
}

const verbatimLesson = { keepsNames: true, isAllOfCode: false, isAllOfLesson: true };

export const isCopy = decision<CopySignals>({
  "too long to be chance": { weight: atLeast(200) },
  "a fragment of the lesson": { keepsNames: true, isAllOfCode: true, characters: atLeast(14) },
  "all of a short lesson": { ...verbatimLesson, tokens: atLeast(24) },
  "all of a tiny one": { ...verbatimLesson, isAsTaught: true, characters: atLeast(8) },
});

/** How much of a lesson's features the code has. */
export interface FeatureSignals {
  /** The share found of the core: the statements that the fix changed. */
  coreShare: number;
  coreWeight: number;
  /** The share found of the context: the lines around the core. */
  contextShare: number;
  /** Of core and context together. */
  totalShare: number;
  totalWeight: number;
  /** Of what the fix took out, and of what it put in, each in the most robust tier that has any. */
  bugShare: number;
  fixShare: number;
  hasBugSide: boolean;
  /** Of what the fix took out, counting only the features that survive renaming. */
  bugShapeShare: number;
  bugShapeWeight: number;
  hasBugShape: boolean;
}

export interface PlaceSignals extends FeatureSignals {
  /** Of the real names of the core's locals. */
  nameShare: number;
  /** What weight of context would lie inside the code, found or not. */
  contextInView: number;
  onlyAdds: boolean;
}

const noContext = { contextInView: atMost(20) };
const withContext = { contextInView: atLeast(21), totalWeight: atLeast(250) };

export const isBugInPlace = decision<PlaceSignals>(
  { "the core without the fix": { coreShare: atLeast(0.75), fixShare: atMost(0.4) } },
  {
    "what the fix took out": { hasBugSide: true, bugShare: atLeast(0.7) },
    "or if nothing, nearly all around it": { hasBugSide: false, contextShare: atLeast(0.8) },
  },
  {
    "a fragment with the same names": {
      ...noContext,
      nameShare: atLeast(0.9),
      coreWeight: atLeast(60),
    },
    "a long fragment": { ...noContext, coreWeight: atLeast(250) },
    "the lines around a gap": { ...withContext, onlyAdds: true, contextShare: atLeast(0.7) },
    "the lines around a change": { ...withContext, onlyAdds: false, contextShare: atLeast(0.5) },
    "a change that needs no context": {
      ...withContext,
      onlyAdds: false,
      bugShapeWeight: atLeast(100),
      coreWeight: atLeast(250),
    },
  },
);

/** A failure with no fix is all core. */
export const isFailureInPlace = decision<{ share: number; weight: number }>({
  "most of it": { share: atLeast(0.6), weight: atLeast(100) },
});

/** A small piece of code as a whole, beside a lesson. */
export interface LikenessSignals extends FeatureSignals {
  toBug: number;
  toFix: number;
  /** `toBug` less `toFix`. */
  lead: number;
  /** Bug and fix differ in more than the order of statements and the names of locals. */
  shapesDiffer: boolean;
  /** Taught as a whole function. Lines cut from a file have siblings all over their project. */
  isSelfContained: boolean;
}

export const isLikeBug = decision<LikenessSignals>(
  { "not the fix": { shapesDiffer: true, lead: atLeast(-0.05), fixShare: atMost(0.2) } },
  {
    "nearly the same lines": {
      isSelfContained: false,
      toBug: atLeast(0.6),
      coreShare: atLeast(0.6),
      bugShare: atLeast(0.5),
    },
    "a function that lacks what the fix added": {
      isSelfContained: true,
      hasBugShape: false,
      toBug: atLeast(0.4),
      totalShare: atLeast(0.45),
    },
    "a function with some of the bug": {
      isSelfContained: true,
      toBug: atLeast(0.3),
      totalShare: atLeast(0.27),
      bugShapeShare: atLeast(0.15),
    },
    "a thorough rewrite that keeps little but the bug": {
      isSelfContained: true,
      toBug: atLeast(0.25),
      lead: atLeast(0.12),
      bugShapeShare: atLeast(0.2),
      bugShapeWeight: atLeast(60),
    },
  },
);

export const isLikeFix = decision<LikenessSignals & { hasFixSide: boolean }>(
  { "not the bug": { toFix: atLeast(0.5), lead: atMost(0), bugShare: atMost(0.3) } },
  { "what the fix put in": { fixShare: atLeast(0.7) }, "if anything": { hasFixSide: false } },
);

export const isLikeFailure = decision<{ toBug: number }>({
  "worth quoting": { toBug: atLeast(0.25) },
});

/** Code that is this much more like one lesson's fix than like another's bug is no alarm. */
export const FIX_OUTWEIGHS = 0.1;

/** From this similarity on, a match is the lesson's own code and not a look-alike. */
export const FAITHFUL = 0.8;

/** An edit beside a fix whose statements it changes. */
export interface UndoSignals {
  isOwnFile: boolean;
  /** The commit did not say that it fixes anything. */
  isInferred: boolean;
  /** How much of the fix's statements, as they read today, the edit removes. */
  removedShare: number;
  removedWeight: number;
  /** The share of the words around the fix that are also around this place. */
  neighbourShare: number;
  /** How much of the fix the edit reverses. */
  undoneShare: number;
  /** What that reversal is of the edit: of its part here, and of all of it. */
  explainedShare: number;
  explainedInAll: number;
  /** New words, in which the fix may live on. */
  foreignNearby: number;
  foreignInAll: number;
  /** The fix's marks of which the edit leaves as many, and those of which it writes none. */
  marksKept: number;
  marksGone: number;
  otherWordsGone: number;
  statementsWritten: number;
  /** Code that is deleted whole takes its bug with it. */
  deletesFunctionHere: boolean;
  removesFunction: boolean;
  /** The edit deletes a function that the fix began to call. */
  deletesItsHelper: boolean;
}

/** Two statements that share this much are one statement, edited since. */
export const SAME_STATEMENT = 0.6;

/** Asked first. As a detail of a larger change, a fix was mostly replaced, or is no longer needed. */
export const mayTakeFixOut = decision<Pick<UndoSignals, "explainedInAll" | "deletesItsHelper">>({
  "a fair part of the edit": { explainedInAll: atLeast(0.2) },
  "or the rest deletes what the fix called": { deletesItsHelper: true },
});

const plainUndo = {
  undoneShare: atLeast(0.7),
  explainedShare: atLeast(0.75),
  deletesFunctionHere: false,
};

export const isFixTakenOut = decision<UndoSignals>(
  {
    "in its file, among some of its neighbours": { isOwnFile: true, neighbourShare: atLeast(0.3) },
    "in its file, and too long to be chance": { isOwnFile: true, removedWeight: atLeast(100) },
    "moved, with its neighbours": { neighbourShare: atLeast(0.5), removedShare: atLeast(0.5) },
  },
  {
    "undone, and little else is done": {
      ...plainUndo,
      foreignInAll: atMost(0),
      otherWordsGone: atMost(1),
    },
    "a stated fix undone, with nothing in its place": {
      ...plainUndo,
      isInferred: false,
      foreignNearby: atMost(0),
    },
    "undone, with its helper": { ...plainUndo, deletesItsHelper: true, foreignNearby: atMost(0) },
    "undone in part, and nothing else is done": {
      undoneShare: atLeast(0.35),
      explainedInAll: atLeast(0.9),
      deletesFunctionHere: false,
    },
    "dropped by a rewrite that keeps the rest": {
      removedShare: atLeast(0.5),
      undoneShare: atLeast(0.7),
      marksKept: atMost(0),
      marksGone: atLeast(1),
      otherWordsGone: atMost(2),
      foreignInAll: atMost(2),
      statementsWritten: between(2, 20),
      removesFunction: false,
    },
  },
);

/**
 * An edit that makes code resemble a bug that was cut from a file. Such code has siblings all over
 * its project, and fixes get replaced by better ones, so here a mere resemblance is mostly wrong.
 */
export const isBugWrittenBack = decision<{
  similarity: number;
  isInferred: boolean;
  /** New words that the edit brings. */
  foreignInAll: number;
  onlyAdds: boolean;
}>({
  "the very bug": { similarity: atLeast(1), isInferred: false },
  "nearly, and little that is new": {
    similarity: atLeast(0.75),
    isInferred: false,
    foreignInAll: atMost(1),
  },
  "nearly, as new code": { similarity: atLeast(0.7), isInferred: false, onlyAdds: true },
  "an unstated repair, and nothing new": { isInferred: true, foreignInAll: atMost(0) },
});

/** A lesson whose commit never said "fix" warns only of its own code. */
export const MIN_INFERRED_SIMILARITY = 0.95;
