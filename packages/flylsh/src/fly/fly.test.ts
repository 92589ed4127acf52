import fc from "fast-check";
import { expect, test } from "vitest";
import { CART, PAGES } from "../fixtures/samples.ts";
import { CELLS, codeTag, FlyIndex, flyTag, tagOverlap, WINNERS } from "../index.ts";

const words = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, at) => [`word${from + at}`, 1] as const);

test("any features give 102 distinct cells, the same each time", () => {
  const features = fc.array(fc.tuple(fc.oneof(fc.string(), fc.integer()), fc.double()));
  fc.assert(
    fc.property(features, (given) => {
      const tag = flyTag(given);
      expect(new Set(tag).size).toBe(WINNERS);
      expect(Math.max(...tag)).toBeLessThan(CELLS);
      expect(flyTag(given)).toEqual(tag);
    }),
    { seed: 1 },
  );
});

test("overlap follows the features that are shared, and their weight", () => {
  const base = flyTag(words(0, 40));
  const [near, half, far] = [4, 20, 40].map((shift) =>
    tagOverlap(base, flyTag(words(shift, 40 + shift))),
  );
  expect(near).toBeGreaterThan(0.6);
  expect(half).toBeLessThan(near!);
  expect(far).toBeLessThan(0.15);
  const heavy = words(100, 104).map(([word]) => [word, 50] as const);
  expect(
    tagOverlap(flyTag([...heavy, ...words(0, 40)]), flyTag([...heavy, ...words(40, 80)])),
  ).toBeGreaterThan(0.7);
  expect(tagOverlap(flyTag([["a", 1]]), flyTag([["b", 1]]))).toBeLessThan(0.15);
});

test("renaming leaves a code tag as it is, and unrelated code shares little", () => {
  expect(codeTag(CART.renamed)).toEqual(codeTag(CART.failing));
  expect(tagOverlap(codeTag(CART.failing), codeTag(PAGES.failing))).toBeLessThan(0.25);
  for (const odd of ["", "def f(:", "größe = '🙂'", CART.failing.repeat(1000)])
    expect(codeTag(odd)).toHaveLength(WINNERS);
});

test("the index answers exactly as a scan of every tag does", () => {
  const tags = Array.from({ length: 4200 }, (_, at) =>
    flyTag(words(at % 700, (at % 700) + 3 + (at % 9))),
  );
  const index = new FlyIndex();
  for (const [id, tag] of tags.entries()) index.add(id, tag);
  const reloaded = new FlyIndex(index.blocks.map((block) => block.slice()));
  expect(reloaded.size).toBe(tags.length);
  expect(index.activity(tags[0]![0]!)).toBe(
    tags.filter((tag) => tag.includes(tags[0]![0]!)).length,
  );
  fc.assert(
    fc.property(
      fc.nat(720),
      fc.nat(12),
      fc.nat(40),
      fc.constantFrom(0, 0.1, 0.5, 1),
      (from, size, limit, minOverlap) => {
        const query = flyTag(words(from, from + size));
        const scanned = tags
          .map((tag, id) => ({ id, overlap: tagOverlap(query, tag) }))
          .filter(({ overlap }) => overlap >= minOverlap)
          .sort((a, b) => b.overlap - a.overlap || b.id - a.id);
        expect(reloaded.nearest(query, { limit, minOverlap })).toEqual(scanned.slice(0, limit));
      },
    ),
    { seed: 2, numRuns: 60 },
  );
});
