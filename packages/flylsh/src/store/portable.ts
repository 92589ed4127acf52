// A record as it travels: in an export, a backup, the committed file or a team's log.
import { redact } from "@x/secrets/redact";
import { dialectOf, guessDialect } from "../code/dialect.ts";
import { contentId } from "../hash.ts";
import { lessonOf } from "../learning/teaching.ts";
import type { Veto } from "../reflex/veto.ts";
import type { CodeRecord, State } from "./events.ts";
import type { RecordFields, VetoFields } from "./portable-schema.ts";
import { scrubbed } from "./scrubbing.ts";

export const PORTABLE_FORMAT = 1;

export interface Portable {
  record: CodeRecord;
  state: State;
  at: number | undefined;
  vetoes: Veto[];
}

/** Fills in the defaults and redacts. The fields must have passed `portable-schema.ts`. */
export function portableOf(fields: RecordFields): Portable {
  return {
    record: scrubbed(recordOf(fields)),
    state: fields.state ?? "active",
    at: fields.at ? Date.parse(fields.at) : undefined,
    vetoes: fields.vetoes?.map(vetoOf) ?? [],
  };
}

export function vetoOf({ code, path }: VetoFields): Veto {
  return { code: redact(code), path: optional(path) };
}

/** Its id is worked out again, so that an edited file cannot give two records one id. */
function recordOf(fields: RecordFields): CodeRecord {
  const code = redact(fields.type === "lesson" ? fields.failing : fields.code);
  const path = optional(fields.path);
  const dialect = fields.dialect ?? dialectOf(path) ?? guessDialect(code);
  const notes = {
    error: fields.error ?? "",
    tags: fields.tags ?? [],
    source: fields.source ?? "agent",
    path,
  };
  if (fields.type !== "lesson") {
    const { type } = fields;
    const truncated = fields.truncated === true || undefined;
    return { type, id: contentId(type, code), code, dialect, ...notes, truncated };
  }
  const { test, guessed } = fields;
  const line = Number.isSafeInteger(fields.line) ? Number(fields.line) : 1;
  return lessonOf({ failing: code, fixed: redact(fields.fixed), line }, dialect, {
    ...notes,
    commit: optional(fields.commit),
    origin: optional(fields.origin),
    fixedBy: optional(fields.fixedBy),
    inferred: fields.inferred === true || undefined,
    test: test ? { name: redact(test.name), path: optional(test.path) } : undefined,
    guessed: typeof guessed === "boolean" ? guessed : undefined,
  });
}

const optional = (text: string | null | undefined) => (text == null ? undefined : redact(text));
