import { type Code, Tier } from "../code/features.ts";
import { type Candidate, OffsetVotes } from "./offset-votes.ts";
import { type Feature, type Pattern, Role } from "./pattern.ts";

/** Pairs of a feature's hash and its position in the lesson. */
export type Keys = Int32Array;

const KEYS_PER_LESSON = 12;
/** Context is a last resort, and what only the fix has is no key. */
const WORTH_BY_ROLE = { [Role.Context]: 1, [Role.Core]: 20, [Role.BugOnly]: 40, [Role.FixOnly]: 0 };
/** A local's name is the first thing that a rewrite changes. */
const WORTH_OF_NAMING = 0.4;
/** A feature that this many lessons use takes no more, so a check's cost ignores the store's size. */
const MAX_LESSONS_PER_KEY = 8;

/** The numbers of one slot. An id of 0 marks it as empty. */
const Slot = { Hash: 0, Id: 1, Position: 2, KeyCount: 3, Size: 4 };
const MAX_LOAD = 0.6;

/**
 * Finds where lessons may occur in code of any size. An open-addressing table, followed by the
 * number of slots in use, so that the array is its own saved form.
 */
export class KeyIndex {
  constructor(public table: Int32Array = new Int32Array(256 * Slot.Size + 1)) {}

  /** The pattern's most telling features, among those that other lessons have not used up. */
  chooseKeys({ features }: Pattern): Keys {
    const ranked = features
      .map((feature) => ({ feature, worth: worthOf(feature) }))
      .filter(({ worth }) => worth > 0)
      .sort((a, b) => b.worth - a.worth);
    const free: typeof ranked = [];
    for (const { feature, worth } of ranked) {
      const users = this.#usersOf(feature.hash);
      const isTaken = free.some((other) => other.feature.hash === feature.hash);
      if (users < MAX_LESSONS_PER_KEY && !isTaken)
        free.push({ feature, worth: worth / (1 + (2 * users) / MAX_LESSONS_PER_KEY) });
      if (free.length === 2 * KEYS_PER_LESSON) break;
    }
    // Better one list that is too long than a lesson that cannot be found.
    const chosen = free.length > 0 ? free.sort((a, b) => b.worth - a.worth) : ranked.slice(0, 1);
    return new Int32Array(
      chosen.slice(0, KEYS_PER_LESSON).flatMap(({ feature }) => [feature.hash, feature.last]),
    );
  }

  /** `id` must be positive. */
  add(id: number, keys: Keys): void {
    for (let at = 0; at < keys.length; at += 2) {
      if (this.table.at(-1)! * Slot.Size >= this.table.length * MAX_LOAD) this.#grow();
      this.#insert(keys[at]!, id, keys[at + 1]!, keys.length / 2);
    }
  }

  /** Every place where enough of one lesson's keys agree, most votes first. */
  candidates({ tokens, hash: hashes, last }: Code): Candidate[] {
    const { table } = this;
    const votes = new OffsetVotes(tokens.length);
    for (let feature = 0; feature < hashes.length; feature++) {
      const hash = hashes[feature]!;
      for (let slot = this.#home(hash); table[slot + Slot.Id] !== 0; slot = this.#next(slot)) {
        if (table[slot + Slot.Hash] !== hash) continue;
        const offset = last[feature]! - table[slot + Slot.Position]!;
        votes.vote(table[slot + Slot.Id]!, offset, table[slot + Slot.KeyCount]!);
      }
    }
    return votes.count();
  }

  #home(hash: number): number {
    const slots = (this.table.length - 1) / Slot.Size;
    return (hash & (slots - 1)) * Slot.Size;
  }

  #next(slot: number): number {
    return (slot + Slot.Size) % (this.table.length - 1);
  }

  #usersOf(hash: number): number {
    const { table } = this;
    let users = 0;
    for (let slot = this.#home(hash); table[slot + Slot.Id] !== 0; slot = this.#next(slot)) {
      if (table[slot + Slot.Hash] === hash) users++;
    }
    return users;
  }

  #insert(...entry: [hash: number, id: number, position: number, keyCount: number]): void {
    const { table } = this;
    let slot = this.#home(entry[0]);
    while (table[slot + Slot.Id] !== 0) slot = this.#next(slot);
    table.set(entry, slot);
    table[table.length - 1]!++;
  }

  #grow(): void {
    const old = this.table;
    this.table = new Int32Array(old.length * 2 - 1);
    for (let slot = 0; slot < old.length - 1; slot += Slot.Size) {
      const read = (field: number) => old[slot + field]!;
      if (read(Slot.Id) !== 0)
        this.#insert(read(Slot.Hash), read(Slot.Id), read(Slot.Position), read(Slot.KeyCount));
    }
  }
}

function worthOf({ weight, role, tier }: Feature): number {
  return weight * WORTH_BY_ROLE[role] * (tier === Tier.Naming ? WORTH_OF_NAMING : 1);
}
