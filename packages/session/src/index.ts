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
