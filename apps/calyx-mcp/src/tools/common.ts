import { LIMITS } from "@x/flylsh/limits";
import { clip } from "@x/text";
import * as z from "zod";

export const READS = { readOnlyHint: true, openWorldHint: false };
export const WRITES = {
  readOnlyHint: false,
  destructiveHint: true,
  idempotentHint: false,
  openWorldHint: false,
};

export const code = z.string().max(LIMITS.code).regex(/\S/, "must not be blank");
export const context = z.string().max(10_000).optional();

export const round = (value: number): number => Math.round(value * 10_000) / 10_000;

/** Clips text by what it costs inside JSON, where a line break or a quote takes two characters. */
export function fit(text: string, maxChars: number): string {
  let fitted = clip(text, maxChars);
  for (let cost = 0; ; fitted = clip(text, Math.floor((fitted.length * maxChars) / cost))) {
    cost = JSON.stringify(fitted).length - 2;
    if (cost <= maxChars) return fitted;
  }
}
