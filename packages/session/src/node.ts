export { type Activity, readActivity } from "./activity.ts";
export type { SessionsOptions } from "./options.ts";
export { openSessions, type Sessions } from "./sessions.ts";
export type { SessionSettings } from "./settings.ts";
/** @internal */
export { defineWatcher, type Watcher } from "./watcher.ts";
export { WANTED_EVENTS } from "./watchers/index.ts";
