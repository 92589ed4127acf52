// The committed file's index. Making it is slow, so it is kept in the store's folder under a digest
// of the file. It holds hashes and line numbers: a lesson's text is read from the file when needed.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { contentId } from "../hash.ts";
import type { CodeRecord, Event, Lesson } from "../store/events.ts";
import { Ledger, type Row } from "../store/ledger.ts";
import { type Portable, portableOf } from "../store/portable.ts";
import { INDEX_VERSION } from "../store/schema.ts";
import { confined } from "./confining.ts";
import { splitLines } from "./file.ts";

/** Versions of one project's file whose indexes are kept, for its branches and worktrees. */
const MAX_KEPT = 6;

interface Summary {
  problems: string[];
  dismissals: string[];
  /** By a lesson's id: the id that its line gives, where its code was edited since. */
  writtenIds: Record<string, string>;
}

/** A ledger of the file's lessons, whose log has a line's number in place of each event. */
export class FileIndex extends Ledger {
  summary: Summary = { problems: [], dismissals: [], writtenIds: {} };
  #lines: string[] | undefined;

  constructor(
    path: string,
    private readonly text: string,
  ) {
    super(path, Date.now);
  }

  override recordOf<Type extends CodeRecord>(row: Pick<Row, "latest">): Type {
    return confined(this.#lineOf(row).record as Lesson) as Type;
  }

  override events<Type extends Event["type"]>(project: string, id: string, type: Type) {
    const row = type === "veto" && this.find(project, id);
    const vetoes = row ? this.#lineOf(row).vetoes : [];
    return vetoes.map((veto) => ({ type, id, ...veto }) as Extract<Event, { type: Type }>);
  }

  ids(): string[] {
    return this.database.sql<string>("SELECT id FROM records").pluck().all();
  }

  /** The line was validated when it was indexed, and the digest shows that it has not changed. */
  #lineOf({ latest }: Pick<Row, "latest">): Portable {
    const number = this.database.sql<string>("SELECT event FROM log WHERE seq = ?").pluck();
    this.#lines ??= splitLines(this.text);
    return portableOf(JSON.parse(this.#lines[Number(number.get(latest))]!));
  }
}

export async function openFileIndex(
  folder: string,
  project: string,
  text: string,
): Promise<FileIndex> {
  const digest = createHash("sha256").update(text).digest("hex");
  const path = join(folder, "indexes", contentId(project), `${INDEX_VERSION}-${digest}.db`);
  const kept = openKept(path, text);
  if (kept) return kept;
  const index = await build(project, text);
  try {
    index.database.backup(path);
    removeOldest(dirname(path));
  } catch {
    // A full disk, or a race with another process, only makes the next one slower.
  }
  return index;
}

function openKept(path: string, text: string): FileIndex | undefined {
  if (!existsSync(path)) return undefined;
  let index: FileIndex | undefined;
  try {
    index = new FileIndex(path, text);
    const summary = index.database.sql<string>("SELECT json FROM summary").pluck().get();
    index.summary = JSON.parse(summary!);
    return index;
  } catch {
    // It holds nothing that cannot be made again.
    index?.database.close();
    return undefined;
  }
}

async function build(project: string, text: string): Promise<FileIndex> {
  const { readLines } = await import("./lines.ts");
  const { lines, problems } = readLines(text);
  const numbers = new Map(splitLines(text).map((line, number) => [line, number]));
  const index = new FileIndex(":memory:", text);
  const { database, summary } = index;
  summary.problems = problems;
  await index.rebuild();
  index.write(() => {
    for (const line of lines) {
      if (line.type === "dismissal") summary.dismissals.push(line.id);
      else if (!index.find(project, line.lesson.id)) {
        const seq = index.append(project, line.lesson, line.at);
        const number = String(numbers.get(line.text));
        database.sql("UPDATE log SET event = ? WHERE seq = ?").run(number, seq);
        if (line.id !== line.lesson.id) summary.writtenIds[line.lesson.id] = line.id;
      }
    }
    database.sql("CREATE TABLE summary AS SELECT ? AS json").run(JSON.stringify(summary));
  });
  return index;
}

function removeOldest(folder: string): void {
  const newestFirst = readdirSync(folder)
    .map((name) => join(folder, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  for (const path of newestFirst.slice(MAX_KEPT)) rmSync(path, { force: true });
}
