// Other members' entries, made into copies of their maps. Call these inside a write.
import { isDeepStrictEqual } from "node:util";
import type { SharedEntry } from "@x/store/replica";
import { ROOT_ID } from "../../document.ts";
import { invalid } from "../../input.ts";
import type { LogEntry, Patch } from "../../log.ts";
import type { Draft } from "../../operations/draft.ts";
import type { FileDiff } from "../../rows.ts";
import { scrubbed, scrubbedPatch } from "../../scrubbing.ts";
import type { OpenMap, Tables } from "../tables.ts";
import { isDeleted } from "./messages.ts";
import { readShape } from "./shapes.ts";

/** In place of a working tree's key. A copy has no folder either, so no session takes it up. */
const ELSEWHERE = "elsewhere";

/** The project here that copies are filed under. */
export interface Home {
  id: string;
  mainRoot: string | undefined;
}

export function takeEntry(tables: Tables, home: Home, shared: SharedEntry, body: unknown): void {
  const { subject: id, number: seq } = shared;
  const known = tables.find(id);
  if (known && !known.state.header().member) return;
  // Otherwise it is here already, or follows one that was refused, or the copy was pruned.
  if (seq !== (known?.state.header().seq ?? 0) + 1 || isDeleted(tables.database, id)) return;
  const { member, entry: given } = readShape("map", body);
  const entry = scrubbed({ ...given, seq } as LogEntry);
  if (!isDeepStrictEqual(member, known?.state.header().member)) {
    const start = known ? {} : { id, ...(home.mainRoot && { repoPath: home.mainRoot }) };
    entry.patches.unshift({ kind: "header", set: { ...start, member } });
  }

  const map = known ?? tables.start(id, { project: home.id, tree: ELSEWHERE });
  const draft = tables.draft(map, entry.actor);
  for (const patch of entry.patches) {
    if (!fits(draft, patch)) throw invalid(`its "${patch.kind}" does not fit the map`);
    draft.patch(patch);
  }
  const { title, createdAt, updatedAt } = map.state.header();
  if (!title || !createdAt || !updatedAt || !map.state.node(ROOT_ID)) {
    throw invalid("it does not make a whole map");
  }
  tables.log(map, entry);
  // What a person did there is for the agent there.
  tables.database.sql("UPDATE maps SET is_copy = 1, told_seq = seq WHERE id = ?").run(id);
}

/** Whether the map is still one tree after the patch, with nothing that points at what is gone. */
function fits(draft: Draft, patch: Patch): boolean {
  const { state } = draft;
  const has = (id: string): boolean => state.node(id) !== undefined;
  switch (patch.kind) {
    case "header":
    case "unlink":
      return true;
    case "add": {
      const { id, parent } = patch.node;
      if (has(id) || (parent === null ? id !== ROOT_ID : !has(parent))) return false;
      if (parent !== null) draft.checkDepth(parent, 1);
      return true;
    }
    case "move":
      return (
        has(patch.id) &&
        has(patch.parent) &&
        draft.lineage(patch.parent).every(({ id }) => id !== patch.id) &&
        (patch.before === undefined ||
          (patch.before !== patch.id && state.node(patch.before)?.parent === patch.parent))
      );
    case "remove":
      return (
        patch.id !== ROOT_ID &&
        has(patch.id) &&
        state.children(patch.id).length + state.linksAt(patch.id).length === 0
      );
    case "link":
      return has(patch.link.from) && has(patch.link.to);
    default:
      return has(patch.id);
  }
}

export function takeDiffs(tables: Tables, map: OpenMap, revision: number, body: unknown): void {
  const { path, tasks, net } = readShape("diffs", body);
  const clean = (diffs: unknown[]): FileDiff[] =>
    (diffs as FileDiff[]).map((diff) => ({
      ...scrubbed(diff),
      patch: scrubbedPatch(diff.patch, diff) ?? "",
    }));
  tables.database
    .sql(
      `INSERT INTO copied_diffs VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
       SET revision = excluded.revision, nodes = excluded.nodes, body = excluded.body
       WHERE revision < excluded.revision`,
    )
    .run(
      map.state.number,
      path,
      revision,
      JSON.stringify(tasks.map(({ nodeId }) => nodeId)),
      JSON.stringify({ path, tasks: clean(tasks), net: net && clean(net) }),
    );
}
