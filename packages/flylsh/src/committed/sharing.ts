// Works out what the committed file should gain and lose, and writes it.
import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, sep } from "node:path";
import { atPath, writeFileAtomic } from "@x/store";
import { InputError } from "@x/store/errors";
import { clip, plural } from "@x/text";
import { LIMITS, requireWithin } from "../limits.ts";
import { describeFix } from "../reflex/alarm.ts";
import type { Lesson } from "../store/events.ts";
import { type Ledger, type Row, SELECT_ROW } from "../store/ledger.ts";
import type { View } from "../store/view.ts";
import { readSource, SHARED_FILE, type SharedSource, sourceOnDisk } from "./file.ts";
import { committedLines, isIgnored } from "./git.ts";
import {
  dismissalLine,
  lessonLine,
  readLine,
  readLines,
  type SharedLine,
  type SharedLines,
} from "./lines.ts";
import { rulingOn } from "./overlay.ts";

/** A line of the file, for showing. */
export interface SharedItem {
  type: "lesson" | "dismissal";
  id: string;
  path?: string | undefined;
  error: string;
  fix?: string;
  /** Its lines of code that no commit of its file has. Writing them publishes them. */
  uncommitted?: string[];
}

export interface ShareOptions {
  /** Write only these, even if they were in the file before and were taken out. */
  ids?: readonly string[];
  /** Says what would be written, and changes nothing. */
  dryRun?: boolean;
  /** Whether to write lessons with code that was never committed. By default they are held back. */
  confirm?(lessons: SharedItem[]): boolean | Promise<boolean>;
}

export interface ShareReport {
  file: string;
  added: SharedItem[];
  /** Lessons that were forgotten, and dismissals that were undone. */
  removed: SharedItem[];
  /** Not written, for want of a yes to their uncommitted code. */
  heldBack: SharedItem[];
  /** Not written, because they were shared before and the file no longer has them. */
  withdrawn: SharedItem[];
  /** Lines in the file afterwards. */
  total: number;
  /** The file had a merge conflict, and now has both sides. */
  mendedConflict: boolean;
  /** git is set to ignore the file, so it would reach nobody. */
  isIgnored: boolean;
}

interface Place {
  ledger: Ledger;
  project: string;
  root: string;
}

const keyOf = ({ type, id }: Pick<SharedLine, "type" | "id">): string => `${type} ${id}`;

export async function share(view: View, options: ShareOptions): Promise<ShareReport> {
  const place = placeOf(view);
  const { ledger, project, root } = place;
  const source = sourceOnDisk(root);
  const { lines, hasConflict } = wholeFile(source);
  const everShared = keysIn(await committedLines(root, [SHARED_FILE]));
  const { kept, removed, fresh, withdrawn } = ledger.read(() => {
    const kept = new Map<string, SharedLine>();
    const removed: SharedLine[] = [];
    const forgotten = new Set(lines.filter((line) => isForgotten(place, line)).map(({ id }) => id));
    for (const line of lines) {
      // A forgotten lesson's dismissal goes with it, since that repeats its error.
      if (forgotten.has(line.id) || isUndone(place, line)) removed.push(line);
      else kept.set(keyOf(line), line);
    }
    const shareable = candidates(place, [...kept.values()]);
    const named = options.ids?.map((id) => idAmong([...shareable, ...kept.values()], id)) ?? [];
    const missing = shareable
      .filter((line) => !kept.has(keyOf(line)))
      .filter(({ id }) => named.length === 0 || named.includes(id));
    const withdrawn = missing.filter(
      (line) => named.length === 0 && wasShared(place, line, everShared),
    );
    return { kept, removed, withdrawn, fresh: missing.filter((line) => !withdrawn.includes(line)) };
  });

  const paths = fresh.flatMap((line) => codeIn(line).flatMap(({ path }) => path ?? []));
  const committed = await committedLines(root, paths);
  const items = fresh.map((line) => ({ line, item: itemOf(line, committed) }));
  const doubtful = items.map(({ item }) => item).filter(({ uncommitted }) => uncommitted);
  const heldBack = doubtful.length > 0 && !(await options.confirm?.(doubtful)) ? doubtful : [];
  const added = items.filter(({ item }) => !heldBack.includes(item));
  const written = [...kept.values(), ...added.map(({ line }) => line)];
  const text = written
    .map((line) => `${line.text}\n`)
    .sort()
    .join("");
  requireWithin(SHARED_FILE, written.length, LIMITS.sharedLines, "lines");
  requireWithin(SHARED_FILE, Buffer.byteLength(text), LIMITS.sharedBytes, "bytes");

  const file = join(root, SHARED_FILE);
  if (!options.dryRun && (added.length > 0 || written.length < lines.length || hasConflict)) {
    ledger.write(() => {
      // The question above may have waited for long.
      if (sourceOnDisk(root)?.version !== source?.version) {
        throw new InputError("file_changed", `${SHARED_FILE} has just changed. Share again.`);
      }
      for (const { type: line, id } of [...added.map(({ line }) => line), ...removed]) {
        ledger.append(project, { type: "written", id, line });
      }
      atPath(file, () => mkdirSync(dirname(file), { recursive: true }));
      writeFileAtomic(file, text, 0o644);
    });
  }
  return {
    file,
    added: added.map(({ item }) => item),
    // Of a forgotten lesson, nothing but the id is said again.
    removed: removed.map(({ type, id }) => ({ type, id, error: "" })),
    heldBack,
    withdrawn: withdrawn.map((line) => itemOf(line)),
    total: written.length,
    mendedConflict: hasConflict,
    isIgnored: await isIgnored(root),
  };
}

