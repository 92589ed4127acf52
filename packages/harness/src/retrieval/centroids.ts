import type { Operation } from "../operation.ts";
import { type Counts, extractFeatures } from "./features.ts";
import {
  addPostings,
  findPostings,
  type PostingList,
  type PostingTable,
  packPostings,
} from "./postings.ts";

/**
 * One TF-IDF centroid per operation, in each of the two views of `features.ts`. A text's score is
 * the mean of its two cosines with them. The index is plain JSON.
 */
export interface CentroidIndex {
  size: number;
  words: PostingTable;
  letters: PostingTable;
}

const VIEWS = ["words", "letters"] as const;

/** The texts whose centroid stands for an operation. Its prose has words that no example has. */
export function describingTexts(operation: Operation): string[] {
  const { title, method, failure, when, kinds, examples, steps } = operation;
  const { topology, ...prose } = operation.sections;
  return [
    `${title}. ${method}`,
    failure,
    when,
    ...kinds,
    ...examples,
    ...steps,
    ...Object.values(prose),
  ];
}

export function buildIndex(operations: readonly Operation[]): CentroidIndex {
  const features = operations.map((operation) => describingTexts(operation).map(extractFeatures));
  const table = (view: (typeof VIEWS)[number]) =>
    packPostings(centroidPostings(features.map((texts) => texts.map((text) => text[view]))));
  return { size: operations.length, words: table("words"), letters: table("letters") };
}

/** How close a text is to each operation, from 0 to 1, in the order in which they were indexed. */
export function scoreText(index: CentroidIndex, text: string): Float64Array {
  const features = extractFeatures(text);
  const scores = new Float64Array(index.size);
  for (const view of VIEWS) {
    // Features that no operation has still lengthen the vector, so a text on another subject
    // scores low everywhere instead of high on the few words that it shares.
    const ranges = [...features[view].keys()].map((feature) => findPostings(index[view], feature));
    const weights = [...features[view].values()].map((count, at) =>
      tfIdf(count, ranges[at]!.end - ranges[at]!.start, index.size),
    );
    const scale = 1 / lengthOf(weights) / VIEWS.length;
    for (const [at, range] of ranges.entries())
      addPostings(index[view], range, weights[at]! * scale, scores);
  }
  return scores;
}

function tfIdf(count: number, operationsWithIt: number, operations: number): number {
  return (1 + Math.log(count)) * Math.log((operations + 1) / (operationsWithIt + 0.5));
}

/** One feature, while an index is being built. */
interface Term extends PostingList {
  operationsWithIt: number;
  lastSeenIn: number;
  /** Its part of the centroid that is being summed. */
  sum: number;
}

/**
 * An operation's centroid is the normalised sum of its texts' unit vectors. Each feature is looked
 * up once per text, and the sums are kept on the features, since this runs in a user's process
 * when they add operations of their own.
 */
function centroidPostings(operations: Counts[][]): Map<number, PostingList> {
  const vocabulary = new Map<number, Term>();
  const termOf = (feature: number, operation: number): Term => {
    let term = vocabulary.get(feature);
    if (!term) {
      term = { operations: [], weights: [], operationsWithIt: 0, lastSeenIn: -1, sum: 0 };
      vocabulary.set(feature, term);
    }
    if (term.lastSeenIn !== operation) term.operationsWithIt++;
    term.lastSeenIn = operation;
    return term;
  };
  const termsByOperation = operations.map((texts, operation) =>
    texts.map((counts) => ({
      terms: [...counts.keys()].map((feature) => termOf(feature, operation)),
      counts: [...counts.values()],
    })),
  );

  for (const [operation, texts] of termsByOperation.entries()) {
    const used: Term[] = [];
    for (const { terms, counts } of texts) {
      const weights = terms.map((term, at) =>
        tfIdf(counts[at]!, term.operationsWithIt, operations.length),
      );
      const length = lengthOf(weights);
      terms.forEach((term, at) => {
        if (term.sum === 0) used.push(term);
        term.sum += weights[at]! / length;
      });
    }
    const length = lengthOf(used.map((term) => term.sum));
    for (const term of used) {
      term.operations.push(operation);
      term.weights.push(term.sum / length);
      term.sum = 0;
    }
  }
  return vocabulary;
}

function lengthOf(vector: number[]): number {
  return Math.sqrt(vector.reduce((sum, weight) => sum + weight * weight, 0));
}
