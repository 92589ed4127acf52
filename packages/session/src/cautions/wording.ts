// A caution is a fact and no order. A commit's subject and its test's name are a stranger's text.
import type { Caution } from "@x/flylsh/node";
import { clip, estimateTokens, safeLine } from "@x/text";
import { tagSafe } from "@x/text/tags";

const MAX_TOKENS = 60;
/** The subject gives way first, down to this length. Then the test's folder, and then all alike. */
const SHORT_SUBJECT = 50;

/** `what` made the change, as in "this edit". */
export function cautionText({ commit, subject, test }: Caution, what: string): string {
  const text = (subjectLength: number, length: number, hasFolder: boolean): string => {
    const quoted = JSON.stringify(clip(safeLine(subject), subjectLength));
    const opening = `Hindbrain: ${safeLine(what, length)} removes lines from ${commit.slice(0, 8)}, ${quoted}.`;
    if (!test) return tagSafe(opening);
    const file = safeLine(hasFolder ? test.path : test.path.replace(/.*\//, ""), length);
    const name = JSON.stringify(safeLine(test.name, length));
    return tagSafe(`${opening} If that should stay, its test is ${name} (${file}).`);
  };
  const fits = (one: string): boolean => estimateTokens(one) <= MAX_TOKENS;
  for (let length = 200; length >= SHORT_SUBJECT; length--) {
    if (fits(text(length, 200, true))) return text(length, 200, true);
  }
  for (let length = 200; ; length--) {
    const short = text(Math.min(length, SHORT_SUBJECT), length, false);
    if (fits(short)) return short;
  }
}
