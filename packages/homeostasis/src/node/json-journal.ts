import { existsSync } from "node:fs";
import { readTextFile, writeFileAtomic } from "@x/store";
import { isHindbrainError } from "@x/store/errors";
import { unusable } from "../engine/keeper.ts";
import { LIMITS } from "../limits.ts";
import { addToMood } from "../model/mood.ts";
import { finiteNumber, listOf, parseJson, type Reader, record, text } from "../shape.ts";
import { MemoryJournal, type Records } from "../storage/memory-journal.ts";

const anyText: Reader<string> = (value) => String(value);
const mark = { at: finiteNumber, kind: text, context: anyText };
const readRecords = record({
  entries: listOf(record({ ...mark, severity: finiteNumber, count: finiteNumber }), 1e6),
  checkpoints: listOf(record({ ...mark, write: finiteNumber, values: anyText }), 1e6),
  profiles: listOf(record({ at: finiteNumber, profile: anyText }), 1e6),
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
      this.kept = { ...readRecords(parseJson(source), ""), hours: [] };
    } catch (error) {
      throw isHindbrainError(error) ? unusable({ path: this.#path }, error) : error;
    }
    for (const { at, severity } of this.kept.entries) addToMood(this.kept.hours, at, severity!);
    this.#source = source;
    return this.kept;
  }
}
