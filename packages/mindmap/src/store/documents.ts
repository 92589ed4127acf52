// Reading whole documents: the current one from the tables, and earlier ones from the log.
import { isDeepStrictEqual } from "node:util";
import { errorMessage, InputError } from "@x/store/errors";
import type { Activity, MapNode, Mindmap } from "../document.ts";
import { quoted } from "../input.ts";
import { applyEntries, replay } from "../replay.ts";
import { type Severed, severedIn } from "../severed.ts";
import type { OpenMap, Tables } from "./tables.ts";

/** More new entries than this, and reading the tables again is the quicker way to catch up. */
const MOST_ENTRIES_TO_CATCH_UP = 500;

/** Keeps the last whole document that it read, and brings it up to date from the log. */
export class DocumentReader {
  readonly #tables: Tables;
  #last: { number: number; document: Mindmap } | undefined;

  constructor(tables: Tables) {
    this.#tables = tables;
  }

  read(map: OpenMap, at: number | undefined, activityLimit: number): Mindmap {
    const { number } = map.state;
    const { seq } = map.state.header();
    const wanted = at ?? seq;
    const last = this.#last?.number === number ? this.#last.document : undefined;
    const behind = last && wanted <= seq && Number.isInteger(wanted) ? wanted - last.seq : -1;
    let document: Mindmap;
    if (behind >= 0 && behind <= MOST_ENTRIES_TO_CATCH_UP) {
      document = applyEntries(last, this.#tables.entries(map, last!.seq, wanted));
    } else if (wanted !== seq) {
      document = documentAt(this.#tables, map, wanted);
    } else {
      document = loadDocument(this.#tables, map, activityLimit);
      if (document.activityLog.length >= activityLimit) return document;
    }
    this.#last = { number, document };
    if (document.activityLog.length <= activityLimit) return document;
    return { ...document, activityLog: document.activityLog.slice(0, activityLimit) };
  }

  forget(): void {
    this.#last = undefined;
  }
}

function loadDocument(tables: Tables, { state }: OpenMap, activityLimit: number): Mindmap {
  // SQLite joins the rows into one array, because one large parse beats many small ones.
  const joined = <Item>(select: string, ...values: unknown[]): Item[] => {
    const sql = `SELECT '[' || ifnull(group_concat(item), '') || ']' FROM (${select})`;
    return JSON.parse(
      tables.database
        .sql<string>(sql)
        .pluck()
        .get(state.number, ...values)!,
    );
  };

  const nodes: Record<string, MapNode> = {};
  const inOrder = joined<MapNode>(
    "SELECT body AS item FROM nodes WHERE map = ? ORDER BY parent, position",
  );
  for (const node of inOrder) {
    node.files = [];
    node.children = [];
    nodes[node.id] = node;
  }
  for (const { id, parent } of inOrder) if (parent !== null) nodes[parent]!.children.push(id);
  // An id holds nothing that JSON would escape.
  const touches = joined<[string, MapNode["files"][number]]>(
    `SELECT '["' || node || '",' || body || ']' AS item FROM touches
     WHERE map = ? ORDER BY node, position`,
  );
  for (const [id, touch] of touches) nodes[id]!.files.push(touch);

  const activity = joined<Activity[]>(
    "SELECT activity AS item FROM log WHERE map = ? AND activity != '[]' ORDER BY seq DESC LIMIT ?",
    Number.isFinite(activityLimit) ? activityLimit : -1,
  );
  return {
    ...state.header(),
    nodes: inPlanOrder(nodes),
    links: joined("SELECT body AS item FROM links WHERE map = ? ORDER BY position"),
    activityLog: activity.flatMap((lines) => lines.reverse()).slice(0, activityLimit),
  };
}

/** The same nodes with their keys in plan order, as someone reading the JSON would expect. */
function inPlanOrder(nodes: Record<string, MapNode>): Record<string, MapNode> {
  const ordered: Record<string, MapNode> = {};
  const visit = (id: string): void => {
    ordered[id] = nodes[id]!;
    nodes[id]!.children.forEach(visit);
  };
  visit("root");
  return ordered;
}

function documentAt(tables: Tables, map: OpenMap, seq: number): Mindmap {
  const last = map.state.header().seq;
  if (!Number.isInteger(seq) || seq < 1 || seq > last) {
    throw new InputError(
      "unknown_entry",
      `There is no entry ${seq}; this log runs from 1 to ${last}.`,
    );
  }
  return replay(tables.entries(map, 0, seq));
}

/** The document just before a node was last removed, and the ties that removals have cut. */
export function beforeRemoval(
  tables: Tables,
  map: OpenMap,
  id: string,
): { from?: Mindmap; severed: Severed } {
  const log = tables.entries(map, 0, map.state.header().seq);
  const index = log.findLastIndex(({ patches }) =>
    patches.some((patch) => patch.kind === "remove" && patch.id === id),
  );
  return { from: index < 0 ? undefined : replay(log.slice(0, index)), severed: severedIn(log) };
}

/** Replays every log, and names the maps whose tables say something else. */
export function disagreements(tables: Tables): string[] {
  const ids = tables.database.sql<string>("SELECT id FROM maps").pluck().all();
  return ids.flatMap((id) => {
    try {
      const map = tables.open(id);
      const current = loadDocument(tables, map, Number.POSITIVE_INFINITY);
      if (isDeepStrictEqual(current, documentAt(tables, map, current.seq))) return [];
      return `Mindmap ${quoted(id)} differs from its log.`;
    } catch (error) {
      return `Mindmap ${quoted(id)} cannot be read: ${errorMessage(error)}`;
    }
  });
}
