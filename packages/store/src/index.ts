export { requireAddon } from "./addon.ts";
export type { Migration } from "./connect.ts";
export { type Database, type DatabaseOptions, openDatabase } from "./database.ts";
export {
  ensurePrivateFolder,
  expandHome,
  readTextFile,
  readTextStream,
  writeFileAtomic,
} from "./files.ts";
export { atPath } from "./system-errors.ts";
