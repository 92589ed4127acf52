/** What a prompt asks for. Only this word is kept of it, unless the person has let us record. */
export type Wish = "feature" | "repair";

const REPAIR =
  /\b(?:fix\w*|bugs?|broken|crash\w*|fail\w*|wrong\w*|(?:in)?correct\w*|regress\w*|missing|prevent|avoid|ensure|errors?|not)\b|n't\b/i;
const FEATURE =
  /\b(?:adds?|implement|support|allow|enable|introduce|expose|extend|new|option|feature|create|build)\b/i;

/** Further on, a prompt has details, in which any word may turn up. */
const OPENING_LENGTH = 200;

export function wishOf(prompt: string): Wish | undefined {
  const opening = prompt.slice(0, OPENING_LENGTH);
  return REPAIR.test(opening) ? "repair" : FEATURE.test(opening) ? "feature" : undefined;
}
