export { type Blob, readBlobs } from "./blobs.ts";
export { changesBetween, type FileChange } from "./changes.ts";
export type { FileState } from "./file-state.ts";
export { type GitOptions, runGit, streamGit } from "./git.ts";
export { type Patch, patchBetween } from "./patch.ts";
export { type Scope, type Snapshot, takeSnapshot } from "./snapshot.ts";
