import { type Code, Tier } from "../code/features.ts";
import { Ballot, type Candidate } from "./ballot.ts";
import { Header, lastOf, type Pattern, roleOf, tierOf, weightOf } from "./pattern.ts";

/** Pairs of a feature's hash and `position << 4 | how many keys its lesson has`. */
export type Keys = Int32Array;

interface Key {
  hash: number;
  position: number;
  score: number;
}

const KEYS_PER_LESSON = 12;
/** By `Role`: context is a last resort, and what only the fix has is no key. */
const ROLE_BIAS = [1, 20, 40, 0];
/** A feature that this many lessons use takes no more, so a check's cost ignores the store's size. */
const MAX_LESSONS_PER_KEY = 8;
const STRIDE = 3;
const MAX_LOAD = 0.6;

/**
 * Finds where lessons may occur in code of any size. An open-addressing table of
 * `[hash, id, place]` whose first number is its size, so that the array is its own saved form.
 */
export class KeyIndex {
  table: Int32Array;

  constructor(table: Int32Array = new Int32Array(1 + 256 * STRIDE)) {
    this.table = table;
  }

  private get mask(): number {
    return (this.table.length - 1) / STRIDE - 1;
  }

  /** The pattern's most telling features, among those that other lessons have not used up. */
  chooseKeys(pattern: Pattern): Keys {
    // Each entry is a score and, in its low bits, a feature's place in the pattern.
    const ranked: number[] = [];
    for (let at = Header.Size; at < pattern[Header.FeaturesEnd]!; at += 2) {
      const details = pattern[at + 1]!;
      const bias = ROLE_BIAS[roleOf(details)]! * (tierOf(details) === Tier.Naming ? 2 : 5);
      if (bias > 0) ranked.push(((weightOf(details) * bias) << 15) | (32767 - at));
    }
    const free: Key[] = [];
    let fallback: Key | undefined;
    for (const entry of new Int32Array(ranked).sort().reverse()) {
      const at = 32767 - (entry & 32767);
      const hash = pattern[at]!;
      const users = this.usersOf(hash);
      const key = { hash, position: lastOf(pattern[at + 1]!), score: entry / (1 + users / 4) };
      fallback ??= key;
      if (users < MAX_LESSONS_PER_KEY && !free.some((other) => other.hash === hash)) free.push(key);
      if (free.length === 2 * KEYS_PER_LESSON) break;
    }
    // Better one list that is too long than a lesson that cannot be found.
    if (free.length === 0 && fallback) free.push(fallback);
    const chosen = free.sort((a, b) => b.score - a.score).slice(0, KEYS_PER_LESSON);
    const keys = new Int32Array(2 * chosen.length);
    for (const [at, { hash, position }] of chosen.entries())
      keys.set([hash, (position << 4) | chosen.length], 2 * at);
    return keys;
  }

  /** `id` must be positive. */
  add(id: number, keys: Keys): void {
    for (let at = 0; at < keys.length; at += 2) {
      if (this.table[0]! >= this.mask * MAX_LOAD) this.grow();
      this.insert(keys[at]!, id, keys[at + 1]!);
    }
  }

  /** Every place where enough of one lesson's keys agree, most votes first. */
  candidates(code: Code): Candidate[] {
    const { table, mask } = this;
    const { hash: hashes, last } = code;
    const ballot = new Ballot(code.tokens.length);
    for (let feature = 0; feature < hashes.length; feature++) {
      const hash = hashes[feature]!;
      for (let slot = hash & mask; table[2 + slot * STRIDE] !== 0; slot = (slot + 1) & mask) {
        if (table[1 + slot * STRIDE] !== hash) continue;
        const place = table[3 + slot * STRIDE]!;
        ballot.vote(table[2 + slot * STRIDE]!, last[feature]! - (place >> 4), place & 15);
      }
    }
    return ballot.count();
  }

  private usersOf(hash: number): number {
    const { table, mask } = this;
    let users = 0;
    for (let slot = hash & mask; table[2 + slot * STRIDE] !== 0; slot = (slot + 1) & mask) {
      if (table[1 + slot * STRIDE] === hash) users++;
    }
    return users;
  }

  private insert(hash: number, id: number, place: number): void {
    const { table, mask } = this;
    let slot = hash & mask;
    while (table[2 + slot * STRIDE] !== 0) slot = (slot + 1) & mask;
    table[1 + slot * STRIDE] = hash;
    table[2 + slot * STRIDE] = id;
    table[3 + slot * STRIDE] = place;
    table[0]!++;
  }

  private grow(): void {
    const old = this.table;
    this.table = new Int32Array(old.length * 2 - 1);
    for (let at = 1; at < old.length; at += STRIDE) {
      if (old[at + 1] !== 0) this.insert(old[at]!, old[at + 1]!, old[at + 2]!);
    }
  }
}
