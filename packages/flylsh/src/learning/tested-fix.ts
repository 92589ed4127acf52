import { redact } from "@x/secrets/redact";
import { clip } from "@x/text";
import { readCode } from "../code/features.ts";
import { withLineFeeds } from "../code/lines.ts";
import type { TestName } from "../history/added-test.ts";
import { LIMITS } from "../limits.ts";
import { type FilePair, judgeFix, type NotAFix } from "../reflex/judge.ts";
import type { View } from "../store/view.ts";
import { addLessons, reward } from "./teaching.ts";

/** A whole file before and after a test began to pass. */
export interface TestedFix extends FilePair {
  error: string;
  /** Alarms will name it. */
  test?: TestName;
}

export interface LearnedFix {
  lessonIds: string[];
  skipped?: NotAFix;
}

export function learnFix(view: View, fix: TestedFix): LearnedFix {
  const { ledger, home } = view;
  const path = view.relativePath(fix.path);
  const judged = judgeFix({ ...fix, path });
  if (!judged.isFix) return { lessonIds: [], skipped: judged.reason };
  const { excerpts, dialect } = judged;
  const notes = {
    error: clip(redact(fix.error), LIMITS.error),
    tags: [],
    source: "test" as const,
    test: fix.test && { ...fix.test, name: clip(redact(fix.test.name), 200) },
    path,
  };
  const read = (text: string) => readCode(redact(withLineFeeds(text)), dialect);
  const fixed = read(fix.fixed);
  return ledger.write(() => {
    const lessonIds = addLessons(ledger, home, excerpts, dialect, notes);
    reward(ledger, view.scope({ path }), lessonIds, () => read(fix.failing), fixed);
    return { lessonIds };
  });
}
