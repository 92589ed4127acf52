// What a record from outside must look like.
import * as z from "zod/mini";
import { DIALECTS } from "../code/dialect.ts";
import { LIMITS } from "../limits.ts";
import { SOURCES, STATES } from "./events.ts";

/** Twice the limit passes, because redaction can lengthen what was stored right at the limit. */
const text = (limit: number) =>
  z
    .string("must be text")
    .check(z.maxLength(2 * limit, `is over the limit of ${limit} characters`));
const filled = (limit: number) => text(limit).check(z.regex(/\S/, "must be text"));
const mustBeOneOf = (values: readonly string[]) => `must be one of ${values.join(", ")}`;
const oneOf = <Value extends string>(values: readonly Value[]) =>
  z.nullish(z.enum(values, mustBeOneOf(values)));

function list<Item extends z.ZodMiniType>(item: Item, limit: number) {
  const message = `must be a list of at most ${limit}`;
  return z.nullish(z.array(item, message).check(z.maxLength(limit, message)));
}

const isDate = (date: string) => /^\d{4}-\d\d-\d\d/.test(date) && !Number.isNaN(Date.parse(date));
const path = z.nullish(text(4096));
const id = z.nullish(text(64));
/** A value of the wrong type counts as not given. */
const hint = z.optional(z.unknown());

export const VETO = z.object({ code: filled(LIMITS.code), path }, "must be a list of objects");
export const STATE = z.object({ state: oneOf(STATES) });
const NOTES = z.extend(STATE, {
  path,
  dialect: oneOf(DIALECTS),
  error: z.nullish(text(LIMITS.error)),
  tags: list(text(LIMITS.tag), LIMITS.tags),
  source: oneOf(SOURCES),
  at: z.nullish(text(40).check(z.refine(isDate, "is not an ISO date"))),
  vetoes: list(VETO, 10_000),
});
export const RECORD = z.discriminatedUnion(
  "type",
  [
    z
      .extend(NOTES, {
        type: z.literal("lesson"),
        // Blank only in what a store wrote, which has a `source`: a fix may fill a file of comments.
        failing: text(LIMITS.code),
        fixed: text(LIMITS.code),
        test: z.nullish(z.object({ name: filled(200), path }, 'must be an object with a "name"')),
        commit: id,
        origin: id,
        fixedBy: id,
        line: hint,
        inferred: hint,
        guessed: hint,
      })
      .check(
        z.refine(({ failing, source }) => /\S/.test(failing) || source !== undefined, {
          path: ["failing"],
          message: "must be text",
        }),
      ),
    z.extend(NOTES, {
      type: z.enum(["failure", "success"]),
      code: filled(LIMITS.code),
      truncated: hint,
    }),
  ],
  mustBeOneOf(["lesson", "failure", "success"]),
);

export type RecordFields = z.infer<typeof RECORD>;
export type VetoFields = z.infer<typeof VETO>;
