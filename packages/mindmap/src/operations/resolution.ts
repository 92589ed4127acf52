// Whether a hypothesis is settled. It is a field, which the first word of its notes can also set.
import { type NodeFields, RESOLUTIONS, type Resolution } from "../document.ts";
import { invalid, readChoice } from "../input.ts";

/** What the notes say by their first word, for an agent that does not give the field. */
function resolutionIn(notes = ""): Resolution | undefined {
  if (/^\W*(?:confirmed|verified)\b/i.test(notes)) return "confirmed";
  return /^\W*(?:refuted|disproved|rejected|ruled out)\b/i.test(notes) ? "refuted" : undefined;
}

/** The resolution of a node that now has this type and these notes, and was `before`. */
export function readResolution(
  given: unknown,
  { type, notes }: Pick<NodeFields, "type" | "notes">,
  before?: NodeFields,
): Resolution | undefined {
  if (given !== undefined && given !== null) {
    if (type !== "hypothesis") throw invalid(`Only a hypothesis has a resolution, not a ${type}.`);
    return readChoice(given, "resolution", RESOLUTIONS);
  }
  if (type !== "hypothesis") return undefined;
  if (before?.type !== type) return resolutionIn(notes);
  if (notes === before.notes) return before.resolution;
  // New notes take back only what the old notes had set.
  const wasGiven = before.resolution !== resolutionIn(before.notes);
  return resolutionIn(notes) ?? (wasGiven ? before.resolution : undefined);
}
