import { InputError } from "@x/store/errors";

/** A query is a sentence or two, so this leaves room for a pasted stack trace. */
export const MAX_QUERY_LENGTH = 10_000;

/** The query without the space around it. Throws if it is blank or too long. */
export function checkQuery(query: string | undefined): string {
  const trimmed = typeof query === "string" ? query.trim() : "";
  const advice = "Describe the task in a sentence or two.";
  if (!trimmed) throw new InputError("invalid_query", `The query is missing or blank. ${advice}`);
  if (trimmed.length > MAX_QUERY_LENGTH) {
    throw new InputError(
      "invalid_query",
      `The query has ${trimmed.length} characters, and the limit is ${MAX_QUERY_LENGTH}. ${advice}`,
    );
  }
  return trimmed;
}
