// Records as JSON Lines, for sharing and for backups. The format is in docs/calyx.md.

import { redact } from "@x/secrets/redact";
import { InputError } from "@x/store/errors";
import { DIALECTS, dialectOf, guessDialect } from "../code/dialect.ts";
import { contentId } from "../hash.ts";
import type { TestName } from "../history/added-test.ts";
import { lessonOf } from "../learning/teaching.ts";
import { LIMITS } from "../limits.ts";
import type { Veto } from "../reflex/veto.ts";
import { type CodeRecord, SOURCES, STATES, type State } from "./events.ts";
import { type Ledger, type Row, SELECT_ROW } from "./ledger.ts";
import { scrubbed } from "./scrubbing.ts";

const FORMAT = 1;

interface Portable {
  record: CodeRecord;
  state: State;
  at: number | undefined;
  vetoes: Veto[];
}

export interface Imported {
  added: number;
  /** Already here. Their vetoes and dismissals were merged. */
  known: number;
}

/** Lessons and open failures, oldest first; with `everything`, also successes and past failures. */
export function exportLines(ledger: Ledger, project: string, everything: boolean): string {
  const worthSharing = "AND (type = 'lesson' OR (type = 'failure' AND state = 'active'))";
  return ledger.database
    .sql<Row>(`${SELECT_ROW} WHERE project = ? ${everything ? "" : worthSharing} ORDER BY latest`)
    .all(project)
    .map((row) => {
      const vetoes = ledger
        .events(project, row.id, "veto")
        .map(({ code, path }) => ({ code, path }));
      const at = new Date(row.at).toISOString();
      return `${JSON.stringify({ format: FORMAT, ...ledger.recordOf(row), state: row.state, at, vetoes })}\n`;
    })
    .join("");
}

/** Reads every line before anything is stored, so a bad file changes nothing. */
export function parseLines(text: string): Portable[] {
  return text.split("\n").flatMap((line, index) => {
    if (line.trim() === "") return [];
    try {
      return [parseRecord(JSON.parse(line.trim()))];
    } catch (error) {
      const cause = error instanceof InputError ? error.message : "it is not one whole JSON object";
      throw new InputError(
        "bad_import",
        `Line ${index + 1} is not an exported lesson: ${cause}. Nothing was imported.`,
      );
    }
  });
}

/** Returns how many were new. */
export function importRecords(ledger: Ledger, project: string, records: Portable[]): number {
  let added = 0;
  for (const { record, state, at, vetoes } of records) {
    const { id } = record;
    const known = ledger.find(project, id);
    if (!known) {
      ledger.append(project, record, at);
      added++;
    }
    // A teammate's dismissal spreads, unless someone here has already ruled on the lesson.
    const isRuledOn = () => ledger.events(project, id, "state").length > 0;
    if (state !== "active" && (!known || (state === "dismissed" && !isRuledOn()))) {
      ledger.setState({ project, id }, state);
    }
    const had = new Set(known && ledger.events(project, id, "veto").map(({ code }) => code));
    for (const veto of vetoes) {
      if (!had.has(veto.code)) ledger.append(project, scrubbed({ type: "veto", id, ...veto }));
    }
  }
  return added;
}

type Fields = Record<string, unknown>;

export function parseRecord(fields: Fields): Portable {
  if (typeof fields.format === "number" && fields.format > FORMAT) {
    throw refusal("format", `is ${fields.format}, which needs a newer version`);
  }
  const type = oneOf(fields, "type", ["lesson", "failure", "success"] as const);
  // A fix may have filled a file that held only comments. What was stored must come back.
  const mayBeBlank = type === "lesson" && fields.source !== undefined;
  const code = text(fields, type === "lesson" ? "failing" : "code", LIMITS.code, mayBeBlank);
  const path = optionalText(fields, "path", 4096);
  const dialect = oneOf(fields, "dialect", DIALECTS, dialectOf(path) ?? guessDialect(code));
  const notes = {
    error: optionalText(fields, "error", LIMITS.error) ?? "",
    tags: list(fields, "tags", LIMITS.tags).map((tag) =>
      text({ tags: tag }, "tags", LIMITS.tag, true),
    ),
    source: oneOf(fields, "source", SOURCES, "agent"),
    path,
  };
  const line = Number.isSafeInteger(fields.line) ? (fields.line as number) : 1;
  // Ids are worked out again, so that an edited file cannot give two records one id.
  const record: CodeRecord =
    type === "lesson"
      ? lessonOf(
          { failing: code, fixed: text(fields, "fixed", LIMITS.code, true), line },
          dialect,
          {
            ...notes,
            commit: optionalText(fields, "commit", 64),
            origin: optionalText(fields, "origin", 64),
            fixedBy: optionalText(fields, "fixedBy", 64),
            inferred: fields.inferred === true || undefined,
            test: fields.test == null ? undefined : testOf(fields.test as Fields),
            guessed: typeof fields.guessed === "boolean" ? fields.guessed : undefined,
          },
        )
      : {
          type,
          id: contentId(type, code),
          code,
          dialect,
          ...notes,
          truncated: fields.truncated === true || undefined,
        };
  const date = optionalText(fields, "at", 40);
  const at = date === undefined ? undefined : Date.parse(date);
  if (Number.isNaN(at) || (date && !/^\d{4}-\d\d-\d\d/.test(date)))
    throw refusal("at", "is not an ISO date");
  const vetoes = list(fields, "vetoes", 10_000).map((veto) => parseVeto(veto as Fields));
  return { record: scrubbed(record), state: parseState(fields), at, vetoes };
}

export function parseState(fields: Fields): State {
  return oneOf(fields, "state", STATES, "active");
}

export function parseVeto(fields: Fields): Veto {
  return { code: text(fields, "code", LIMITS.code), path: optionalText(fields, "path", 4096) };
}

function testOf(fields: Fields): TestName {
  return { name: text(fields, "name", LIMITS.tag * 2), path: optionalText(fields, "path", 4096) };
}

function refusal(name: string, problem: string): InputError {
  return new InputError("bad_import", `"${name}" ${problem}`);
}

function text(fields: Fields, name: string, limit: number, mayBeBlank = false): string {
  const value = fields[name];
  if (typeof value !== "string" || (!mayBeBlank && value.trim() === ""))
    throw refusal(name, "must be text");
  // Redaction can lengthen what was stored right at the limit.
  if (value.length > 2 * limit) throw refusal(name, `is over the limit of ${limit} characters`);
  return redact(value);
}

function optionalText(fields: Fields, name: string, limit: number): string | undefined {
  return fields[name] == null ? undefined : text(fields, name, limit, true);
}

function list(fields: Fields, name: string, limit: number): unknown[] {
  const value = fields[name] ?? [];
  if (Array.isArray(value) && value.length <= limit) return value;
  throw refusal(name, `must be a list of at most ${limit}`);
}

function oneOf<Value extends string>(
  fields: Fields,
  name: string,
  values: readonly Value[],
  fallback?: Value,
): Value {
  const value = (fields[name] ?? fallback) as Value;
  if (values.includes(value)) return value;
  throw refusal(name, `must be one of ${values.join(", ")}`);
}
