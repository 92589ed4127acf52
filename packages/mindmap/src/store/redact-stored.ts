import { isSecretFile } from "@x/secrets/files";
import { redact } from "@x/secrets/redact";
import type { Migration } from "@x/store";
import { scrubbed, scrubbedPatch } from "../scrubbing.ts";

const JSON_COLUMNS = [
  ["maps", "header"],
  ["log", "activity"],
  ["log", "patches"],
  ["nodes", "body"],
  ["touches", "body"],
  ["links", "body"],
];

/**
 * Rewrites what older rules let through. The log and the tables change alike, so they still agree.
 */
export const redactStored: Migration = (connection) => {
  connection.function("scrubbed", (json: string) => JSON.stringify(scrubbed(JSON.parse(json))));
  for (const [table, column] of JSON_COLUMNS) {
    const clean = `scrubbed(${column})`;
    connection.exec(`UPDATE ${table} SET ${column} = ${clean} WHERE ${column} != ${clean}`);
  }
  connection.function(
    "scrubbed_patch",
    (patch: string, body: string) => scrubbedPatch(patch, JSON.parse(body)) ?? null,
  );
  connection.exec(`
    UPDATE diffs SET patch = ifnull(scrubbed_patch(patch, body), ''),
      body = iif(scrubbed_patch(patch, body) ISNULL, json_set(body, '$.notes', json('["secret"]')), body)
    WHERE patch IS NOT scrubbed_patch(patch, body)`);
  connection.function("scrubbed_baseline", scrubbedBaseline);
  connection.exec("UPDATE baselines SET body = scrubbed_baseline(body)");
};

/** A baseline of format 1 holds the text of each uncommitted file, and a finished map keeps it. */
function scrubbedBaseline(json: string): string {
  const baseline = JSON.parse(json);
  for (const snapshot of [baseline?.base, baseline?.earlier]) {
    for (const [path, file] of snapshot?.dirty ?? []) {
      if (file?.text) file.text = isSecretFile(path, file.text) ? "" : redact(file.text, path);
    }
  }
  return JSON.stringify(baseline);
}
