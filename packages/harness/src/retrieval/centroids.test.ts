import fc from "fast-check";
import { expect, test } from "vitest";
import { kiln } from "../../fixtures/kiln.ts";
import { buildIndex, describingTexts, scoreText } from "./centroids.ts";
import { extractFeatures } from "./features.ts";

const about = (...examples) => ({
  title: "",
  method: "",
  failure: "",
  when: "",
  kinds: [],
  steps: [],
  sections: {},
  examples,
  cues: [],
});
const winner = (operations, text) => {
  const scores = scoreText(buildIndex(operations), text);
  return scores.indexOf(Math.max(...scores));
};

/** The definition, with no packing and no inverted index. */
function naiveScores(operations, text) {
  const dot = (a, b) => [...a].reduce((sum, [key, value]) => sum + value * (b.get(key) ?? 0), 0);
  const unit = (vector) =>
    new Map([...vector].map(([key, value]) => [key, value / Math.sqrt(dot(vector, vector))]));
  const cosines = ["words", "letters"].map((view) => {
    const texts = operations.map((one) =>
      describingTexts(one).map((each) => extractFeatures(each)[view]),
    );
    const users = (key) => texts.flat().filter((counts) => counts.has(key)).length;
    const idf = (key) => Math.log((texts.flat().length + 2) / (users(key) + 1));
    const vector = (counts) =>
      unit(new Map([...counts].map(([key, n]) => [key, (1 + Math.log(n)) * idf(key)])));
    const centroids = texts.map((own) => {
      const sum = new Map();
      for (const [key, value] of own.flatMap((counts) => [...vector(counts)]))
        sum.set(key, (sum.get(key) ?? 0) + value);
      return new Map([...sum].map(([key, value]) => [key, Math.sqrt(value)]));
    });
    const lengths = centroids.map((roots) => Math.sqrt(dot(roots, roots)));
    const mean = lengths.reduce((sum, length) => sum + length) / lengths.length;
    const query = vector(extractFeatures(text)[view]);
    return centroids.map((roots, at) => dot(query, roots) / (lengths[at] ** 0.25 * mean ** 0.75));
  });
  return operations.map((_, at) => 0.65 * cosines[0][at] + 0.35 * cosines[1][at]);
}

test("the packed index gives the scores of the definition", () => {
  const sentence = fc.lorem({ maxCount: 5 });
  const library = fc.array(fc.array(sentence, { minLength: 1, maxLength: 3 }), {
    minLength: 1,
    maxLength: 6,
  });
  fc.assert(
    fc.property(library, sentence, (examples, query) => {
      const operations = examples.map((own) => about(...own));
      const stored = JSON.parse(JSON.stringify(buildIndex(operations)));
      expect([...scoreText(stored, query)]).toEqual(
        naiveScores(operations, query).map((score) => expect.closeTo(score, 2)),
      );
    }),
    { numRuns: 50 },
  );
});

test.each([
  ["another form of the word", "it leaked"],
  ["a typo", "memroy leeaks"],
  ["capitals and full-width letters", "ＭＥＭＯＲＹ"],
  ["a compound name", "OutOfMemoryError"],
  ["another script", "утечки памяти"],
])("a query with %s finds its operation", (_, query) => {
  expect(winner([about("slow query"), about("memory leaks", "утечка памяти")], query)).toBe(1);
});

test("a cue finds its operation", () => {
  const leak = { ...about("memory leaks"), cues: ["OOMKilled"] };
  expect(winner([about("slow query"), leak], "the pod was OOMKilled")).toBe(1);
});

test.each([
  ["optimising behaviour", "optimizing behavior"],
  ["analyse the serialisation", "analyze the serialization"],
  ["rename a column", "rename the column"],
])("%j reads as %j", (one, other) => {
  expect(extractFeatures(one)).toEqual(extractFeatures(other));
});

test("a text with no words, or an empty index, scores nothing", () => {
  expect([...scoreText(buildIndex([kiln]), "?! …")]).toEqual([0]);
  expect([...scoreText(buildIndex([]), "kiln")]).toEqual([]);
});
