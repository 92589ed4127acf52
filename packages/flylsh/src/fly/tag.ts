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

const activation = new Float32Array(CELLS);
const ranking = new Float32Array(CELLS);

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
  activation.fill(0);
  let seed = 0;
  for (let feature = 0; feature < hashes.length; feature++) {
    let random = mix(hashes[feature]!, 1);
    seed = (seed + random) | 0;
    const weight = weights[feature]!;
    for (let synapse = 0; synapse < CELLS_PER_FEATURE; synapse++) {
      random = (Math.imul(random, 1664525) + 1013904223) | 0;
      // Unequal synapses break ties by feature. Broken by cell, they would favour the same
      // cells in every input, and unrelated inputs would overlap.
      activation[random >>> 21]! += weight * (1 + ((random >>> 9) & 1023) / 4096);
    }
  }
  return winners(seed);
}

function winners(seed: number): Tag {
  let excited = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    ranking[excited] = activation[cell]!;
    if (activation[cell]! > 0) excited++;
  }
  // Very few features excite too few cells. The rest are drawn from the input as a whole.
  for (let draw = 0; excited < WINNERS; draw++) {
    const cell = mix(seed, draw) & (CELLS - 1);
    if (activation[cell]! > 0) continue;
    activation[cell] = 1e-30;
    ranking[excited++] = 1e-30;
  }
  const threshold = selectLargest(excited, WINNERS);
  let ties = 0;
  for (let rank = 0; rank < WINNERS; rank++) if (ranking[rank] === threshold) ties++;
  const tag = new Uint16Array(WINNERS);
  for (let cell = 0, count = 0; count < WINNERS; cell++) {
    const level = activation[cell]!;
    if (level > threshold || (level === threshold && ties-- > 0)) tag[count++] = cell;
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
