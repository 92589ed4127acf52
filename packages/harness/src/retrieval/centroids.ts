import type { Operation } from "../operation.ts";
import { type Counts, extractFeatures } from "./features.ts";
import { addPostings, findPostings, type PostingTable, packPostings } from "./postings.ts";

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

/** The texts whose centroid stands for an operation. Its steps are left out: no one asks in them. */
export function describingTexts({ title, method, when, kinds, examples }: Operation): string[] {
  return [`${title}. ${method}`, when, ...kinds, ...examples];
}

export function buildIndex(operations: readonly Operation[]): CentroidIndex {
  const features = operations.map((operation) => describingTexts(operation).map(extractFeatures));
  const table = (view: (typeof VIEWS)[number]) =>
    packPostings(centroids(features.map((texts) => texts.map((text) => text[view]))));
  return { size: operations.length, words: table("words"), letters: table("letters") };
}

/** How close a text is to each operation, from 0 to 1, in the order in which they were indexed. */
export function scoreText(index: CentroidIndex, text: string): Float64Array {
  const features = extractFeatures(text);
  const scores = new Float64Array(index.size);
  for (const view of VIEWS) {
    // Features that no operation has still lengthen the vector, so a text on another subject
    // scores low everywhere instead of high on the few words that it shares.
    const terms = Array.from(features[view], ([feature, count]) => {
      const range = findPostings(index[view], feature);
      return { range, weight: tfIdf(count, range.end - range.start, index.size) };
    });
    const length = Math.sqrt(terms.reduce((sum, { weight }) => sum + weight * weight, 0));
    for (const { range, weight } of terms) {
      addPostings(index[view], range, weight / length / VIEWS.length, scores);
    }
  }
  return scores;
}

function tfIdf(count: number, operationsWithIt: number, operations: number): number {
  return (1 + Math.log(count)) * Math.log((operations + 1) / (operationsWithIt + 0.5));
}

/** For each operation, the normalised sum of its texts' unit vectors. */
function centroids(operations: Counts[][]): Map<number, number>[] {
  const operationsWith = new Map<number, number>();
  for (const texts of operations) {
    for (const feature of new Set(texts.flatMap((counts) => [...counts.keys()]))) {
      operationsWith.set(feature, (operationsWith.get(feature) ?? 0) + 1);
    }
  }

  return operations.map((texts) => {
    const sum = new Map<number, number>();
    for (const counts of texts) {
      const vector = new Map<number, number>();
      for (const [feature, count] of counts) {
        vector.set(feature, tfIdf(count, operationsWith.get(feature)!, operations.length));
      }
      for (const [feature, weight] of normalize(vector)) {
        sum.set(feature, (sum.get(feature) ?? 0) + weight);
      }
    }
    return normalize(sum);
  });
}

function normalize(vector: Map<number, number>): Map<number, number> {
  let squares = 0;
  for (const weight of vector.values()) squares += weight * weight;
  const length = Math.sqrt(squares);
  for (const [feature, weight] of vector) vector.set(feature, weight / length);
  return vector;
}
