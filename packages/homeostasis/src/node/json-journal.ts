import { existsSync } from "node:fs";
import { readTextFile, writeFileAtomic } from "@x/store";
import { isHindbrainError } from "@x/store/errors";
import * as z from "zod/mini";
import { unusableStore } from "../engine/keeper.ts";
import { parse, parseJson } from "../input.ts";
import { LIMITS } from "../limits.ts";
import { addToMood } from "../model/mood.ts";
import { MemoryJournal, type Records } from "../storage/memory-journal.ts";

const recordsSchema = z.lazy(() => {
  const mark = { at: z.number(), kind: z.string(), context: z.string() };
  return z.object({
    entries: z.array(z.object({ ...mark, severity: z.number(), count: z.number() })),
    checkpoints: z.array(z.object({ ...mark, write: z.number(), values: z.string() })),
    profiles: z.array(z.object({ at: z.number(), profile: z.string() })),
  });
});

/**
 * A JSON state's journal where SQLite is not installed. The state's lock guards it. Each write
 * saves the whole file, so it keeps only the latest rows.
 */
export class JsonJournal extends MemoryJournal {
  readonly #path: string;
  #source: string | undefined;
  #isWriting = false;

  constructor(path: string) {
    super();
    this.#path = path;
  }

  override transaction<Result>(work: () => Result): Result {
    this.records();
    this.#isWriting = true;
    try {
      const result = work();
      const { entries, checkpoints, profiles } = this.records();
      const latest = {
        entries: entries.slice(-LIMITS.jsonJournalRows),
        checkpoints: checkpoints.slice(-LIMITS.marks),
        profiles,
      };
      writeFileAtomic(this.#path, JSON.stringify(latest));
      return result;
    } finally {
      // Whether the write was saved or failed, the file is the truth.
      this.#isWriting = false;
      this.#source = undefined;
    }
  }

  protected override records(): Records {
    if (this.#isWriting) return this.kept;
    const source = existsSync(this.#path)
      ? readTextFile(this.#path, LIMITS.journalBytes)
      : '{"entries":[],"checkpoints":[],"profiles":[]}';
    if (source === this.#source) return this.kept;
    try {
      this.kept = { ...parse(recordsSchema, parseJson(source), "The journal"), hours: [] };
    } catch (error) {
      throw isHindbrainError(error) ? unusableStore({ path: this.#path }, error) : error;
    }
    for (const { at, severity } of this.kept.entries) addToMood(this.kept.hours, at, severity!);
    this.#source = source;
    return this.kept;
  }
}
