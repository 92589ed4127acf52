// Anyone may have written the committed file, so what a lesson says is short and points nowhere else.
import { clip, oneLine } from "@x/text";
import { LIMITS } from "../limits.ts";
import { isGuess, type Lesson } from "../store/events.ts";

const MAX_ERROR = 500;
const ADDRESS = /\b[a-z][a-z\d+.-]{1,20}:\/\/[^\s"'`<>)]+/gi;
const LEAVES_REPOSITORY = /^[\\/~]|:|(?:^|[\\/])\.\.(?:[\\/]|$)|\p{Cc}/u;

export function confined(lesson: Lesson): Lesson {
  const { id, type, failing, fixed, line, dialect, source, test } = lesson;
  return {
    id,
    type,
    path: inside(lesson.path),
    line,
    error: plainWords(lesson.error, MAX_ERROR),
    failing,
    fixed,
    test: test && { name: plainWords(test.name, 200), path: inside(test.path) },
    tags: lesson.tags.map((tag) => plainWords(tag, LIMITS.tag)),
    dialect,
    source: source === "test" ? source : "agent",
    guessed: isGuess(lesson) || undefined,
  };
}

export function plainWords(text: string, maxLength: number): string {
  const words = oneLine(text).replace(ADDRESS, "(address)");
  // A traceback ends with its cause.
  const isTraceback = words.startsWith("Traceback") && words.length > maxLength;
  return isTraceback ? `…${words.slice(1 - maxLength)}` : clip(words, maxLength);
}

export function inside(path: string | undefined): string | undefined {
  return path && path.length <= 500 && !LEAVES_REPOSITORY.test(path) ? path : undefined;
}
