import { invalid, readChoice, readObject } from "../input.ts";
import type { MapState } from "../state.ts";
import { mapArchitecture } from "./architecture.ts";
import { comment } from "./comments.ts";
import { Draft, type EditContext, type Outcome } from "./draft.ts";
import { addRun, setEvidence, setSession, updateMap } from "./evidence.ts";
import { touchFile } from "./files.ts";
import { link, unlink } from "./links.ts";
import { setStatus } from "./status.ts";
import { addNode, moveNode, removeNode, restoreNode, updateNode } from "./tree.ts";
import type { Operation, OperationOf } from "./types.ts";

const HANDLERS: { [Name in Operation["op"]]: (draft: Draft, op: OperationOf<Name>) => void } = {
  addNode,
  updateNode,
  moveNode,
  removeNode,
  restoreNode,
  setStatus,
  touchFile,
  mapArchitecture,
  link,
  unlink,
  comment,
  addRun,
  setEvidence,
  setSession,
  updateMap,
  archive,
};
const NAMES = Object.keys(HANDLERS) as Operation["op"][];

/** Applies an operation to `state`. After a throw, the caller must discard or roll back `state`. */
export function runOperation(state: MapState, operation: Operation, context: EditContext): Outcome {
  const name = readChoice(readObject(operation, "An operation").op, "op", NAMES);
  const draft = new Draft(state, context);
  HANDLERS[name](draft, operation as never);
  // Neither is work on the map, and neither may move it to the top of a list.
  return draft.finish({ keepUpdatedAt: name === "archive" || name === "setSession" });
}

function archive(draft: Draft, { archived }: OperationOf<"archive">): void {
  if (typeof archived !== "boolean") throw invalid("archived must be true or false.");
  if (archived === (draft.state.header().archivedAt !== undefined)) return;
  draft.patch({ kind: "header", set: { archivedAt: archived ? draft.timestamp : null } });
  draft.say(archived ? "Archived the mindmap" : "Took the mindmap out of the archive");
}
