export type { Synced, SyncOptions } from "./git/tracker.ts";
export type { NoticedFile } from "./operations/noticed.ts";
export { DEFAULT_DATA_FOLDER } from "./store/data-folder.ts";
export type { DiffOptions } from "./store/diffs.ts";
export type { ListOptions } from "./store/listing.ts";
export {
  type MapStatus,
  MindmapStore,
  type StoreOptions,
} from "./store/store.ts";
export type { Saved } from "./store/tables.ts";
export type { WatchersOptions } from "./watch/folder-watch.ts";
export { Watchers } from "./watch/watchers.ts";
