// Outside a repository there is no git to say what changed, so sizes and times must.
import { lstatSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { isNoise } from "@x/workspace/noise";
import { realPath } from "@x/workspace/project";
import { pastLimit } from "../input.ts";
import type { NoticedFile } from "../operations/noticed.ts";
import { isStoreFile } from "../store/data-folder.ts";

const MAX_ENTRIES = 50_000;

/** A stamp for each file, by its path in the map. */
export type Scan = Map<string, string>;

export async function scanFolder(folder: string, dataFolder: string): Promise<Scan> {
  const scan: Scan = new Map();
  const data = realPath(dataFolder);
  const queue = [""];
  for (const prefix of queue) {
    // A folder may vanish while we read, as build folders do.
    const entries = await readdir(join(folder, prefix), { withFileTypes: true }).catch(() => []);
    if (prefix && entries.some((entry) => entry.name === ".git")) continue;
    for (const entry of entries) {
      const path = prefix + entry.name + (entry.isDirectory() ? "/" : "");
      if (isNoise(path) || isStoreFile(data, join(folder, path))) continue;
      const stats = entry.isDirectory()
        ? undefined
        : lstatSync(join(folder, path), { throwIfNoEntry: false });
      if (stats) scan.set(path, `${stats.size} ${stats.mtimeMs}`);
      else if (entry.isDirectory()) queue.push(path);
    }
    if (scan.size + queue.length > MAX_ENTRIES) {
      throw pastLimit(`Watching ${folder} without git`, MAX_ENTRIES, "files");
    }
  }
  return scan;
}

export function scanChanges(before: Scan, after: Scan): NoticedFile[] {
  const files: NoticedFile[] = [];
  for (const [path, stamp] of after) {
    if (before.get(path) !== stamp)
      files.push({ path, action: before.has(path) ? "modify" : "create" });
  }
  for (const path of before.keys()) if (!after.has(path)) files.push({ path, action: "delete" });
  return files;
}
