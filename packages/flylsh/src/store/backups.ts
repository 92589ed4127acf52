import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { ensurePrivateFolder, readTextFile, writeFileAtomic } from "@x/store";
import { contentId } from "../hash.ts";
import { LIMITS } from "../limits.ts";

/** Where the store in `folder` keeps a project's backups. */
export function backupFolder(folder: string, project: string): string {
  return join(folder, "backups", contentId(project));
}

/** Returns its path. Names must sort by age. */
export function writeBackup(folder: string, project: string, name: string, lines: string): string {
  const path = join(backupFolder(folder, project), `${name}.jsonl`);
  ensurePrivateFolder(dirname(path));
  writeFileAtomic(path, lines);
  return path;
}

/** Their paths, oldest first. */
export function backupsOf(folder: string, project: string): string[] {
  const backups = backupFolder(folder, project);
  return (existsSync(backups) ? readdirSync(backups) : [])
    .filter((name) => name.endsWith(".jsonl"))
    .sort()
    .map((name) => join(backups, name));
}

/** Takes records out of a project's backups, so that no restore brings them back. */
export function eraseFromBackups(folder: string, project: string, ids: readonly string[]): void {
  const erased = new Set(ids);
  for (const path of backupsOf(folder, project)) {
    const lines = readTextFile(path, LIMITS.importBytes).split("\n");
    // Not parsed, so that a damaged line is no obstacle. Quotes inside text are escaped.
    const kept = lines.filter((line) => !erased.has(/"id":"(\w+)"/.exec(line)?.[1] ?? ""));
    if (kept.length < lines.length) writeFileAtomic(path, kept.join("\n"));
  }
}
