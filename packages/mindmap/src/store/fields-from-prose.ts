// A migration. Format 1 held three facts only in labels and notes, and this makes fields of them.
// It must do the same in every later version, so it shares no code or wording with the rest.
import type { Migration } from "@x/store";

interface Row {
  map: number;
  id: string;
  body: string;
  isHooks: number;
}

function fieldsOf({ body, isHooks }: Row): object | undefined {
  const { type, parent, label, notes = "" } = JSON.parse(body);
  if (type === "file" && parent === "root" && label === "Touched Files")
    return { role: "loose-files" };
  if (type === "note" && isHooks) return { role: "loop" };
  if (type !== "hypothesis") return undefined;
  if (/^\W*(?:confirmed|verified)\b/i.test(notes)) return { resolution: "confirmed" };
  const isRefuted = /^\W*(?:refuted|disproved|rejected|ruled out)\b/i.test(notes);
  return isRefuted ? { resolution: "refuted" } : undefined;
}

/** Each map that it changes gets one more log entry, so the log still replays to the tables. */
export const fieldsFromProse: Migration = (connection) => {
  const rows = connection
    .prepare<[], Row>(
      `SELECT map, id, body, type = 'note' AND body ->> 'label' LIKE 'Stuck on %' AND EXISTS (
         SELECT 1 FROM log WHERE map = nodes.map AND actor = 'hook' AND instr(patches, nodes.id)
       ) AS isHooks
       FROM nodes WHERE type IN ('file', 'note', 'hypothesis')`,
    )
    .all();
  const updateNode = connection.prepare(
    "UPDATE nodes SET body = json_patch(body, ?) WHERE map = ? AND id = ?",
  );
  const patches = new Map<number, object[]>();
  for (const row of rows) {
    const set = fieldsOf(row);
    if (!set) continue;
    updateNode.run(JSON.stringify(set), row.map, row.id);
    if (!patches.has(row.map)) patches.set(row.map, []);
    patches.get(row.map)!.push({ kind: "update", id: row.id, set });
  }
  const advance = connection.prepare(
    "UPDATE maps SET seq = seq + 1, header = json_set(header, '$.seq', seq + 1) WHERE number = ?",
  );
  const append = connection.prepare(
    `INSERT INTO log (map, seq, timestamp, actor, activity, patches)
     SELECT number, seq, updated_at, 'import', '[]', ? FROM maps WHERE number = ?`,
  );
  for (const [map, list] of patches) {
    advance.run(map);
    append.run(JSON.stringify(list), map);
  }
};
