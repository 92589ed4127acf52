export {
  type Activity,
  type Actor,
  CHANGE_KINDS,
  type ChangeKind,
  CONCEPT_TYPES,
  type CodeChange,
  type CommentPlace,
  type DiffStat,
  deliveryOf,
  FILE_ACTIONS,
  type FileAction,
  type FileTouch,
  isConceptType,
  isTaskType,
  LINK_STYLES,
  type Link,
  type LinkStyle,
  lastActive,
  type MapHeader,
  type MapNode,
  type Member,
  type Mindmap,
  memberName,
  NODE_TYPES,
  type NodeComment,
  type NodeFields,
  type NodeType,
  nodeOf,
  RESOLUTIONS,
  type Resolution,
  ROOT_ID,
  TASK_STATUSES,
  TASK_TYPES,
  type TaskStatus,
  walk,
} from "./document.ts";
export { createMindmap, type Edited, editMindmap, importMindmap } from "./edit.ts";
export {
  CHECK_KINDS,
  type CheckKind,
  type Checks,
  type Commit,
  FLAG_KINDS,
  type Flag,
  type FlagKind,
  isOpenFlag,
  type MapSession,
  type Run,
  type RunOutcome,
  type SessionKey,
  type SessionState,
  type TaskEvidence,
  VERDICTS,
  type Verdict,
} from "./evidence.ts";
export {
  type Exported,
  type ExportOptions,
  forExport,
  type Withheld,
  withheldText,
} from "./export/for-export.ts";
export { LIMITS } from "./limits.ts";
export type { LogEntry, Patch } from "./log.ts";
export { placeText } from "./operations/comments.ts";
export type { EditContext, Outcome } from "./operations/draft.ts";
export type {
  ConceptInput,
  LinkInput,
  NewMindmap,
  NodeInput,
  Operation,
  PlanItem,
  RunInput,
  SessionInput,
  TouchInput,
} from "./operations/types.ts";
export { activeTask, readyTasks } from "./plan.ts";
export { doneTasks, type Progress, progressOf } from "./progress.ts";
export { pullRequestMarkdown } from "./pull-request/markdown.ts";
export { pullRequestSummary } from "./pull-request/summary.ts";
export type { ChangedFile, PullRequest, PullRequestOptions } from "./pull-request/types.ts";
export {
  checksLines,
  FLAG_TITLES,
  flagFacts,
  flagText,
  runText,
  VERDICT_MEANINGS,
} from "./render/evidence.ts";
export { CHANGE_GLYPHS, CONCEPT_ICONS, type Page, type PageRequest } from "./render/lines.ts";
export { RENDER_FORMATS, type RenderFormat, render, renderPage } from "./render/render.ts";
export { resumeBrief } from "./render/resume.ts";
export { type Unread, unreadLines } from "./render/unread.ts";
export { applyEntries, replay } from "./replay.ts";
export type { FileDiff, MapListing, MapRow, SearchHit, UnreadableFile } from "./rows.ts";
export { type Severed, severedIn } from "./severed.ts";
export {
  agentsSummary,
  changesOf,
  DIFF_NOTE_TEXTS,
  diffSize,
  type TouchedFile,
  tally,
  touchedFiles,
  touchLocation,
} from "./touches.ts";
