import { join } from "node:path";
import { errorCode } from "@x/store/errors";
import { isSecretPath } from "@x/store/secret-files";
import { type DirtyFiles, type DirtyList, dirtyFiles, listOf, textIdsIn } from "./dirty-list.ts";
import {
  type DirtyFile,
  LINK_MODE,
  readStates,
  stampOf,
  stateWith,
  statsOf,
  unreadState,
} from "./file-state.ts";
import { runGit } from "./git.ts";
import { type Position, readPosition } from "./position.ts";
import { isAbsent, readStatus, type Scope, type Status } from "./status.ts";
import { TEXT_LIMITS, type TextStore, type Unread } from "./texts.ts";

/**
 * A working tree at one moment: a commit, and the files that differ from it. It is small, plain
 * JSON for the caller to store. Git objects would hold secrets, and outlive a delete.
 */
export interface Snapshot extends DirtyList, Position {
  /** Null before the first commit. */
  head: string | null;
  /** When it was taken, in Unix milliseconds. */
  at: number;
}

export interface Options extends Scope {
  texts: TextStore;
}

export interface SnapshotOptions extends Options {
  /** Any earlier snapshot of this tree. Files that have not changed since are not read again. */
  previous?: Snapshot;
  /** With no `previous`, read even a crowd of untracked files. For a caller that is in no hurry. */
  readsCrowds?: boolean;
}

/** More untracked files than this, found already there, are seldom anyone's work. */
const CROWD = { files: 1000, bytes: 8 * 2 ** 20 };

/** `root` is the top of a working tree. Ignored files and nested repositories are left out. */
export async function takeSnapshot(root: string, options: SnapshotOptions): Promise<Snapshot> {
  const { texts, signal } = options;
  const at = Date.now();
  const reading = readStatus(root, options);
  const [status, position] = await Promise.all([reading, readPosition(root, reading, signal)]);
  const previous = reusable(options);
  const files: DirtyFiles = new Map();
  const changed: DirtyFile[] = [];
  for (const [path, file] of await filesOnDisk(root, status, signal)) {
    const known = previous?.get(path) ?? undefined;
    const { isStaged, indexId } = status.entries.get(path)!;
    if (!file) files.set(path, null);
    else if (known?.stamp === stampOf(file.stats)) files.set(path, { ...known, mode: file.mode });
    else if (isStaged && indexId) files.set(path, stateWith(indexId, file, at));
    else changed.push({ ...file, previous: known });
  }

  const crowd = previous || options.readsCrowds ? undefined : crowdAmong(changed);
  let budget = TEXT_LIMITS.maxTotalBytes;
  const wanted = changed.filter((file) => {
    const fits = !crowd?.has(file) && file.stats.size <= Math.min(TEXT_LIMITS.maxFileBytes, budget);
    if (fits) budget -= file.stats.size;
    else files.set(file.path, unreadState(file, whyUnread(file)));
    return fits;
  });
  const algorithm = wanted.length > 0 ? await algorithmOf(root, status, signal) : "";
  for (const [path, state] of await readStates(root, wanted, { texts, algorithm, at, signal })) {
    files.set(path, state);
  }
  return { head: status.head, at, ...position, ...listOf(files, texts) };
}

function whyUnread({ path, stats }: DirtyFile): Unread {
  if (isSecretPath(path)) return "secret";
  return stats.size > TEXT_LIMITS.maxTextBytes ? "large" : "gone";
}

/** The previous snapshot's files, but for those whose text the store has dropped. */
function reusable({ previous, texts }: SnapshotOptions): DirtyFiles | undefined {
  if (!previous) return undefined;
  try {
    const files = dirtyFiles(previous, texts);
    const dropped = new Set<string | undefined>(texts.lacks(textIdsIn(files)));
    for (const [path, state] of files) if (dropped.has(state?.textId)) files.delete(path);
    return files;
  } catch (error) {
    if (errorCode(error) === "snapshot_expired") return undefined;
    throw error;
  }
}

/** Undefined for a deleted file. */
async function filesOnDisk(
  root: string,
  { entries }: Status,
  signal?: AbortSignal,
): Promise<Map<string, DirtyFile | undefined>> {
  const files = new Map<string, DirtyFile | undefined>();
  let heedsModes: boolean | undefined;
  for (const [path, { mode, indexId }] of entries) {
    const stats = mode && isAbsent(mode) ? undefined : statsOf(join(root, path));
    let ownMode = stats?.isSymbolicLink() ? LINK_MODE : "100644";
    if (!mode && stats?.isFile() && stats.mode & 0o100) {
      const args = ["config", "--type=bool", "--default=true", "core.fileMode"];
      heedsModes ??= (await runGit(root, args, { signal })).trim() === "true";
      if (heedsModes) ownMode = "100755";
    }
    files.set(path, stats && { path, stats, indexId, mode: mode ?? ownMode });
  }
  return files;
}

/** The untracked files of the most crowded top folders, as many folders as must go for the rest to fit. */
function crowdAmong(files: readonly DirtyFile[]): Set<DirtyFile> {
  const folders = new Map<string, DirtyFile[]>();
  for (const file of files) {
    if (file.indexId || file.stats.size > TEXT_LIMITS.maxFileBytes) continue;
    const folder = file.path.slice(0, file.path.indexOf("/") + 1);
    if (!folders.has(folder)) folders.set(folder, []);
    folders.get(folder)!.push(file);
  }
  const room = { ...CROWD };
  const crowded = [...folders.values()]
    .sort((a, b) => a.length - b.length)
    .filter((members) => {
      const bytes = members.reduce((sum, { stats }) => sum + stats.size, 0);
      if (members.length > room.files || bytes > room.bytes) return true;
      room.files -= members.length;
      room.bytes -= bytes;
      return false;
    });
  return new Set(crowded.flat());
}

async function algorithmOf(root: string, { head }: Status, signal?: AbortSignal): Promise<string> {
  if (head) return head.length === 64 ? "sha256" : "sha1";
  return (await runGit(root, ["rev-parse", "--show-object-format"], { signal })).trim();
}
