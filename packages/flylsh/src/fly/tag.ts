import { hashText, mix } from "../hash.ts";
import { CELLS, WINNERS } from "../limits.ts";

const CELLS_PER_FEATURE = 32;

/** The winning cells of one input, in ascending order. Similar inputs share many. */
export type Tag = Uint16Array;

/** A name or 32-bit hash, and how much it counts. */
export type WeightedFeature = readonly [feature: string | number, weight: number];

/**
 * Fly-LSH: each feature excites a few random cells, and only the most excited cells stay active.
 * Weights that are not positive are ignored, and a feature given twice counts twice.
 */
export function flyTag(features: Iterable<WeightedFeature>): Tag {
  const hashes: number[] = [];
  const weights: number[] = [];
  for (const [feature, weight] of features) {
    if (!(weight > 0)) continue;
    hashes.push(typeof feature === "string" ? hashText(feature) : feature | 0);
    weights.push(weight);
  }
  return tagOfHashes(hashes, weights);
}

export function tagOfHashes(hashes: readonly number[], weights: readonly number[]): Tag {
  const cells = new Float64Array(CELLS);
  let seed = 0;
  let total = 0;
  for (let feature = 0; feature < hashes.length; feature++) {
    let random = mix(hashes[feature]!, 1);
    seed = (seed + random) | 0;
    const unit = weights[feature]! / 4096;
    total += weights[feature]!;
    for (let synapse = CELLS_PER_FEATURE; synapse > 0; synapse--) {
      random = (Math.imul(random, 1664525) + 1013904223) | 0;
      // Unequal synapses break ties by feature. Broken by cell, they would favour the same
      // cells in every input, and unrelated inputs would overlap.
      cells[random >>> 21]! += unit * (4096 + ((random >>> 9) & 1023));
    }
  }
  // The winners are nearly always well above the mean, and ranking only those is quicker.
  let contenders = cellsAbove(cells, (1.6 * total * CELLS_PER_FEATURE) / CELLS);
  if (contenders.length < WINNERS) contenders = cellsAbove(cells, 0);
  // Very few features excite too few cells. The rest are drawn from the input as a whole.
  for (let draw = 0; contenders.length < WINNERS; draw++) {
    const cell = mix(seed, draw) & (CELLS - 1);
    if (!contenders.includes(cell)) contenders.push(cell);
  }
  const levels = new Float64Array(contenders.map((cell) => cells[cell]!)).sort();
  const lowest = levels.at(-WINNERS)!;
  let ties = levels.lastIndexOf(lowest) + 1 - (levels.length - WINNERS);
  const wins = (cell: number) => cells[cell]! > lowest || (cells[cell] === lowest && ties-- > 0);
  return new Uint16Array(contenders.filter(wins)).sort();
}

function cellsAbove(levels: Float64Array, floor: number): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < CELLS; cell++) if (levels[cell]! > floor) cells.push(cell);
  return cells;
}

/** The share of cells that two tags have in common: 1 for equal inputs, about 0.05 by chance. */
export function tagOverlap(a: Tag, b: Tag): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    const difference = a[i]! - b[j]!;
    if (difference === 0) shared++;
    if (difference <= 0) i++;
    if (difference >= 0) j++;
  }
  return shared / WINNERS;
}
