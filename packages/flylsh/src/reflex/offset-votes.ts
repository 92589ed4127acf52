/** A lesson that may be present, with its window starting at token `offset`. */
export interface Candidate {
  id: number;
  offset: number;
  /** Votes for exactly this offset. Near ones do not count, as repetitive code casts many. */
  votes: number;
}

/** How far, in tokens, the keys of one occurrence may disagree about where it starts. */
const DRIFT = 16;
/** Half of a lesson's keys must agree, but short code cannot hold that many. */
const MOST_VOTES_NEEDED = [
  { upToTokens: 24, votes: 1 },
  { upToTokens: 48, votes: 3 },
  { upToTokens: 250, votes: 4 },
  { upToTokens: Number.POSITIVE_INFINITY, votes: 5 },
];
/** An offset with this many votes is a candidate even when another lies right beside it. */
const FIRM_VOTES = 3;

/** Collects votes of the form "lesson L starts at token T", and finds those that agree. */
export class OffsetVotes {
  readonly #byLesson = new Map<number, { needed: number; offsets: number[] }>();
  readonly #mostNeeded: number;

  constructor(tokens: number) {
    this.#mostNeeded = MOST_VOTES_NEEDED.find(({ upToTokens }) => tokens <= upToTokens)!.votes;
  }

  vote(id: number, offset: number, keyCount: number): void {
    const lesson = this.#byLesson.get(id);
    if (lesson) lesson.offsets.push(offset);
    else {
      const needed = Math.min(this.#mostNeeded, Math.ceil(keyCount / 2));
      this.#byLesson.set(id, { needed, offsets: [offset] });
    }
  }

  /** Most votes first, and then the newest. */
  count(): Candidate[] {
    const found: Candidate[] = [];
    for (const [id, { needed, offsets }] of this.#byLesson) {
      if (offsets.length >= needed) tally(id, Int32Array.from(offsets).sort(), needed, found);
    }
    return found.sort((a, b) => b.votes - a.votes || b.id - a.id);
  }
}

/** Turns one lesson's votes into candidates: the offsets that most votes name, kept apart. */
function tally(id: number, offsets: Int32Array, needed: number, found: Candidate[]): void {
  const firm = Math.max(FIRM_VOTES, needed);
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
