// Searching across maps: which tasks mention a text, or touched a file or a symbol.
import { compact, type FileTouch, type NodeFields } from "../document.ts";
import type { SearchHit } from "../rows.ts";
import { agentsSummary, changesOf } from "../touches.ts";
import type { Tables } from "./tables.ts";

const HITS_PER_MAP = 5;

export interface Found {
  hits: SearchHit[];
  moreHits?: number;
}

interface Row {
  id: string;
  node: string;
  touch?: string;
}

/** By map id, for every map that matches. A map that matches by its title or folder may have no hits. */
export function searchMaps(tables: Tables, search: string): Map<string, Found> {
  const wanted = search.toLowerCase();
  const holds = (text: string | undefined): boolean =>
    text?.toLowerCase().includes(wanted) ?? false;
  // SQLite narrows the rows down by the longest part that it can compare: it knows the case of
  // ASCII letters only, and in JSON a quote or a backslash is spelled otherwise.
  const parts = wanted.split(/[^ !#-[\]-~]/).sort((a, b) => b.length - a.length);
  const rows = <Shape>(sql: string): Iterable<Shape> =>
    tables.database.sql<Shape>(sql).iterate(`%${parts[0]}%`);

  const found = new Map<string, Found>();
  const named = new Set<string>();
  const add = (id: string, nodeId: string, hit: () => SearchHit): void => {
    const map = found.get(id) ?? found.set(id, { hits: [] }).get(id)!;
    named.add(`${id} ${nodeId}`);
    if (map.hits.length < HITS_PER_MAP) map.hits.push(hit());
    else map.moreHits = (map.moreHits ?? 0) + 1;
  };

  for (const row of rows<Row & { nodeId: string }>(
    `SELECT maps.id, nodes.id AS nodeId, nodes.body AS node, touches.body AS touch FROM touches
     CROSS JOIN maps ON number = touches.map
     CROSS JOIN nodes ON nodes.map = touches.map AND nodes.id = touches.node
     WHERE touches.body LIKE ? ORDER BY touches.position DESC`,
  )) {
    const touch: FileTouch = JSON.parse(row.touch!);
    const changed = changesOf(touch).find((c) => holds(c.symbol) || holds(c.previousSymbol));
    const symbol = changed?.symbol ?? touch.symbols?.find(holds);
    if (!symbol && !holds(touch.path) && !holds(touch.previousPath)) continue;
    const { path, action } = touch;
    const why = changed?.detail ?? agentsSummary(touch);
    add(row.id, row.nodeId, () => hitOn(JSON.parse(row.node), { path, action, symbol, why }));
  }
  for (const row of rows<Row>(
    "SELECT maps.id, body AS node FROM nodes CROSS JOIN maps ON number = map WHERE body LIKE ?",
  )) {
    const node: NodeFields = JSON.parse(row.node);
    if (named.has(`${row.id} ${node.id}`) || !(holds(node.label) || holds(node.notes))) continue;
    if (node.parent !== null) add(row.id, node.id, () => hitOn(node));
    else if (!found.has(row.id)) found.set(row.id, { hits: [] });
  }
  for (const { header } of rows<{ header: string }>(
    "SELECT header FROM maps WHERE header LIKE ?",
  )) {
    const { id, title, workspacePath, repoPath } = JSON.parse(header);
    if (!found.has(id) && [title, workspacePath, repoPath].some(holds)) found.set(id, { hits: [] });
  }
  return found;
}

function hitOn({ id, label, verdict, commits }: NodeFields, file?: Partial<SearchHit>): SearchHit {
  const why = file && (file.why ?? commits?.at(-1)?.subject);
  return compact({ nodeId: id, label, verdict, ...file, why });
}
