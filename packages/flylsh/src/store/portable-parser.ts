// Reads records from outside. This brings zod with it, so a check does not load it.
import { InputError } from "@x/store/errors";
import type * as z from "zod/mini";
import type { Veto } from "../reflex/veto.ts";
import type { State } from "./events.ts";
import { PORTABLE_FORMAT, type Portable, portableOf, vetoOf } from "./portable.ts";
import { RECORD, STATE, VETO } from "./portable-schema.ts";

export function parseRecord(fields: Record<string, unknown>): Portable {
  const { format } = fields;
  if (typeof format === "number" && format > PORTABLE_FORMAT)
    throw new InputError("bad_import", `"format" is ${format}, which needs a newer version`);
  return portableOf(parse(RECORD, fields));
}

export const parseState = (fields: object): State => parse(STATE, fields).state ?? "active";
export const parseVeto = (fields: object): Veto => vetoOf(parse(VETO, fields));

/** Reads every line of an export before anything is stored, so a bad file changes nothing. */
export function parseLines(lines: string): Portable[] {
  return lines.split("\n").flatMap((line, index) => {
    if (line.trim() === "") return [];
    try {
      return [parseRecord(JSON.parse(line.trim()))];
    } catch (error) {
      throw new InputError(
        "bad_import",
        `Line ${index + 1} is not an exported lesson: ${causeOf(error)}. Nothing was imported.`,
      );
    }
  });
}

/** Why a line could not be read. JSON's own messages would quote it, secrets and all. */
export const causeOf = (error: unknown): string =>
  error instanceof InputError ? error.message : "it is not one whole JSON object";

function parse<Schema extends z.ZodMiniType>(schema: Schema, fields: object): z.infer<Schema> {
  const result = schema.safeParse(fields);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  const name = path.findLast((key) => typeof key === "string") ?? "type";
  throw new InputError("bad_import", `"${name}" ${message}`);
}
