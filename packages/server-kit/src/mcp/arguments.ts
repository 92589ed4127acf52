import { InputError } from "@x/store/errors";
import { clip, nearest, plural } from "@x/text";
import type * as z from "zod";
import type { Tool } from "./definition.ts";
import { acceptedSchema, type PlainSchema } from "./schema.ts";

type Arguments = Record<string, unknown>;

const MAX_PROBLEMS_SHOWN = 3;
const SENT_AS_STRINGS = new Set(["array", "object", "number", "integer", "boolean"]);

/** Arguments as agents really send them -> valid input, or an error that names each mistake. */
export function parseArguments<Input extends z.ZodObject>(
  tool: Pick<Tool<never, Input>, "input" | "aliases">,
  sent: Arguments,
): z.output<Input> {
  const problems: string[] = [];
  const tidied = tidy(resolveAliases(sent, tool.aliases), acceptedSchema(tool.input), "", problems);
  const parsed = tool.input.safeParse(tidied, { error: explainIssue });
  if (parsed.success && problems.length === 0) return parsed.data;

  for (const { path, message } of parsed.error?.issues ?? []) {
    problems.push(path.length > 0 ? `${path.join(".")}: ${message}` : message);
  }
  const shown = problems.slice(0, MAX_PROBLEMS_SHOWN);
  if (problems.length > shown.length) shown.push(`and ${problems.length - shown.length} more`);
  throw new InputError("invalid_arguments", `${shown.join("; ")}. Nothing changed.`);
}

function resolveAliases(sent: Arguments, aliases: Tool<never>["aliases"]): Arguments {
  if (!aliases) return sent;
  const resolved = { ...sent };
  for (const [name, others] of Object.entries(aliases)) {
    const given = [name, ...others].map((key) => sent[key]).filter((value) => value != null);
    for (const other of others) delete resolved[other];
    if (given.length === 0) continue;
    resolved[name] = given.find((value) => typeof value !== "string" || value.trim()) ?? given[0];
  }
  return resolved;
}

/** Undoes clients' habits (JSON in strings, null or "" for "not given"), and finds unknown keys. */
function tidy(sent: unknown, schema: PlainSchema, path: string, problems: string[]): unknown {
  // A constant, such as a destructive `confirm`, must arrive exactly.
  const mayBeEncoded = SENT_AS_STRINGS.has(schema.type ?? "") && schema.const === undefined;
  const value = typeof sent === "string" && mayBeEncoded ? decode(sent) : sent;
  const { items, properties } = schema;
  if (Array.isArray(value)) {
    return items ? value.map((item, at) => tidy(item, items, `${path}${at}.`, problems)) : value;
  }
  if (!properties || typeof value !== "object" || value === null) return value;

  const tidied: Arguments = {};
  for (const [key, field] of Object.entries(value)) {
    const fieldSchema = Object.hasOwn(properties, key) ? properties[key] : undefined;
    if ((field === null || field === "") && !schema.required?.includes(key)) continue;
    if (fieldSchema) {
      tidied[key] = tidy(field, fieldSchema, `${path}${key}.`, problems);
    } else if (problems.length < 100) {
      // Dropping it would silently lose whatever the agent meant to save.
      const known = nearest(key, Object.keys(properties), 12).join(", ") || "none";
      problems.push(`${path}${clip(key, 40)}: unknown parameter (known: ${known})`);
    }
  }
  return tidied;
}

function decode(text: string): unknown {
  try {
    return JSON.parse(text) ?? text;
  } catch {
    return text;
  }
}

function explainIssue(issue: z.core.$ZodRawIssue): string {
  const { input } = issue;
  const got = input === undefined ? "it is missing" : `got ${clip(JSON.stringify(input), 60)}`;
  switch (issue.code) {
    case "invalid_type":
      return `expected ${issue.expected === "int" ? "a whole number" : issue.expected}, but ${got}`;
    case "invalid_value": {
      const choices = issue.values.length > 1 ? "one of " : "";
      return `expected ${choices}${issue.values.join(", ")}, but ${got}`;
    }
    case "too_big":
      return outOfRange(issue.inclusive === false ? "under" : "at most", issue.maximum, input);
    case "too_small":
      if (input === "") return "must not be blank";
      return outOfRange(issue.inclusive === false ? "over" : "at least", issue.minimum, input);
    case "invalid_format":
      return `expected to match ${issue.pattern ?? issue.format}, but ${got}`;
    default:
      return `not valid; ${got}`;
  }
}

function outOfRange(side: string, bound: number | bigint, input: unknown): string {
  if (typeof input !== "string" && !Array.isArray(input)) {
    return `expected ${side} ${bound}, but got ${input}`;
  }
  const limit = plural(Number(bound), Array.isArray(input) ? "item" : "character");
  return `expected ${side} ${limit}, but got ${input.length.toLocaleString("en-US")}`;
}
