import type { Operation } from "../operation.ts";
import { type CentroidIndex, scoreText } from "./centroids.ts";

export interface Match {
  operation: Operation;
  /** From 0 to 1. It orders the matches of one search, and is no probability. */
  score: number;
  /** It shares little more wording with the task than others do, so it may well not fit. */
  weak: boolean;
}

const MATCHES = 5;
/** The kind's share of a score. It is scored apart from the query, which would drown it. */
const KIND_WEIGHT = 0.4;
/** The best single sentence's share of a query's score, so that background does not bury it. */
const SENTENCE_WEIGHT = 0.5;
/**
 * A match that leads its mode's mean score by less than this is weak. The mean is taken off because
 * common words raise every score, and the more so the longer the query.
 */
const WEAK_LEAD = 0.05;

export function scoreTask(index: CentroidIndex, query: string, kind?: string): Float64Array {
  const scores = scoreQuery(index, query);
  return kind ? blend(scores, scoreText(index, kind), KIND_WEIGHT) : scores;
}

function scoreQuery(index: CentroidIndex, query: string): Float64Array {
  const whole = scoreText(index, query);
  const sentences = query.trim().split(/(?<=[.?!])\s+/);
  if (sentences.length === 1) return whole;
  const best = new Float64Array(index.size);
  for (const sentence of sentences) {
    scoreText(index, sentence).forEach((score, at) => {
      best[at] = Math.max(best[at]!, score);
    });
  }
  return blend(whole, best, SENTENCE_WEIGHT);
}

function blend(scores: Float64Array, others: Float64Array, othersShare: number): Float64Array {
  return scores.map((score, at) => (1 - othersShare) * score + othersShare * others[at]!);
}

/** Scores by meaning, where there are any, count for half. */
export function toMatches(
  operations: readonly Operation[],
  byWording: Float64Array,
  byMeaning?: readonly number[],
): Match[] {
  const mean = byWording.reduce((sum, score) => sum + score, 0) / byWording.length;
  return operations.map((operation, at) => ({
    operation,
    score: Math.min(
      1,
      byMeaning ? (byWording[at]! + Math.max(0, byMeaning[at]!)) / 2 : byWording[at]!,
    ),
    weak: byWording[at]! - mean < WEAK_LEAD,
  }));
}

export function bestMatches(matches: Match[]): Match[] {
  return matches.sort((a, b) => b.score - a.score).slice(0, MATCHES);
}
