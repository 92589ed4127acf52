import { expect, test } from "vitest";
import { kiln } from "../../fixtures/kiln.ts";
import { buildIndex, scoreText } from "./centroids.ts";
import { scoreTask, toMatches } from "./ranking.ts";

test("background sentences cost a query at most half of its best sentence's score", () => {
  const index = buildIndex([kiln]);
  const task = "Reflash the kiln controller.";
  const query = `We moved premises in May! ${task} Our accountant retires soon.`;
  const [alone] = scoreText(index, task);
  const [asOneText] = scoreText(index, query);
  expect(asOneText).toBeLessThan(alone);
  expect(scoreTask(index, query)[0]).toBeCloseTo((alone + asOneText) / 2, 10);
});

test("a match is weak unless it stands out from the rest, however high they all score", () => {
  const weakOf = (...scores) =>
    toMatches([kiln, kiln, kiln], Float64Array.from(scores)).map(({ weak }) => weak);
  expect(weakOf(0.12, 0.01, 0.01)).toEqual([false, true, true]);
  expect(weakOf(0.22, 0.2, 0.2)).toEqual([true, true, true]);
});
