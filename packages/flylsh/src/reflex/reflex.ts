import { redact } from "@x/secrets/redact";
import { type Dialect, dialectOf } from "../code/dialect.ts";
import { type Code, readCode } from "../code/features.ts";
import { FlyIndex } from "../fly/fly-index.ts";
import { contentId } from "../hash.ts";
import { LIMITS, requireCode } from "../limits.ts";
import { type Alarm, describeFix, rankAlarms } from "./alarm.ts";
import { type Excerpt, excerptsOf } from "./hunks.ts";
import { KeyIndex } from "./key-index.ts";
import { findMatches, type LessonIndex, LOOSE, lineOf, type Match } from "./matcher.ts";
import { compileLesson, type Pattern } from "./pattern.ts";
import { isVetoed, type Veto, vetoAt } from "./veto.ts";

interface Lesson extends Excerpt {
  id: string;
  dialect: Dialect;
  error: string;
  pattern: Pattern;
  vetoes: Veto[];
}

/** The reflex in memory alone, for a browser or a test. The `/node` entry has the stored one. */
export class Reflex {
  /** By ref, which counts from 1. */
  readonly #lessons = new Map<number, Lesson>();
  readonly #ids = new Set<string>();
  readonly #keys = new KeyIndex();
  readonly #tags = new FlyIndex();
  readonly #lessonIndex: LessonIndex = {
    keys: () => this.#keys,
    neighbours: (tag) => this.#tags.nearest(tag, LOOSE),
    pattern: (ref) => this.#lessons.get(ref)!.pattern,
  };

  /** Makes a lesson of each difference between the two, and returns their ids. */
  learn(fix: { failing: string; fixed: string; error?: string; language?: string }): string[] {
    const failing = read(fix.failing, dialectOf(fix.language));
    const { dialect } = failing.tokens;
    const fixed = read(fix.fixed, dialect);
    const ids = excerptsOf(failing.tokens, fixed.tokens).map((excerpt) => {
      const id = contentId("lesson", excerpt.failing, excerpt.fixed);
      if (this.#ids.has(id)) return id;
      const ref = this.#ids.add(id).size;
      const { pattern, tag } = compileLesson(excerpt, dialect);
      this.#lessons.set(ref, {
        ...excerpt,
        id,
        dialect,
        error: redact(fix.error ?? ""),
        pattern,
        vetoes: [],
      });
      this.#keys.add(ref, this.#keys.chooseKeys(pattern));
      this.#tags.add(ref, tag);
      return id;
    });
    for (const { lesson, match } of this.#find(fixed)) {
      if (ids.includes(lesson.id)) lesson.vetoes.push(vetoAt(fixed, match, undefined));
    }
    return ids;
  }

  /** Where a fragment or a whole file brings a bug back; closest first. */
  check(code: string, { language }: { language?: string } = {}): Alarm[] {
    const checked = read(code, dialectOf(language));
    return rankAlarms(
      this.#find(checked).map(({ lesson, match }) => ({
        lessonId: lesson.id,
        line: lineOf(match, checked.tokens),
        similarity: match.similarity,
        route: match.inPlace ? "exact" : "fly",
        error: lesson.error,
        fix: describeFix(lesson.failing, lesson.fixed),
      })),
    );
  }

  #find(code: Code): { lesson: Lesson; match: Match }[] {
    return findMatches(this.#lessonIndex, code)
      .map((match) => ({ lesson: this.#lessons.get(match.ref)!, match }))
      .filter(
        ({ lesson, match }) =>
          match.resembles === "bug" && !isVetoed(lesson, lesson.vetoes, code, match, undefined),
      );
  }
}

function read(code: string, dialect: Dialect | undefined): Code {
  requireCode("The code", code, LIMITS.file);
  return readCode(redact(code), dialect);
}
