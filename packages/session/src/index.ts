export type {
  CommandFinished,
  EventKind,
  EventOf,
  FileEdit,
  Happening,
  Notice,
  PlanItem,
  SessionEvent,
  Source,
} from "./events.ts";
export { type CheckState, checksAfter, type Deed, verdictOf } from "./evidence/verdict.ts";
export {
  type ChangedFile,
  mayHoldTests,
  type Weakening,
  weakenedFlags,
  weakenedTests,
} from "./evidence/weakened.ts";
