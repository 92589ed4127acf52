// What the store does differently for its copy of another member's map. Use these in a transaction.
import { InputError } from "@x/store/errors";
import { type Member, memberName } from "../../document.ts";
import { readComment } from "../../operations/comments.ts";
import type { Operation } from "../../operations/types.ts";
import type { FileDiff } from "../../rows.ts";
import type { DiffOptions } from "../diffs.ts";
import type { OpenMap, Saved, Tables } from "../tables.ts";
import { notOurs, send } from "./messages.ts";

/** All diffs of one path. `net` is left out where it is the same as `tasks`. */
export interface PathDiffs {
  path: string;
  tasks: FileDiff[];
  net?: FileDiff[] | undefined;
}

/** A person's comment goes to the map's own machine, and shows here once that has taken it. */
export function requestEdit(
  tables: Tables,
  map: OpenMap,
  member: Member,
  operation: Operation,
  isPersons: boolean,
): Saved {
  if (operation?.op !== "comment" || !isPersons) throw notOurs(member);
  if (!member.takesComments) {
    throw new InputError(
      "comments_refused",
      `${memberName(member)} has not agreed to take comments from the team.`,
    );
  }
  const draft = tables.draft(map, "person");
  const { node, text, at } = readComment(draft, operation);
  send(tables.database, map.state.header().id, "comment", { nodeId: node.id, text, at });
  draft.warnings.push(
    `On its way to ${memberName(member)}. It will show here once it has arrived.`,
  );
  return tables.append(map, draft.finish());
}

export function readCopiedDiffs(tables: Tables, map: OpenMap, options: DiffOptions): FileDiff[] {
  const { nodeId, path, net: isNet } = options;
  return tables.database
    .sql<string>("SELECT body FROM copied_diffs WHERE map = ? AND instr(nodes, ?) ORDER BY path")
    .pluck()
    .all(map.state.number, nodeId === undefined ? "[" : `"${nodeId}"`)
    .map((body): PathDiffs => JSON.parse(body))
    .flatMap(({ tasks, net = tasks }) => (isNet && nodeId === undefined ? net : tasks))
    .filter((diff) => nodeId === undefined || diff.nodeId === nodeId)
    .filter((diff) => path === undefined || diff.path === path || diff.previousPath === path);
}