function placeOf({ ledger, home, project: { root, commonDir }, options }: View): Place {
  if (!root || root === commonDir)
    throw new InputError("not_a_repository", "There is no working tree here to write the file in.");
  if (options.global)
    throw new InputError(
      "usage",
      "Global lessons are not shared: they may hold another project's code.",
    );
  return { ledger, project: home, root };
}

/** Writing the file anew would drop the lines that could not be read. */
function wholeFile(source: SharedSource | undefined): SharedLines {
  const read = readSource(source);
  const file = readLines(read.text);
  const problems = [...read.problems, ...file.problems];
  if (problems.length > 0) {
    const more = problems.length > 1 ? `, and ${plural(problems.length - 1, "more line")}` : "";
    const message = `${SHARED_FILE} was left as it is: ${problems[0]}${more}. Mend that, and retry.`;
    throw new InputError("bad_shared_file", message);
  }
  return file;
}

/** What no clone can learn by itself: taught lessons, and dismissals of those that others have. */
function candidates(place: Place, inFile: SharedLine[]): SharedLine[] {
  const { ledger, project } = place;
  const shared = new Set(inFile.map(({ id }) => id));
  const rows = ledger.database.sql<Row>(
    `${SELECT_ROW} WHERE project = ? AND type = 'lesson' AND state IN ('active', 'dismissed')`,
  );
  const own = rows.all(project).flatMap((row) => {
    const lesson = withoutFolders(ledger.recordOf<Lesson>(row), place.root);
    const isCommon = lesson.source === "history" || shared.has(row.id);
    if (row.state === "dismissed") return isCommon ? [dismissalLine(row.id, lesson)] : [];
    return isCommon ? [] : [lessonLine(lesson, ledger.events(project, row.id, "veto"), row.at)];
  });
  const others = inFile
    .filter((line) => line.type === "lesson")
    .filter(({ lesson }) => !ledger.find(project, lesson.id))
    .filter(({ lesson }) => rulingOn(ledger, project, lesson.id)?.state === "dismissed")
    .map(({ lesson }) => dismissalLine(lesson.id, lesson));
  const commits = ledger.database
    .sql<string>("SELECT DISTINCT id FROM log WHERE project = ? AND type = 'caution'")
    .pluck()
    .all(project)
    .filter((id) => rulingOn(ledger, project, id)?.state === "dismissed")
    .map((id) => dismissalLine(id, { error: "The cautions about this commit" }));
  return [...own, ...others, ...commits].map(readLine);
}

function idAmong(lines: SharedLine[], typed: string): string {
  const start = typed.trim().toLowerCase();
  const ids = new Set(lines.map(({ id }) => id).filter((id) => id.startsWith(start)));
  if (ids.size === 1) return [...ids][0]!;
  const found = ids.size === 0 ? "no taught lesson or dismissal" : "more than one lesson";
  throw new InputError(
    "unknown_lesson",
    `${JSON.stringify(clip(typed, 70))} names ${found}; nothing changed.`,
  );
}

/** An error's stack trace names its author's folders. */
function withoutFolders(lesson: Lesson, root: string): Lesson {
  const error = lesson.error.replaceAll(root + sep, "").replaceAll(homedir() + sep, `~${sep}`);
  return { ...lesson, error };
}

function isForgotten({ ledger, project }: Place, line: SharedLine): boolean {
  const ids = line.type === "lesson" ? [line.id, line.lesson.id] : [];
  return ids.some((id) => ledger.isForgotten(project, id));
}

function isUndone(place: Place, line: SharedLine): boolean {
  if (line.type !== "dismissal") return false;
  const ruling = rulingOn(place.ledger, place.project, line.id);
  return ruling?.state === "active" && ruling.seq > lastWritten(place, line);
}

/** git cannot know of a line that was deleted before it was committed, so the store notes each. */
function wasShared(place: Place, line: SharedLine, everShared: Set<string>): boolean {
  const written = lastWritten(place, line);
  if (written === 0) return everShared.has(keyOf(line));
  // Dismissing a lesson anew is a new thing to say.
  const ruling = line.type === "dismissal" && rulingOn(place.ledger, place.project, line.id);
  return !ruling || ruling.seq < written;
}

function lastWritten({ ledger, project }: Place, { type, id }: SharedLine): number {
  const select = ledger.database.sql<number | null>(
    `SELECT max(seq) FROM log INDEXED BY log_by_id
     WHERE project = ? AND id = ? AND type = 'written' AND event ->> 'line' = ?`,
  );
  return select.pluck().get(project, id, type) ?? 0;
}

function keysIn(lines: Set<string>): Set<string> {
  const heads = [...lines].map((line) => /^\{"id":"(\w+)","type":"(\w+)"/.exec(line));
  return new Set(heads.flatMap((head) => (head ? [`${head[2]} ${head[1]}`] : [])));
}

function codeIn(line: SharedLine): { code: string; path?: string | undefined }[] {
  if (line.type === "dismissal") return [];
  const { failing, fixed, path } = line.lesson;
  return [{ code: failing, path }, { code: fixed, path }, ...line.vetoes];
}

function itemOf(line: SharedLine, committed?: Set<string>): SharedItem {
  const { type, id } = line;
  const { path, error, failing, fixed } = JSON.parse(line.text);
  if (type === "dismissal" || !committed) return { type, id, path, error };
  const code = codeIn(line).flatMap(({ code }) => code.split("\n").map((text) => text.trim()));
  const unseen = [...new Set(code)].filter((text) => text !== "" && !committed.has(text));
  const uncommitted = unseen.length > 0 ? unseen : undefined;
  return { type, id, path, error, fix: describeFix(failing, fixed), uncommitted };
}
