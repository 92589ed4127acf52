export {
  changesBetween,
  describeDifferences,
  describeSteps,
  type FileChange,
  type Step,
} from "./changes.ts";
export { differencesBetween, ignoredAmong } from "./differences.ts";
export { dirtyFiles, listOf, textIdsOf } from "./dirty-list.ts";
export { type FileState, stateOfText } from "./file-state.ts";
export { type GitOptions, runGit } from "./git.ts";
export { type GitMove, type GitMoves, gitMovesBetween } from "./moves.ts";
export { netChanges } from "./net.ts";
export { type Options, type Snapshot, takeSnapshot } from "./snapshot.ts";
export type { Scope } from "./status.ts";
export { memoryTexts, type TextStore, type Unread } from "./texts.ts";
export { type Difference, filesIn, isSame } from "./trees.ts";
