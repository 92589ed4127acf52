// The one settings file that hooks, servers and commands all read.
export { findDisagreements, foldersToCarry, type Part } from "./settings/agreement.ts";
export { changeSettings, type SettingChange } from "./settings/change.ts";
export { type Scope, settingsPath } from "./settings/file.ts";
export {
  isSettingKey,
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  type SettingRow,
  type SettingValue,
} from "./settings/keys.ts";
export { readSettings } from "./settings/read.ts";
