export { findProject } from "@x/workspace/project";
export type { Caution } from "./cautions/cautions.ts";
export type { Verdict } from "./checks/verdict.ts";
export { isCodePath, isSourcePath } from "./code/source-files.ts";
export { SHARED_FILE } from "./committed/file.ts";
export type { SharedItem, ShareOptions, ShareReport } from "./committed/sharing.ts";
export type { TestName } from "./history/added-test.ts";
export type { Experience, Origin, Remembered } from "./learning/experience.ts";
export type { HistoryOptions, HistoryReport } from "./learning/history.ts";
export { LIMITS } from "./limits.ts";
export type { Alarm } from "./reflex/alarm.ts";
export { type FilePair, type FixJudgement, judgeFix, type NotAFix } from "./reflex/judge.ts";
export type { Entry, ListOptions, Stats } from "./store/browsing.ts";
export type { Selection } from "./store/forgetting.ts";
export type {
  ProjectMemory,
  ProjectRef,
  ViewOptions,
} from "./store/project-memory.ts";
export { openReflexStore, type ReflexStore, type StoreOptions } from "./store/reflex-store.ts";
export type { Synapses } from "./store/synapses.ts";
export type { Imported } from "./store/transfer.ts";
