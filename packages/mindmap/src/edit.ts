// Operations on documents in memory. A store runs the same operations on its tables.
import type { Mindmap } from "./document.ts";
import { DocumentState } from "./document-state.ts";
import { create } from "./operations/create.ts";
import { Draft, type EditContext, type Outcome, randomId } from "./operations/draft.ts";
import { importDocument } from "./operations/import.ts";
import { runOperation } from "./operations/run.ts";
import type { NewMindmap, Operation } from "./operations/types.ts";

export interface Edited extends Outcome {
  map: Mindmap;
}

export function createMindmap(input: NewMindmap, context: EditContext): Edited {
  const state = new DocumentState();
  const draft = new Draft(state, context);
  create(draft, { ...input, id: randomId("mm_", 8, context.random) });
  return edited(state, draft.finish());
}

/** The document after an operation, and its log entry. `map` itself is never changed. */
export function editMindmap(map: Mindmap, operation: Operation, context: EditContext): Edited {
  const state = new DocumentState(map);
  return edited(state, runOperation(state, operation, context));
}

/** Checks parsed JSON in Synapse's format, and makes a document of it. */
export function importMindmap(json: unknown, context: EditContext): Edited {
  const state = new DocumentState();
  const draft = new Draft(state, { ...context, actor: "import" });
  importDocument(draft, json);
  return edited(state, draft.finish({ keepUpdatedAt: true }));
}

function edited(state: DocumentState, outcome: Outcome): Edited {
  return { ...outcome, map: state.finish(outcome.entry ? [outcome.entry] : []) };
}
