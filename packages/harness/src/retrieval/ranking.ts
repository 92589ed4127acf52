import type { Operation } from "../operation.ts";
import { type CentroidIndex, scoreText } from "./centroids.ts";

export interface Match {
  operation: Operation;
  /** From 0 to 1. It orders the matches of one search, and is no probability. */
  score: number;
  /** The task has so little wording in common with the operation that it may well not fit. */
  weak: boolean;
}

const MATCHES = 5;
/** The kind's share of a score. It is scored apart from the query, which would drown it. */
const KIND_WEIGHT = 0.4;
/** Most queries on unrelated subjects score under this, and most that find the right one, over. */
const WEAK_BELOW = 0.055;

export function scoreTask(index: CentroidIndex, query: string, kind?: string): Float64Array {
  const scores = scoreText(index, query);
  if (!kind) return scores;
  const byKind = scoreText(index, kind);
  return scores.map((score, at) => (1 - KIND_WEIGHT) * score + KIND_WEIGHT * byKind[at]!);
}

/** Scores by meaning, where there are any, count for half. */
export function toMatches(
  operations: readonly Operation[],
  byWording: Float64Array,
  byMeaning?: readonly number[],
): Match[] {
  return operations.map((operation, at) => ({
    operation,
    score: byMeaning ? (byWording[at]! + Math.max(0, byMeaning[at]!)) / 2 : byWording[at]!,
    weak: byWording[at]! < WEAK_BELOW,
  }));
}

export function bestMatches(matches: Match[]): Match[] {
  return matches.sort((a, b) => b.score - a.score).slice(0, MATCHES);
}
