import { stemmer } from "stemmer";

/** How often each feature occurs in a text. A feature is known by its 30-bit hash. */
export type Counts = Map<number, number>;

/** Two views of a text. Stems match meaning; letter runs survive typos and compound names. */
export interface Features {
  /** Stems, and pairs of neighbouring stems. */
  words: Counts;
  /** Runs of three to five characters within a word. */
  letters: Counts;
}

const SHORTEST_RUN = 3;
const LONGEST_RUN = 5;
const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

export function splitWords(text: string): string[] {
  const plain = text.normalize("NFKC").toLowerCase().replace(/['’]/g, "");
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

export function extractFeatures(text: string): Features {
  const features: Features = { words: new Map(), letters: new Map() };
  let previousStem = "";
  for (const word of splitWords(text)) {
    const stem = stemmer(word);
    count(features.words, hash(stem));
    if (previousStem) count(features.words, hash(`${previousStem} ${stem}`));
    previousStem = stem;
    countRuns(features.letters, ` ${word} `);
  }
  return features;
}

/** Each run's hash extends that of the shorter run, so no substring is ever made. */
function countRuns(counts: Counts, word: string): void {
  for (let start = 0; start + SHORTEST_RUN <= word.length; start++) {
    const longest = Math.min(LONGEST_RUN, word.length - start);
    let state = FNV_OFFSET;
    for (let length = 1; length <= longest; length++) {
      state = mix(state, word.charCodeAt(start + length - 1));
      if (length >= SHORTEST_RUN) count(counts, state);
    }
  }
}

function hash(text: string): number {
  let state = FNV_OFFSET;
  for (let at = 0; at < text.length; at++) state = mix(state, text.charCodeAt(at));
  return state;
}

function mix(state: number, charCode: number): number {
  return Math.imul(state ^ charCode, FNV_PRIME);
}

function count(counts: Counts, state: number): void {
  const feature = (state ^ (state >>> 30)) & 0x3fffffff;
  counts.set(feature, (counts.get(feature) ?? 0) + 1);
}
