import type { MindmapStore, Watchers } from "@x/mindmap/node";

export const REPLY_MODES = ["changed", "full"] as const;
export type ReplyMode = (typeof REPLY_MODES)[number];

/** What every tool works with. */
export interface Context {
  store: MindmapStore;
  watchers: Watchers;
  reply: ReplyMode;
}
