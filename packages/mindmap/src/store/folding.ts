// A session may fill a map by itself before its agent makes one. The two then become one.
import { plural } from "@x/text";
import { type Mindmap, ROOT_ID, walk } from "../document.ts";
import { lastStretch, writeBaseline } from "../git/baseline.ts";
import type { OpenMap, Tables } from "./tables.ts";

/**
 * Copies the tasks of `from`, with their diffs, ahead of those of `into`. False if they are of
 * different folders, or if anyone but hooks has written to `from`. Call it inside a write.
 */
export function copyTasks(
  tables: Tables,
  from: OpenMap,
  document: Mindmap,
  into: OpenMap,
): boolean {
  const { database } = tables;
  const numbers = { from: from.state.number, into: into.state.number };
  const byOthers = database.sql("SELECT 1 FROM log WHERE map = ? AND actor != 'hook'");
  const nodes = walk(document)
    .slice(1)
    .map(({ node }) => node);
  const clashes = nodes.some(
    ({ id, key }) => into.state.node(id) || (key && into.state.nodeByKey(key)),
  );
  if (from.folder !== into.folder || clashes || byOthers.get(numbers.from)) return false;

  const draft = tables.draft(into, "hook");
  const [first] = into.state.children(ROOT_ID);
  for (const { files, children: _children, dependsOn: _dependsOn, ...fields } of nodes) {
    const { id, parent } = fields;
    draft.insert(fields);
    if (first && parent === ROOT_ID) draft.patch({ kind: "move", id, parent, before: first.id });
    for (const touch of files) draft.patch({ kind: "touch", id, touch });
  }
  for (const { id, dependsOn } of nodes) {
    if (dependsOn) draft.patch({ kind: "update", id, set: { dependsOn } });
  }
  if (document.checks) draft.patch({ kind: "header", set: { checks: document.checks } });
  draft.say(`Took over ${plural(nodes.length, "task")} from earlier in this session`);

  database
    .sql(
      `INSERT INTO diffs (map, node, stretch, path, body, patch)
       SELECT @into, node, stretch + @after, path, body, patch FROM diffs WHERE map = @from`,
    )
    .run({ ...numbers, after: Math.max(0, lastStretch(tables, into)) });
  for (const [table, columns] of [
    ["net_diffs", "key, body, patch"],
    ["text_uses", "id"],
    ["reports", "source, at"],
  ]) {
    const rows = `SELECT @into, ${columns} FROM ${table} WHERE map = @from`;
    database.sql(`INSERT OR IGNORE INTO ${table} (map, ${columns}) ${rows}`).run(numbers);
  }
  writeBaseline(tables, into, null);
  tables.append(into, draft.finish());
  return true;
}
