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
    while (checkpoints[0]!.at < oldest) checkpoints.shift();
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
    return this.records().checkpoints.findLast((checkpoint) => checkpoint.at <= at);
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

/** The last `limit` items of a period. */
function between<Item extends Mark>(
  items: Item[],
  from: number,
  to: number,
  limit: number,
): Item[] {
  const found = items.filter(({ at }) => at >= from && at <= to);
  return found.slice(Math.max(0, found.length - limit));
}
