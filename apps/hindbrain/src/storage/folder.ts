import { join } from "node:path";
import { readSettings } from "@x/store/settings";

/** A path in the hooks' own data folder. */
export function dataPath(...names: string[]): string {
  return join(readSettings(process.env).get("hooksFolder"), ...names);
}
