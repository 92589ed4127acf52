import { type DirtyFile, LINK_MODE, statsOf } from "./file-state.ts";
import { runGit } from "./git.ts";
import { isAbsent, type Status } from "./status.ts";

/** By path. Undefined for a deleted file. */
export type OnDisk = Map<string, DirtyFile | undefined>;

/** The sizes, times and modes of the files that `status` lists. */
export async function filesOnDisk(
  root: string,
  { entries }: Status,
  signal?: AbortSignal,
): Promise<OnDisk> {
  const files: OnDisk = new Map();
  let heedsModes: boolean | undefined;
  for (const [path, { mode: gitsMode, indexId, isStaged }] of entries) {
    const stats = gitsMode && isAbsent(gitsMode) ? undefined : statsOf(`${root}/${path}`);
    if (!stats) {
      files.set(path, undefined);
      continue;
    }
    const isLink = stats.isSymbolicLink();
    let mode = gitsMode ?? (isLink ? LINK_MODE : "100644");
    // Git gives no mode for an untracked file.
    if (!gitsMode && !isLink && stats.mode & 0o100) {
      const args = ["config", "--type=bool", "--default=true", "core.fileMode"];
      heedsModes ??= (await runGit(root, args, { signal })).trim() === "true";
      if (heedsModes) mode = "100755";
    }
    const { size, mtimeMs, ctimeMs } = stats;
    files.set(path, { path, mode, isLink, size, mtimeMs, ctimeMs, indexId, isStaged });
  }
  return files;
}
