export { type Activity, readActivity } from "./activity.ts";
export type { Session, SessionSettings } from "./session.ts";
export { openSessions, type Sessions, type SessionsOptions } from "./sessions.ts";
export { defineWatcher, type Finding, type Watcher } from "./watcher.ts";
export { WANTED_EVENTS } from "./watchers/index.ts";
