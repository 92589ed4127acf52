export { type Activity, readActivity } from "./activity.ts";
export type { SessionSettings, SessionsOptions } from "./options.ts";
export { openSessions, type Sessions } from "./sessions.ts";
/** @internal */
export { defineWatcher, type Watcher } from "./watcher.ts";
export { WANTED_EVENTS } from "./watchers/index.ts";
