import { hashText, mix } from "../hash.ts";

/** Kenyon cells: the width of the sparse code. */
export const CELLS = 2048;
/** The cells that stay active in a tag, about 5%. */
export const WINNERS = 102;
const CELLS_PER_FEATURE = 32;

/** The winning cells of one input, in ascending order. Similar inputs share many. */
export type Tag = Uint16Array;

/** A name or 32-bit hash, and how much it counts. */
export type WeightedFeature = readonly [feature: string | number, weight: number];

const activation = new Float64Array(CELLS);
const ranking = new Float64Array(CELLS);
const contenders = new Uint16Array(CELLS);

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
  const cells = activation.fill(0);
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
  let count = gatherAbove((1.6 * total * CELLS_PER_FEATURE) / CELLS);
  if (count < WINNERS) count = gatherAbove(0);
  // Very few features excite too few cells. The rest are drawn from the input as a whole.
  if (count < WINNERS) {
    for (let draw = 0; count < WINNERS; draw++) {
      const cell = mix(seed, draw) & (CELLS - 1);
      if (cells[cell] === 0) count++;
      cells[cell] ||= Number.MIN_VALUE;
    }
    gatherAbove(0);
  }
  return winnersAmong(count);
}

/** Lists the cells above `floor` in `contenders`, and their levels in `ranking`. */
function gatherAbove(floor: number): number {
  const [cells, levels, listed] = [activation, ranking, contenders];
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    levels[count] = cells[cell]!;
    listed[count] = cell;
    count += Number(cells[cell]! > floor);
  }
  return count;
}

function winnersAmong(count: number): Tag {
  const threshold = selectLargest(count, WINNERS);
  let ties = 0;
  for (let rank = 0; rank < WINNERS; rank++) if (ranking[rank] === threshold) ties++;
  const tag = new Uint16Array(WINNERS);
  for (let at = 0, found = 0; found < WINNERS; at++) {
    const level = activation[contenders[at]!]!;
    if (level > threshold || (level === threshold && ties-- > 0)) tag[found++] = contenders[at]!;
  }
  return tag;
}

/** Quickselect: moves the `count` largest of `ranking` to its front, and gives the least of them. */
function selectLargest(length: number, count: number): number {
  const target = count - 1;
  for (let low = 0, high = length - 1; low < high; ) {
    const pivot = ranking[target]!;
    let left = low;
    let right = high;
    while (left <= right) {
      while (ranking[left]! > pivot) left++;
      while (ranking[right]! < pivot) right--;
      if (left > right) break;
      const swapped = ranking[left]!;
      ranking[left++] = ranking[right]!;
      ranking[right--] = swapped;
    }
    if (right < target) low = left;
    if (left > target) high = right;
  }
  return ranking[target]!;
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
