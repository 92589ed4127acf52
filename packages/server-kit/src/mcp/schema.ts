import * as z from "zod";

/** The part of JSON Schema that every client understands. */
export interface PlainSchema {
  type?: string;
  description?: string;
  enum?: unknown[];
  const?: unknown;
  properties?: Record<string, PlainSchema>;
  required?: string[];
  items?: PlainSchema;
}

/** Agents pay for these in every session, and an error names the limit when one is hit. */
const UNADVERTISED = new Set([
  "$schema",
  "additionalProperties",
  "propertyNames",
  "const",
  "format",
  "pattern",
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
]);

const schemas = new WeakMap<z.ZodObject, PlainSchema>();

export function fullSchema(input: z.ZodObject): PlainSchema {
  let schema = schemas.get(input);
  if (!schema) {
    schema = z.toJSONSchema(input, { io: "input" }) as PlainSchema;
    schemas.set(input, schema);
  }
  return schema;
}

/** A tool may tell agents that a parameter is required, and still accept a call without it. */
export function acceptedSchema(input: z.ZodObject): PlainSchema {
  const schema = fullSchema(input);
  const required = schema.required?.filter((name) => input.shape[name].type !== "optional");
  return { ...schema, required };
}

export function advertised(
  { properties, items, ...keywords }: PlainSchema,
  only?: readonly string[],
): PlainSchema {
  const isUnbounded = (value: unknown): boolean =>
    value === Number.MAX_SAFE_INTEGER || value === Number.MIN_SAFE_INTEGER;
  const kept: PlainSchema = Object.fromEntries(
    Object.entries(keywords).filter(
      ([key, value]) => !UNADVERTISED.has(key) && !isUnbounded(value),
    ),
  );
  if (items) kept.items = advertised(items, only);
  if (properties) {
    kept.properties = Object.fromEntries(
      Object.entries(properties)
        .filter(([name]) => !only || only.includes(name) || keywords.required?.includes(name))
        .map(([name, schema]) => [name, advertised(schema, only)]),
    );
  }
  return kept;
}
