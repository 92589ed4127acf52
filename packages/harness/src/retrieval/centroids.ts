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
 * a weighted mean of its two dot products with them. The index is plain JSON.
 */
export interface CentroidIndex {
  size: number;
  /** How many texts the centroids were made from. */
  texts: number;
  words: PostingTable;
  letters: PostingTable;
}

const VIEWS = ["words", "letters"] as const;
const VIEW_WEIGHTS = { words: 0.65, letters: 0.35 };
/**
 * How far a centroid is scaled by its own length, and not by its mode's mean length. At 1, as in a
 * plain cosine, a narrow operation with few words beats a broad one on the words that they share.
 */
const OWN_LENGTH_SHARE = 0.25;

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
  const features = operations.map((operation) =>
    [...describingTexts(operation), ...operation.cues].map(extractFeatures),
  );
  const texts = features.reduce((sum, own) => sum + own.length, 0);
  const table = (view: (typeof VIEWS)[number]) =>
    packPostings(
      centroidPostings(
        features.map((own) => own.map((text) => text[view])),
        texts,
      ),
    );
  return { size: operations.length, texts, words: table("words"), letters: table("letters") };
}

/** How close a text is to each operation, from 0 to about 1, in the order in which they were indexed. */
export function scoreText(index: CentroidIndex, text: string): Float64Array {
  const features = extractFeatures(text);
  const scores = new Float64Array(index.size);
  for (const view of VIEWS) {
    // Features that no operation has still lengthen the vector, so a text on another subject
    // scores low everywhere instead of high on the few words that it shares.
    const ranges = [...features[view].keys()].map((feature) => findPostings(index[view], feature));
    const weights = [...features[view].values()].map((count, at) =>
      tfIdf(count, ranges[at]!.textsWithIt, index.texts),
    );
    const scale = VIEW_WEIGHTS[view] / lengthOf(weights);
    for (const [at, range] of ranges.entries())
      addPostings(index[view], range, weights[at]! * scale, scores);
  }
  return scores;
}

/** Rarity is counted over texts. Over operations, with so many words each, little would be rare. */
function tfIdf(count: number, textsWithIt: number, texts: number): number {
  return (1 + Math.log(count)) * Math.log((texts + 2) / (textsWithIt + 1));
}

/** One feature, while an index is being built. */
interface Term extends PostingList {
  /** Its part of the centroid that is being summed. */
  sum: number;
}

/**
 * An operation's centroid is the sum of its texts' unit vectors, with the square root taken of each
 * part, and scaled. The root keeps a few much-repeated words from drowning the rest.
 *
 * Each feature is looked up once per text, and the sums are kept on the features, since this runs
 * in a user's process when they add operations of their own.
 */
function centroidPostings(operations: Counts[][], textCount: number): Map<number, PostingList> {
  const vocabulary = new Map<number, Term>();
  const countTerm = (feature: number): Term => {
    let term = vocabulary.get(feature);
    if (!term) {
      term = { textsWithIt: 0, operations: [], weights: [], sum: 0 };
      vocabulary.set(feature, term);
    }
    term.textsWithIt++;
    return term;
  };
  const termsByOperation = operations.map((texts) =>
    texts.map((counts) => ({
      terms: [...counts.keys()].map(countTerm),
      counts: [...counts.values()],
    })),
  );

  const centroids = termsByOperation.map((texts) => {
    const used: Term[] = [];
    for (const { terms, counts } of texts) {
      const weights = terms.map((term, at) => tfIdf(counts[at]!, term.textsWithIt, textCount));
      const length = lengthOf(weights);
      terms.forEach((term, at) => {
        if (term.sum === 0) used.push(term);
        term.sum += weights[at]! / length;
      });
    }
    const roots = used.map((term) => Math.sqrt(term.sum));
    for (const term of used) term.sum = 0;
    return { used, roots, length: lengthOf(roots) };
  });

  const meanLength = centroids.reduce((sum, { length }) => sum + length, 0) / centroids.length;
  for (const [operation, { used, roots, length }] of centroids.entries()) {
    const scale = length ** OWN_LENGTH_SHARE * meanLength ** (1 - OWN_LENGTH_SHARE);
    used.forEach((term, at) => {
      term.operations.push(operation);
      term.weights.push(Math.min(1, roots[at]! / scale));
    });
  }
  return vocabulary;
}

function lengthOf(vector: number[]): number {
  return Math.sqrt(vector.reduce((sum, weight) => sum + weight * weight, 0));
}
