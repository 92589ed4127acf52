import { CELLS } from "../limits.ts";
import type { Ledger } from "./ledger.ts";
import { TAG_GROUPS, toTag } from "./project-index.ts";

/** The mushroom body's output weights, one per cell. They describe the memory, and decide nothing. */
export interface Synapses {
  /** Each distinct failure, success and learned fix. */
  total: number;
  average: number;
  min: number;
  max: number;
  depressed: number;
  potentiated: number;
}

/** What one failure takes from a weight, and one success adds. */
export const PUNISHMENT = 0.225;
export const REWARD = 0.15;
/** A weight that has moved by one reward, either way, counts as changed. Less rounding errors. */
const CHANGED = REWARD - 1e-9;

export const weightAfter = (change: number): number => Math.min(5, Math.max(0, 1 + change));

export function synapsesOf(ledger: Ledger, projects: readonly string[]): Synapses {
  const changes = new Float64Array(CELLS);
  // The indexes count each record once. Repeats count too, and a failure's lessons do not.
  const recounted = ledger.database.sql<{ type: string; more: number; tag: Buffer }>(
    `SELECT type, iif(has_failure, -1, times - 1) AS more, tag FROM records INDEXED BY recounted
     WHERE project = ? AND (times > 1 OR has_failure)`,
  );
  for (const project of projects) {
    for (const group of TAG_GROUPS) {
      const tags = ledger.index(project).tags(group);
      const step = group === "successes" ? REWARD : -PUNISHMENT;
      for (let cell = 0; cell < CELLS; cell++) changes[cell]! += step * tags.activity(cell);
    }
    for (const { type, more, tag } of recounted.iterate(project)) {
      const step = type === "success" ? REWARD : -PUNISHMENT;
      for (const cell of toTag(tag)) changes[cell]! += step * more;
    }
  }
  const weights = changes.map(weightAfter);
  return {
    total: ledger.total(projects),
    average: weights.reduce((sum, weight) => sum + weight) / CELLS,
    min: Math.min(...weights),
    max: Math.max(...weights),
    depressed: changes.filter((change) => change <= -CHANGED).length,
    potentiated: changes.filter((change) => change >= CHANGED).length,
  };
}
