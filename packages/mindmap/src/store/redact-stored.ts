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
 * List it again among the migrations whenever redaction learns something new.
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
};
