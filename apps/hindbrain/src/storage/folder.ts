import { join } from "node:path";
import { expandHome } from "@x/store/files";

/** A path in the hooks' own data folder. */
export function dataPath(...names: string[]): string {
  return join(expandHome(process.env.HINDBRAIN_DIR || "~/.hindbrain"), ...names);
}
