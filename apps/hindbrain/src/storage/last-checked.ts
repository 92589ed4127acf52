// Spares checking an edit again after it is made. Only the latest is kept: if hooks overlap, the
// worst that happens is a second check.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { ensurePrivateFolder } from "@x/store/files";
import { dataPath } from "./folder.ts";

export function markChecked(edit: string): void {
  ensurePrivateFolder(dataPath());
  writeFileSync(dataPath("last-checked"), edit, { mode: 0o600 });
}

export function wasChecked(edit: string): boolean {
  const path = dataPath("last-checked");
  return existsSync(path) && readFileSync(path, "utf8") === edit;
}
