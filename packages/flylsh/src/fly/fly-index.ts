import { CELLS, type Tag, WINNERS } from "./tag.ts";

/*
 * Tags are kept in blocks of 4,096, as one bitmap per cell:
 *
 *   [ size | 4,096 ids | 2,048 cell counts | cell 0: 128 words | cell 1: 128 words | ... ]
 *
 * A search reads only its own 102 bitmaps, and adds them up for 32 tags at a time.
 */
const SLOTS = 4096;
const WORDS = SLOTS / 32;
const IDS = 1;
const COUNTS = IDS + SLOTS;
const BITMAPS = COUNTS + CELLS;
const BLOCK_LENGTH = BITMAPS + CELLS * WORDS;
/** Binary digits in a count of up to 102. */
const PLANES = 7;
const SAMPLE = 36;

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
  /**
   * In a large index, make a shortlist from a third of the cells, and count in full only that.
   * Up to three times as fast. Overlaps stay exact, but a borderline match may be missed.
   */
  quick?: boolean;
}

/** Word `w` of plane `p` holds binary digit `p` of the counts of 32 tags. 18 rows of carries follow. */
const planes = new Int32Array((PLANES + 18) * WORDS);
const EIGHTS = PLANES * WORDS;
const rows = new Int32Array(6);

/** Finds the tags that overlap most with a query. By default it equals a scan of every tag. */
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
  nearest(
    tag: Tag,
    { limit = 10, minOverlap = 0, quick = false }: NearestOptions = {},
  ): Neighbour[] {
    const needed = (cells: number) => Math.max(0, Math.ceil(minOverlap * cells - 1e-9));
    const best =
      quick && this.blocks.length > 1
        ? this.#best(tag, SAMPLE, 3 * limit, needed(SAMPLE) - 1)
            .map(({ place }) => ({ place, shared: this.#sharedAt(place, tag) }))
            .filter(({ shared }) => shared >= needed(WINNERS))
            .sort((a, b) => b.shared - a.shared || b.place - a.place)
            .slice(0, limit)
        : this.#best(tag, WINNERS, limit, needed(WINNERS));
    return best.map(({ place, shared }) => ({
      id: this.blocks[Math.floor(place / SLOTS)]![IDS + (place % SLOTS)]!,
      overlap: shared / WINNERS,
    }));
  }

  /** The tags that share most of the query's first `cells` cells, and at least `least` of them. */
  #best(
    tag: Tag,
    cells: number,
    limit: number,
    least: number,
  ): { place: number; shared: number }[] {
    const best: { place: number; shared: number }[] = [];
    let needed = Math.max(0, least);
    for (let index = this.blocks.length - 1; index >= 0 && limit > 0; index--) {
      const block = this.blocks[index]!;
      const words = (block[0]! + 31) >>> 5;
      countSharedCells(block, tag, cells, words);
      for (let word = words - 1; word >= 0 && needed <= cells; word--) {
        for (let hits = atLeast(word, needed); hits !== 0; ) {
          const bit = 31 - Math.clz32(hits);
          hits ^= 1 << bit;
          const slot = word * 32 + bit;
          const shared = countAt(word, bit);
          if (slot >= block[0]! || shared < needed) continue;
          const rank = best.findLastIndex((other) => other.shared >= shared) + 1;
          best.splice(rank, 0, { place: index * SLOTS + slot, shared });
          if (best.length > limit) best.pop();
          if (best.length === limit) needed = best.at(-1)!.shared + 1;
        }
      }
    }
    return best;
  }

  #sharedAt(place: number, tag: Tag): number {
    const block = this.blocks[Math.floor(place / SLOTS)]!;
    const word = BITMAPS + ((place % SLOTS) >>> 5);
    let shared = 0;
    for (let winner = 0; winner < WINNERS; winner++)
      shared += (block[word + tag[winner]! * WORDS]! >>> place) & 1;
    return shared;
  }
}

/** Adds the bitmaps of `cells` into `planes`: first the ones, twos and fours, and then the eights. */
function countSharedCells(block: Int32Array, tag: Tag, cells: number, words: number): void {
  planes.fill(0);
  for (let group = 0; group < cells / 6; group++) {
    for (let row = 0; row < 6; row++) rows[row] = BITMAPS + tag[group * 6 + row]! * WORDS;
    addSixRows(block, 0, EIGHTS + group * WORDS, words);
  }
  for (let group = 0; group < cells / 36; group++) {
    for (let row = 0; row < 6; row++) rows[row] = EIGHTS + (group * 6 + row) * WORDS;
    addSixRows(planes, 3 * WORDS, 6 * WORDS, words);
  }
}

/** Carry-save addition into the three planes from `sum`. What overflows them is set in `carry`. */
function addSixRows(source: Int32Array, sum: number, carry: number, words: number): void {
  const rowA = rows[0]!;
  const rowB = rows[1]!;
  const rowC = rows[2]!;
  const rowD = rows[3]!;
  const rowE = rows[4]!;
  const rowF = rows[5]!;
  // Bundlers turn module constants into variables, which the loop would have to reload.
  const target = planes;
  const twosAt = sum + WORDS;
  const foursAt = sum + 2 * WORDS;
  for (let word = 0; word < words; word++) {
    const a = source[rowA + word]!;
    const b = source[rowB + word]!;
    const c = source[rowC + word]!;
    const d = source[rowD + word]!;
    const e = source[rowE + word]!;
    const f = source[rowF + word]!;
    const onesLeft = a ^ b ^ c;
    const onesRight = d ^ e ^ f;
    const twosLeft = (a & b) | (c & (a ^ b));
    const twosRight = (d & e) | (f & (d ^ e));

    const ones = target[sum + word]!;
    target[sum + word] = ones ^ onesLeft ^ onesRight;
    const twosCarried = (onesLeft & onesRight) | (ones & (onesLeft ^ onesRight));

    const twos = target[twosAt + word]!;
    const twosAdded = twosLeft ^ twosRight ^ twosCarried;
    target[twosAt + word] = twos ^ twosAdded;
    const foursAdded = (twosLeft & twosRight) | (twosCarried & (twosLeft ^ twosRight));
    const foursCarried = twos & twosAdded;

    const fours = target[foursAt + word]!;
    target[foursAt + word] = fours ^ foursAdded ^ foursCarried;
    target[carry + word]! |= (foursAdded & foursCarried) | (fours & (foursAdded ^ foursCarried));
  }
}

/** One bit for each of a word's 32 tags whose count reaches `needed`. */
function atLeast(word: number, needed: number): number {
  let reached = -1;
  for (let plane = 0; plane < PLANES; plane++) {
    const digit = planes[plane * WORDS + word]!;
    reached = (needed >>> plane) & 1 ? reached & digit : reached | digit;
  }
  return reached;
}

function countAt(word: number, bit: number): number {
  let count = 0;
  for (let plane = 0; plane < PLANES; plane++) {
    count |= ((planes[plane * WORDS + word]! >>> bit) & 1) << plane;
  }
  return count;
}
