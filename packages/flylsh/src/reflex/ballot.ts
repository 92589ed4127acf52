/** A lesson that may be present, with its window starting at token `offset`. */
export interface Candidate {
  id: number;
  offset: number;
  /** For exactly that offset. Those merely near it, repetitive code casts in plenty. */
  votes: number;
}

/** How far, in tokens, the keys of one occurrence may disagree about where it starts. */
const DRIFT = 16;
/** Up to this many tokens, code is too short to hold several of a lesson's keys. */
const SHORT_CODE = 24;
const SNIPPET = 250;
/** Twice a lesson's keys and more. Past it, votes come from repetition, and only cost memory. */
const MAX_NEARBY = 48;

/** Reused, because a large file casts tens of thousands of votes, nearly all of them stray. */
let ballots = new Int32Array(3 * 1024);

/** Collects votes of the form "lesson L starts at token T", and finds those that agree. */
export class Ballot {
  #length = 0;
  /** Votes by a hash of lesson and rough place: an upper bound, which rules out strays cheaply. */
  readonly #rough: Uint8Array;
  readonly #mostNeeded: number;

  constructor(tokens: number) {
    this.#rough = new Uint8Array(2 ** Math.ceil(Math.log2(16 * tokens + 64)));
    this.#mostNeeded =
      tokens <= SHORT_CODE ? 1 : tokens <= 2 * SHORT_CODE ? 3 : tokens <= SNIPPET ? 4 : 5;
  }

  vote(id: number, offset: number, keyCount: number): void {
    const slot = this.#slot(id, offset);
    if (this.#rough[slot] === MAX_NEARBY) return;
    this.#rough[slot]!++;
    if (this.#length === ballots.length) {
      const grown = new Int32Array(2 * ballots.length);
      grown.set(ballots);
      ballots = grown;
    }
    ballots[this.#length++] = id;
    ballots[this.#length++] = offset;
    ballots[this.#length++] = Math.min(this.#mostNeeded, (keyCount + 1) >> 1);
  }

  /** Most votes first, and then the newest. */
  count(): Candidate[] {
    const rough = this.#rough;
    const byLesson = new Map<number, { needed: number; offsets: number[] }>();
    for (let at = 0; at < this.#length; at += 3) {
      const id = ballots[at]!;
      const offset = ballots[at + 1]!;
      const needed = ballots[at + 2]!;
      const nearby =
        rough[this.#slot(id, offset - DRIFT)]! +
        rough[this.#slot(id, offset)]! +
        rough[this.#slot(id, offset + DRIFT)]!;
      if (nearby < needed) continue;
      const lesson = byLesson.get(id);
      if (lesson) lesson.offsets.push(offset);
      else byLesson.set(id, { needed, offsets: [offset] });
    }
    const found: Candidate[] = [];
    for (const [id, { needed, offsets }] of byLesson) {
      if (offsets.length >= needed)
        tally(
          id,
          offsets.sort((a, b) => a - b),
          needed,
          found,
        );
    }
    return found.sort((a, b) => b.votes - a.votes || b.id - a.id);
  }

  #slot(id: number, offset: number): number {
    return ((Math.imul(id, 0x9e3779b1) >>> 7) + (offset >> 4)) & (this.#rough.length - 1);
  }
}

/** Turns one lesson's votes into candidates: the offsets that most votes name, kept apart. */
function tally(id: number, offsets: number[], needed: number, found: Candidate[]): void {
  const firm = Math.max(3, needed);
  let best: Candidate | undefined;
  for (let at = 0, low = 0, high = 0, next = 0; at < offsets.length; at = next) {
    const offset = offsets[at]!;
    while (next < offsets.length && offsets[next] === offset) next++;
    while (offsets[low]! < offset - DRIFT) low++;
    while (high < offsets.length && offsets[high]! <= offset + DRIFT) high++;
    const votes = next - at;
    if (high - low < needed) continue;
    // Two firm offsets close together are neighbouring statements that look alike.
    if (!best || offset - best.offset > DRIFT || Math.min(votes, best.votes) >= firm) {
      best = { id, offset, votes };
      found.push(best);
    } else if (votes > best.votes) Object.assign(best, { offset, votes });
  }
}
