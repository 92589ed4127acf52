// Picks up what Calyx, the Python program that this one replaces, left in the same folder.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { redact } from "@x/secrets/redact";
import { readTextFile } from "@x/store";
import { errorMessage } from "@x/store/errors";
import { plural } from "@x/text";
import { readCode } from "../code/features.ts";
import { recordOutcome, recordSuccess } from "../learning/teaching.ts";
import { GLOBAL } from "./events.ts";
import type { Ledger } from "./ledger.ts";

/** Calyx keeps only this many code points of each snippet. */
const SNIPPET_LENGTH = 200;
const OUTCOMES = new Map<unknown, "failure" | "success">([
  ...["failure", "failed", "bug", "error"].map((word) => [word, "failure"] as const),
  ...["success", "passed", "reward"].map((word) => [word, "success"] as const),
]);
const DONE = "calyx_imported";

/** Imports once, as global records. Returns what the user should know, if anything went wrong. */
export function importPythonCalyx(ledger: Ledger, folder: string): string | undefined {
  const path = join(folder, "memory_registry.json");
  if (!existsSync(path) || ledger.read(() => ledger.meta(DONE))) return undefined;
  let records: unknown[];
  try {
    records = JSON.parse(readTextFile(path));
    if (!Array.isArray(records)) throw new Error("it is not a list");
  } catch (error) {
    return `${path} was not imported, and is left as it is: ${errorMessage(error)}. Mend or move it.`;
  }
  return ledger.write(() => {
    if (ledger.meta(DONE)) return undefined;
    ledger.setMeta(DONE, 1);
    const skipped = records.filter((record) => !importRecord(ledger, Object(record))).length;
    return skipped === 0
      ? undefined
      : `${plural(skipped, "record")} in ${path} had no code or outcome to import.`;
  });
}

function importRecord(ledger: Ledger, record: Record<string, unknown>): boolean {
  const { code_snippet: snippet, error_message: error, tags } = record;
  const outcome = OUTCOMES.get(String(record.outcome).toLowerCase());
  if (!outcome || typeof snippet !== "string" || snippet.trim() === "") return false;
  const code = readCode(redact(snippet));
  const notes = {
    error: typeof error === "string" ? redact(error) : "",
    tags: Array.isArray(tags) ? tags.map((tag) => redact(String(tag))) : [],
    source: "calyx" as const,
  };
  const at = Date.parse(String(record.timestamp)) || undefined;
  const truncated = [...snippet].length >= SNIPPET_LENGTH || undefined;
  if (outcome === "success" && !truncated)
    recordSuccess(ledger, { projects: [GLOBAL] }, code, notes, at);
  else recordOutcome(ledger, GLOBAL, outcome, code, { ...notes, truncated }, at);
  return true;
}
