import { CELLS, WINNERS } from "../limits.ts";
import type { Tag } from "./tag.ts";

/*
 * Tags are kept in blocks of 4,096, as one bitmap per cell:
 *
 *   [ size | 4,096 ids | 2,048 cell counts | cell 0: 128 words | cell 1: 128 words | ... ]
 *
 * A search reads only its own 102 bitmaps.
 */
const SLOTS = 4096;
const WORDS = SLOTS / 32;
const IDS = 1;
const COUNTS = IDS + SLOTS;
const BITMAPS = COUNTS + CELLS;
const BLOCK_LENGTH = BITMAPS + CELLS * WORDS;

export interface Neighbour {
  id: number;
  /** The share of the query's cells that this tag has too. */
  overlap: number;
}

export interface NearestOptions {
  /** Default 10. */
  limit?: number;
  /** Default 0. */
  minOverlap?: number;
}

/** Finds the tags that overlap most with a query. It equals a scan of every tag. */
export class FlyIndex {
  /** The whole state. Only the last block ever changes, so a saved copy is cheap to update. */
  readonly blocks: Int32Array[];

  constructor(blocks: Int32Array[] = []) {
    this.blocks = blocks;
  }

  get size(): number {
    return this.blocks.reduce((sum, block) => sum + block[0]!, 0);
  }

  /** Adds a tag under `id`, a 32-bit integer of the caller's choice. */
  add(id: number, tag: Tag): void {
    let block = this.blocks.at(-1);
    if (!block || block[0] === SLOTS) {
      block = new Int32Array(BLOCK_LENGTH);
      this.blocks.push(block);
    }
    const slot = block[0]!++;
    block[IDS + slot] = id;
    for (let winner = 0; winner < WINNERS; winner++) {
      const cell = tag[winner]!;
      block[COUNTS + cell]!++;
      block[BITMAPS + cell * WORDS + (slot >>> 5)]! |= 1 << slot;
    }
  }

  /** How many tags have `cell` active. */
  activity(cell: number): number {
    return this.blocks.reduce((sum, block) => sum + block[COUNTS + cell]!, 0);
  }

  /** The best matches, best first. Among equals, the one added last comes first. */
  nearest(tag: Tag, { limit = 10, minOverlap = 0 }: NearestOptions = {}): Neighbour[] {
    const best: { id: number; shared: number }[] = [];
    let needed = Math.ceil(minOverlap * WINNERS - 1e-9);
    for (const block of limit > 0 ? this.blocks.toReversed() : []) {
      const counts = countSharedCells(block, tag);
      for (let slot = counts.length - 1; slot >= 0; slot--) {
        const shared = counts[slot]!;
        if (shared < needed) continue;
        const rank = best.findLastIndex((other) => other.shared >= shared) + 1;
        best.splice(rank, 0, { id: block[IDS + slot]!, shared });
        if (best.length > limit) best.pop();
        if (best.length === limit) needed = best.at(-1)!.shared + 1;
      }
    }
    return best.map(({ id, shared }) => ({ id, overlap: shared / WINNERS }));
  }
}

/** For each tag of a block, how many of the query's cells it has. */
function countSharedCells(block: Int32Array, tag: Tag): Uint8Array {
  const counts = new Uint8Array(block[0]!);
  const column = new Int32Array(WINNERS);
  // A word holds 32 tags. With all but the lowest bit of each byte masked off, one addition counts
  // for four of them, and no count is large enough to spill into the next byte.
  const lowBits = 0x01010101;
  for (let word = 0; word * 32 < counts.length; word++) {
    for (let at = 0; at < WINNERS; at++) column[at] = block[BITMAPS + tag[at]! * WORDS + word]!;
    for (let bit = 0; bit < 8; bit += 4) {
      let first = 0;
      let second = 0;
      let third = 0;
      let fourth = 0;
      for (let at = 0; at < column.length; at++) {
        const bits = column[at]! >> bit;
        first = (first + (bits & lowBits)) | 0;
        second = (second + ((bits >> 1) & lowBits)) | 0;
        third = (third + ((bits >> 2) & lowBits)) | 0;
        fourth = (fourth + ((bits >> 3) & lowBits)) | 0;
      }
      for (let byte = 0; byte < 32; byte += 8) {
        const slot = word * 32 + byte + bit;
        counts[slot] = first >> byte;
        counts[slot + 1] = second >> byte;
        counts[slot + 2] = third >> byte;
        counts[slot + 3] = fourth >> byte;
      }
    }
  }
  return counts;
}
