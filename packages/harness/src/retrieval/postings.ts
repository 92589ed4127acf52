/**
 * For each feature, the number of texts that have it, and its weight in each operation that has it.
 *
 * Both tables are ASCII strings of fixed-width base-64 numbers, and are searched where they lie. So
 * an index that was built ahead of time is ready once its module is loaded, with nothing to decode.
 *
 *   features:  [hash: 5][first posting: 4][texts: 4]...   sorted by hash, with one closing entry
 *   postings:  [operation: 2][weight: 2]...               weight in 4095ths
 */
export interface PostingTable {
  features: string;
  postings: string;
}

const HASH_WIDTH = 5;
const START_WIDTH = 4;
const TEXTS_WIDTH = 4;
const FEATURE_WIDTH = HASH_WIDTH + START_WIDTH + TEXTS_WIDTH;
const FIELD_WIDTH = 2;
const POSTING_WIDTH = 2 * FIELD_WIDTH;
const FULL_WEIGHT = 64 ** FIELD_WIDTH - 1;
/** The digits run from `0` to `o`. */
const ZERO = 48;

/** The most operations that one table can tell apart. */
export const MAX_OPERATIONS = 64 ** FIELD_WIDTH;

/** The operations that have one feature, and its weight in each, from 0 to 1. */
export interface PostingList {
  textsWithIt: number;
  operations: number[];
  weights: number[];
}

export function packPostings(lists: ReadonlyMap<number, PostingList>): PostingTable {
  let total = 0;
  for (const { operations } of lists.values()) total += operations.length;

  const features = new Uint8Array((lists.size + 1) * FEATURE_WIDTH).fill(ZERO);
  const postings = new Uint8Array(total * POSTING_WIDTH);
  let written = 0;
  for (const [index, feature] of Uint32Array.from(lists.keys()).sort().entries()) {
    write(features, index * FEATURE_WIDTH, HASH_WIDTH, feature);
    const { textsWithIt, operations, weights } = lists.get(feature)!;
    write(features, index * FEATURE_WIDTH + HASH_WIDTH + START_WIDTH, TEXTS_WIDTH, textsWithIt);
    for (let at = 0; at < operations.length; at++, written++) {
      const start = written * POSTING_WIDTH;
      write(postings, start, FIELD_WIDTH, operations[at]!);
      write(postings, start + FIELD_WIDTH, FIELD_WIDTH, Math.round(weights[at]! * FULL_WEIGHT));
    }
    write(features, (index + 1) * FEATURE_WIDTH + HASH_WIDTH, START_WIDTH, written);
  }
  const decoder = new TextDecoder();
  return { features: decoder.decode(features), postings: decoder.decode(postings) };
}

/** The postings of one feature: from `start`, up to but without `end`. */
export interface PostingRange {
  start: number;
  end: number;
  textsWithIt: number;
}

export function findPostings({ features }: PostingTable, feature: number): PostingRange {
  let low = 0;
  let high = features.length / FEATURE_WIDTH - 1;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const at = middle * FEATURE_WIDTH;
    const found = read(features, at, HASH_WIDTH);
    if (found < feature) low = middle + 1;
    else if (found > feature) high = middle;
    else {
      return {
        start: read(features, at + HASH_WIDTH, START_WIDTH),
        end: read(features, at + FEATURE_WIDTH + HASH_WIDTH, START_WIDTH),
        textsWithIt: read(features, at + HASH_WIDTH + START_WIDTH, TEXTS_WIDTH),
      };
    }
  }
  return { start: 0, end: 0, textsWithIt: 0 };
}

/** Adds `factor` times each posting's weight to its operation's score. */
export function addPostings(
  { postings }: PostingTable,
  { start, end }: PostingRange,
  factor: number,
  scores: Float64Array,
): void {
  const scale = factor / FULL_WEIGHT;
  for (let at = start * POSTING_WIDTH; at < end * POSTING_WIDTH; at += POSTING_WIDTH) {
    const operation = read(postings, at, FIELD_WIDTH);
    scores[operation]! += scale * read(postings, at + FIELD_WIDTH, FIELD_WIDTH);
  }
}

function read(digits: string, at: number, width: number): number {
  let value = 0;
  for (let end = at + width; at < end; at++) value = (value << 6) | (digits.charCodeAt(at) - ZERO);
  return value;
}

function write(digits: Uint8Array, at: number, width: number, value: number): void {
  for (let place = width - 1; place >= 0; place--, value >>>= 6) {
    digits[at + place] = ZERO + (value & 63);
  }
}
