import { fnv1a } from "@x/text/digest";
import { stemmer } from "stemmer";

/** How often each feature occurs in a text. A feature is known by its 30-bit hash. */
export type Counts = Map<number, number>;

/** Two views of a text. Stems match meaning; letter runs survive typos and compound names. */
export interface Features {
  /** Stems, and pairs of neighbouring stems. */
  words: Counts;
  /** Runs of four characters within a word. */
  letters: Counts;
}

const RUN_LENGTH = 4;
/**
 * Articles are skipped, as they would split a pair of words. Small words such as "not" and "my"
 * stay.
 */
const ARTICLES = new Set(["a", "an", "the"]);

export function splitWords(text: string): string[] {
  const plain = text.normalize("NFKC").toLowerCase().replace(/['’]/g, "");
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

export function extractFeatures(text: string): Features {
  const features: Features = { words: new Map(), letters: new Map() };
  let previousStem = "";
  for (const written of splitWords(text)) {
    if (ARTICLES.has(written)) continue;
    const word = americanSpelling(written);
    const stem = stemmer(word);
    count(features.words, hash(stem));
    if (previousStem) count(features.words, hash(`${previousStem} ${stem}`));
    previousStem = stem;

    const padded = ` ${word} `;
    for (let end = RUN_LENGTH; end <= padded.length; end++) {
      count(features.letters, hash(padded, end - RUN_LENGTH, end));
    }
  }
  return features;
}

/** The stemmer knows only "-ize". That "promise" is respelt too is harmless, as it always is. */
function americanSpelling(word: string): string {
  return word
    .replace(/(?<=...[iy])s(?=(?:e[sdr]?|ers|ing|ations?)$)/, "z")
    .replace(/(?<=...)our/, "or");
}

/** FNV-1a, folded to 30 bits. */
function hash(text: string, start = 0, end = text.length): number {
  const state = fnv1a(text, start, end);
  return (state ^ (state >>> 30)) & 0x3fffffff;
}

function count(counts: Counts, feature: number): void {
  counts.set(feature, (counts.get(feature) ?? 0) + 1);
}
