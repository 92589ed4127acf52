export {
  type CodingOptions,
  CodingState,
  loadCodingProfile,
  type ObserveOptions,
  takesRuns,
} from "./node/coding-state.ts";
export { JsonStore } from "./node/json-store.ts";
export { type OpenOptions, openEngine, type Place } from "./node/places.ts";
export { loadProfile, profileSavedAt, readProfileSource } from "./node/profile-file.ts";
export { runScenarioFile } from "./node/scenario-file.ts";
export { SqliteJournal } from "./node/sqlite-journal.ts";
export { SqliteStore } from "./node/sqlite-store.ts";
