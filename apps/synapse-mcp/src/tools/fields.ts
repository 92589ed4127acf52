// Parameters that several tools share. The library checks their content and limits.
import {
  CHANGE_KINDS,
  FILE_ACTIONS,
  LINK_STYLES,
  NODE_TYPES,
  RESOLUTIONS,
  TASK_STATUSES,
} from "@x/mindmap/document";
import * as z from "zod";

export const text = z.string();
export const optionalText = text.optional();
export const texts = z.array(text).optional();
export const nodeType = z.enum(NODE_TYPES).optional();
export const resolution = z.enum(RESOLUTIONS).optional();
export const status = z.enum(TASK_STATUSES);

export const touchFields = {
  path: text,
  action: z.enum(FILE_ACTIONS).optional(),
  previousPath: optionalText,
  lines: optionalText,
  symbols: texts,
  changes: z
    .array(
      z.object({
        kind: z.enum(CHANGE_KINDS),
        symbol: text,
        previousSymbol: optionalText,
        detail: optionalText,
      }),
    )
    .optional(),
  summary: optionalText,
};

export const files = z.array(z.object(touchFields)).optional();

export const linkFields = {
  from: text,
  to: text,
  label: text,
  style: z.enum(LINK_STYLES).optional(),
  notes: optionalText,
};

export const READS = { readOnlyHint: true, openWorldHint: false };
export const WRITES = { destructiveHint: false, openWorldHint: false };
export const DESTROYS = { destructiveHint: true, openWorldHint: false };
