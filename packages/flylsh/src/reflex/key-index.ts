import { type Code, Tier } from "../code/features.ts";
import { Header, lastOf, type Pattern, Role, roleOf, tierOf, weightOf } from "./pattern.ts";

/** Pairs of a feature's hash and `position << 2 | votes needed`. */
export type Keys = Int32Array;

/** A lesson that may be present, with its window starting at token `offset`. */
export interface Candidate {
  id: number;
  offset: number;
  votes: number;
}

const KEYS_PER_LESSON = 12;
/** A feature that this many lessons use takes no more, so a check's cost ignores the store's size. */
const MAX_LESSONS_PER_KEY = 8;
const VOTES_NEEDED = 3;
/** How far, in tokens, the keys of one occurrence may disagree about where it starts. */
const DRIFT = 16;
const SHORT_CODE = 24;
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
    const ranked: { hash: number; position: number; score: number }[] = [];
    const seen = new Set<number>();
    for (let at = Header.Size; at < pattern[Header.FeaturesEnd]!; at += 2) {
      const hash = pattern[at]!;
      const details = pattern[at + 1]!;
      const role = roleOf(details);
      if (role === Role.FixOnly || seen.has(hash)) continue;
      if (role !== Role.Context) seen.add(hash);
      const bias = role === Role.BugOnly ? 2 : role === Role.Core ? 1 : 0.05;
      const score = weightOf(details) * bias * (tierOf(details) === Tier.Naming ? 0.4 : 1);
      ranked.push({ hash, position: lastOf(details), score });
    }
    ranked.sort((a, b) => b.score - a.score);
    const free: typeof ranked = [];
    for (const key of ranked) {
      if (free.length === 2 * KEYS_PER_LESSON) break;
      const users = this.usersOf(key.hash);
      if (users >= MAX_LESSONS_PER_KEY || free.some((other) => other.hash === key.hash)) continue;
      key.score /= 1 + users / 4;
      free.push(key);
    }
    free.sort((a, b) => b.score - a.score);
    const chosen = free.length > 0 ? free.slice(0, KEYS_PER_LESSON) : ranked.slice(0, 1);
    const needed = Math.min(VOTES_NEEDED, Math.ceil(chosen.length / 2));
    return Int32Array.from(chosen.flatMap((key) => [key.hash, (key.position << 2) | needed]));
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
    const hits = new Map<number, number[]>();
    for (let feature = 0; feature < code.hash.length; feature++) {
      const hash = code.hash[feature]!;
      for (let slot = hash & mask; table[2 + slot * STRIDE] !== 0; slot = (slot + 1) & mask) {
        if (table[1 + slot * STRIDE] !== hash) continue;
        const id = table[2 + slot * STRIDE]!;
        const place = table[3 + slot * STRIDE]!;
        const vote = ((code.last[feature]! - (place >> 2)) << 2) | (place & 3);
        const votes = hits.get(id);
        if (votes) votes.push(vote);
        else hits.set(id, [vote]);
      }
    }
    const found: Candidate[] = [];
    for (const [id, votes] of hits) {
      // A line or two cannot hold many keys.
      const needed = code.tokens.length <= SHORT_CODE ? 1 : votes[0]! & 3;
      if (votes.length >= needed) tally(id, votes, needed, found);
    }
    return found.sort((a, b) => b.votes - a.votes || b.id - a.id);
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

/** Turns one lesson's votes into candidates: the offsets that most votes name, kept apart. */
function tally(id: number, votes: number[], needed: number, found: Candidate[]): void {
  const offsets = Int32Array.from(votes, (vote) => vote >> 2).sort();
  let best: Candidate | undefined;
  let bestAgreeing = 0;
  for (let at = 0, low = 0, high = 0, next = 0; at < offsets.length; at = next) {
    const offset = offsets[at]!;
    while (offsets[next] === offset) next++;
    while (offsets[low]! < offset - DRIFT) low++;
    while (offsets[high]! <= offset + DRIFT) high++;
    const agreeing = next - at;
    if (high - low < needed) continue;
    if (!best || offset - best.offset > DRIFT || agreeing >= needed) {
      // Two firm offsets close together are neighbouring statements that look alike.
      if (best && offset - best.offset <= DRIFT && bestAgreeing < needed) found.pop();
      best = { id, offset, votes: high - low };
      bestAgreeing = agreeing;
      found.push(best);
    } else if (agreeing > bestAgreeing) {
      best.offset = offset;
      bestAgreeing = agreeing;
    }
  }
}
