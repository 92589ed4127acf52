// Reads and writes the lines of the committed file.
import { redact } from "@x/secrets/redact";
import { InputError } from "@x/store/errors";
import { plural } from "@x/text";
import { LIMITS } from "../limits.ts";
import type { Veto } from "../reflex/veto.ts";
import type { Lesson } from "../store/events.ts";
import { causeOf, parseRecord } from "../store/portable-parser.ts";
import { confined, inside, plainWords } from "./confining.ts";
import { splitLines } from "./file.ts";

export interface SharedLesson {
  type: "lesson";
  /** As written. It is the author's id, which differs from `lesson.id` if the code was edited. */
  id: string;
  lesson: Lesson;
  vetoes: Veto[];
  at: number;
}

export type SharedLine = (SharedLesson | { type: "dismissal"; id: string }) & { text: string };

export interface SharedLines {
  lines: SharedLine[];
  /** Each names a line that was passed over. */
  problems: string[];
  /** git left both sides of a merge in the file. Both count. */
  hasConflict: boolean;
}

const ID = /^[\da-f]{12,64}$/;
const CONFLICT_MARK = /^(?:[<>|]{7}(?: .*)?|={7})$/;

/** A bad line hides no other. */
export function readLines(text: string): SharedLines {
  const found: SharedLines = { lines: [], problems: [], hasConflict: false };
  const written = [...splitLines(text).entries()].filter(([, line]) => line !== "");
  if (written.length > LIMITS.sharedLines) {
    return {
      ...found,
      problems: [`it is over the limit of ${plural(LIMITS.sharedLines, "line")}`],
    };
  }
  if (text.includes("\0")) return { ...found, problems: ["it is not UTF-8 text"] };
  for (const [index, line] of written) {
    try {
      if (CONFLICT_MARK.test(line)) found.hasConflict = true;
      else found.lines.push(readLine(line));
    } catch (error) {
      found.problems.push(`line ${index + 1}: ${causeOf(error)}`);
    }
  }
  return found;
}

export function readLine(text: string): SharedLine {
  const fields = JSON.parse(text);
  const id: string | undefined = typeof fields.id === "string" ? fields.id : undefined;
  if (text.includes("\ufffd")) throw new InputError("bad_import", "it is not UTF-8 text");
  if (fields.type === "dismissal") {
    if (id && ID.test(id)) return { type: "dismissal", id, text };
    throw new InputError("bad_import", '"id" must be the whole id of a lesson or a commit');
  }
  // A success would call code safe, which no clone may do.
  if (fields.type !== "lesson") {
    throw new InputError("bad_import", '"type" must be lesson or dismissal');
  }
  const { record, vetoes, at = 0 } = parseRecord(fields);
  const lesson = confined(record as Lesson);
  return { type: "lesson", id: id ?? lesson.id, lesson, vetoes, at, text };
}

/** The id comes first, so that sorting the lines spreads two people's additions apart. */
export function lessonLine(lesson: Lesson, vetoes: Veto[], at: number): string {
  const { tags, ...kept } = confined(lesson);
  return lineOf({
    ...kept,
    tags: tags.length > 0 ? tags : undefined,
    vetoes:
      vetoes.length > 0
        ? vetoes.map(({ code, path }) => ({ code, path: inside(path) }))
        : undefined,
    at: new Date(at).toISOString().slice(0, 10),
  });
}

/** The path and the error are for whoever reviews it. */
export function dismissalLine(
  id: string,
  about: { path?: string | undefined; error: string },
): string {
  const error = plainWords(redact(about.error), 200);
  return lineOf({ id, type: "dismissal", path: inside(about.path), error });
}

/** What a reviewer could not see, or an editor would take for a line's end, is spelled out. */
function lineOf(fields: object): string {
  return JSON.stringify(fields).replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\ufffd]/gu,
    (unseen) => `\\u${unseen.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
