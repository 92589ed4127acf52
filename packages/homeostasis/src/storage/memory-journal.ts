import { LIMITS } from "../limits.ts";
import { addToMood, type MoodHour } from "../model/mood.ts";
import { DAY_MS } from "../model/time.ts";
import type { Checkpoint, History, Journal, JournalEntry, Mark, NewEntry } from "./contracts.ts";

/** Each list is in order of time. */
export interface Records {
  entries: JournalEntry[];
  hours: MoodHour[];
  checkpoints: Checkpoint[];
  profiles: { at: number; profile: string }[];
}

/** The journal of an engine that has no store. It lasts as long as the process. */
export class MemoryJournal implements Journal {
  protected kept: Records = { entries: [], hours: [], checkpoints: [], profiles: [] };

  /** A journal that is also kept elsewhere brings them up to date here. */
  protected records(): Records {
    return this.kept;
  }

  attach(): void {}

  transaction<Result>(work: () => Result): Result {
    return work();
  }

  add({ at, kind, context, severity, repeats }: NewEntry): void {
    const { entries, hours } = this.records();
    const repeated = repeats !== undefined && entries.findLast((entry) => entry.kind === kind);
    if (repeated) {
      repeated.count++;
      return;
    }
    entries.push({ at, kind, context, severity, count: 1 });
    addToMood(hours, at, severity);
  }

  addCheckpoint(checkpoint: Checkpoint): void {
    const { checkpoints } = this.records();
    checkpoints.push(checkpoint);
    const oldest = checkpoint.at - LIMITS.checkpointDays * DAY_MS;
    // A day's worth at a time, since removing from the front moves all the rest.
    if (checkpoints[0]!.at < oldest - DAY_MS) checkpoints.splice(0, countUpTo(checkpoints, oldest));
  }

  moodHours(firstHour: number, lastHour: number): MoodHour[] {
    const { hours } = this.records();
    const start = hours.findLastIndex(({ hour }) => hour < firstHour) + 1;
    return hours.slice(start).filter(({ hour }) => hour <= lastHour);
  }

  history(from: number, to: number, limit: number): History {
    const entries = between(this.records().entries, from, to, Number.POSITIVE_INFINITY);
    return {
      count: entries.length,
      occurrences: entries.reduce((sum, { count }) => sum + count, 0),
      recent: between(entries, from, to, limit).map((entry) => ({ ...entry })),
    };
  }

  marks(from: number, to: number, limit: number): Mark[] {
    return between(this.records().checkpoints, from, to, limit).map(({ at, kind, context }) => ({
      at,
      kind,
      context,
    }));
  }

  checkpoint(at: number): Checkpoint | undefined {
    const { checkpoints } = this.records();
    return checkpoints[countUpTo(checkpoints, at) - 1];
  }

  addProfile(at: number, profile: string): void {
    this.records().profiles.push({ at, profile });
  }

  profileAt(at: number): string | undefined {
    const { profiles } = this.records();
    return (profiles.findLast((noted) => noted.at <= at) ?? profiles[0])?.profile;
  }

  notes(): string[] {
    return [];
  }

  close(): void {}
}

function between<Item extends Mark>(
  items: Item[],
  from: number,
  to: number,
  limit: number,
): Item[] {
  const end = countUpTo(items, to);
  return items.slice(Math.max(countUpTo(items, Math.ceil(from) - 1), end - limit), end);
}

/** How many of `items`, which are in order, are at or before `at`. */
function countUpTo(items: Mark[], at: number): number {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (items[middle]!.at <= at) low = middle + 1;
    else high = middle;
  }
  return low;
}
