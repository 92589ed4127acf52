import type { Actor } from "../document.ts";
import { runOperation } from "../operations/run.ts";
import type { Operation } from "../operations/types.ts";
import { activeIn } from "../plan.ts";
import { beforeRemoval } from "./documents.ts";
import { bindSession } from "./sessions.ts";
import type { Steering } from "./steering.ts";
import type { OpenMap, Saved, Tables } from "./tables.ts";
import { requestEdit } from "./team/copies.ts";

/** Call it inside a write. `needsBaseline` if the active task of a map with a workspace changed. */
export function editMap(
  tables: Tables,
  steering: Steering,
  map: OpenMap,
  operation: Operation,
  actor: Actor | undefined,
): { outcome: Saved; needsBaseline: boolean } {
  const { id, member } = map.state.header();
  if (member) {
    const outcome = requestEdit(tables, map, member, operation, actor === "person");
    return { outcome, needsBaseline: false };
  }
  const active = (): string | undefined =>
    map.state.header().workspacePath && activeIn(map.state)?.id;
  const activeBefore = active();
  const complete =
    operation?.op === "restoreNode"
      ? { ...operation, ...beforeRemoval(tables, map, operation.nodeId) }
      : operation;
  const outcome = runOperation(map.state, complete, tables.context(map, actor));
  if (operation.op === "setSession") bindSession(tables, map);
  if (actor === "person" && outcome.entry) steering.mark(id, map.folder);
  return { outcome: tables.append(map, outcome), needsBaseline: active() !== activeBefore };
}
