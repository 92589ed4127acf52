import type { Operation } from "../operation.ts";
import { buildIndex, scoreText } from "../retrieval/centroids.ts";
import type { Finding } from "./finding.ts";

const FOLDS = 3;
const NOTHING = -1;
const MAX_CONFUSION = 0.3;
const MAX_WIN_SHARE = 0.1;
/** With fewer operations, even an equal share of the queries would be close to `MAX_WIN_SHARE`. */
const MIN_OPERATIONS_FOR_SHARES = 20;

/** Asks for each example of one mode while it is held out of the index, and sees what is found. */
export function checkRetrieval(operations: readonly Operation[]): Finding[] {
  const winners = heldOutWinners(operations);
  const all = winners.flat();
  const timesIn = (found: number[], index: number) => found.filter((one) => one === index).length;
  const percent = (share: number) => `${Math.round(100 * share)}%`;
  const findings: Finding[] = [];

  for (const [index, { id }] of operations.entries()) {
    const own = winners[index]!;
    for (const rival of new Set(own)) {
      const share = timesIn(own, rival) / own.length;
      if (rival === index || rival === NOTHING || share <= MAX_CONFUSION) continue;
      const message = `${percent(share)} of its examples, held out, find ${operations[rival]!.id}.`;
      findings.push({ id, rule: "confusable", severity: "warning", message });
    }
    const share = timesIn(all, index) / all.length;
    if (operations.length >= MIN_OPERATIONS_FOR_SHARES && share > MAX_WIN_SHARE) {
      const message = `It wins ${percent(share)} of its mode's held-out examples.`;
      findings.push({ id, rule: "wins-too-often", severity: "error", message });
    }
  }
  return findings;
}

/** For each operation, the index of the operation that each of its examples found. */
function heldOutWinners(operations: readonly Operation[]): number[][] {
  const winners = operations.map((): number[] => []);
  for (let fold = 0; fold < FOLDS; fold++) {
    const isHeldOut = (position: number) => position % FOLDS === fold;
    const index = buildIndex(
      operations.map((operation) => ({
        ...operation,
        examples: operation.examples.filter((_, position) => !isHeldOut(position)),
      })),
    );
    for (const [owner, { examples }] of operations.entries()) {
      for (const example of examples.filter((_, position) => isHeldOut(position))) {
        const scores = scoreText(index, example);
        const best = Math.max(...scores);
        winners[owner]!.push(best > 0 ? scores.indexOf(best) : NOTHING);
      }
    }
  }
  return winners;
}
