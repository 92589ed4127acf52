import type { Operation } from "@x/harness";
import { stemmer } from "stemmer";

const K1 = 1.2;
const B = 0.75;

const stemsOf = (text: string) =>
  (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => stemmer(word));

/** The baseline: textbook BM25 on stems, with the texts that we index as one document each. */
export function bm25Ranker(operations: readonly Operation[]): (query: string) => string[] {
  const documents = operations.map((operation) => {
    const { id, title, method, failure, when, kinds, examples, cues, steps } = operation;
    const { topology, ...prose } = operation.sections;
    const texts = [
      title,
      method,
      failure,
      when,
      kinds,
      examples,
      cues,
      steps,
      Object.values(prose),
    ];
    const stems = stemsOf(texts.flat().join(" "));
    const counts = new Map<string, number>();
    for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + 1);
    return { id, length: stems.length, counts };
  });
  const meanLength = documents.reduce((sum, { length }) => sum + length, 0) / documents.length;

  return (query) => {
    const terms = stemsOf(query).map((stem) => {
      const users = documents.filter(({ counts }) => counts.has(stem)).length;
      return { stem, idf: Math.log(1 + (documents.length - users + 0.5) / (users + 0.5)) };
    });
    const scored = documents.map(({ id, length, counts }) => {
      const damping = K1 * (1 - B + (B * length) / meanLength);
      const score = terms.reduce((sum, { stem, idf }) => {
        const count = counts.get(stem) ?? 0;
        return sum + (idf * count * (K1 + 1)) / (count + damping);
      }, 0);
      return { id, score };
    });
    return scored.sort((a, b) => b.score - a.score).map(({ id }) => id);
  };
}
