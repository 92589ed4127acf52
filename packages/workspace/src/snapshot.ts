import { isSecretPath } from "@x/secrets/files";
import { errorCode } from "@x/store/errors";
import {
  byPage,
  type DirtyFiles,
  type DirtyList,
  dirtyFiles,
  MOST_INLINE,
  type Page,
  textIdsIn,
  writePages,
} from "./dirty-list.ts";
import { type DirtyFile, readStates, stampOf, stateWith, unreadState } from "./file-state.ts";
import { runGit } from "./git.ts";
import { filesOnDisk, type OnDisk } from "./on-disk.ts";
import { type Position, readPosition } from "./position.ts";
import { readStatus, type Scope } from "./status.ts";
import { TEXT_LIMITS, type TextStore, textIdOf, type Unread } from "./texts.ts";

/**
 * A working tree at one moment: a commit, and the files that differ from it. It is small, plain
 * JSON for the caller to store. Git objects would hold secrets, and outlive a delete.
 */
export interface Snapshot extends DirtyList, Position {
  /** Null before the first commit. */
  head: string | null;
  /** When it was taken, in Unix milliseconds. */
  at: number;
  /** When the store was last asked for every text on its pages. */
  checkedAt?: number;
}

export interface Options extends Scope {
  texts: TextStore;
}

export interface SnapshotOptions extends Options {
  /** Any earlier snapshot of this tree. Files that have not changed since are not read again. */
  previous?: Snapshot;
  /** With no `previous`, read the untracked files however many there are. It can be slow. */
  readsCrowds?: boolean;
}

/** More untracked files than this, found already there, are seldom anyone's work. */
const CROWD = { files: 1000, bytes: 8 * 2 ** 20 };

/** For this long the store is trusted to have the texts of the pages that it has. */
const TRUSTED_MS = 10 * 60_000;

/** `root` is the top of a working tree. Ignored files and nested repositories are left out. */
export async function takeSnapshot(root: string, options: SnapshotOptions): Promise<Snapshot> {
  const { texts, signal } = options;
  const at = Date.now();
  const reading = readStatus(root, options);
  const [status, position] = await Promise.all([reading, readPosition(root, reading, signal)]);
  const taken = { head: status.head, at, ...position };
  const onDisk = await filesOnDisk(root, status, signal);
  const statesOf = (paths: string[], previous: DirtyList | undefined): Promise<DirtyFiles> => {
    const files = new Map(paths.map((path) => [path, onDisk.get(path)]));
    return readDirty(root, files, reusable(previous, texts), taken, options);
  };
  if (onDisk.size <= MOST_INLINE) {
    return { ...taken, dirty: [...(await statesOf([...onDisk.keys()], options.previous))] };
  }

  const groups = byPage(onDisk.keys());
  const prints = groups.map((paths) => printOf(paths, onDisk));
  const { dirty = [], pages = [], checkedAt = 0 } = options.previous ?? {};
  const isTrusted =
    Math.abs(at - checkedAt) < TRUSTED_MS && texts.lacks(pages.map(([id]) => id)).length === 0;
  const isStale = (_: unknown, page: number): boolean =>
    !isTrusted || pages[page]?.[1] !== prints[page];
  const stale = groups.filter(isStale);
  const files = await statesOf(
    stale.flat(),
    options.previous && { dirty, pages: pages.filter(isStale) },
  );
  const ids = writePages(stale, files, texts);
  const renewed = groups.map((paths, page): Page => {
    if (!isStale(paths, page)) return pages[page]!;
    const isSettled = paths.every((path) => files.get(path)?.stamp || !files.get(path));
    return isSettled ? [ids.shift()!, prints[page]] : [ids.shift()!];
  });
  return { ...taken, dirty: [], pages: renewed, checkedAt: isTrusted ? checkedAt : at };
}

function printOf(paths: string[], onDisk: OnDisk): string {
  const lines = paths.map((path) => {
    const file = onDisk.get(path);
    return file ? `${path}\0${file.mode} ${stampOf(file)}` : path;
  });
  return textIdOf(lines.join("\0"));
}

async function readDirty(
  root: string,
  onDisk: OnDisk,
  previous: DirtyFiles | undefined,
  { head, at }: Pick<Snapshot, "head" | "at">,
  { texts, signal, readsCrowds }: SnapshotOptions,
): Promise<DirtyFiles> {
  const files: DirtyFiles = new Map();
  const changed: DirtyFile[] = [];
  for (const [path, file] of onDisk) {
    const known = previous?.get(path) ?? undefined;
    if (!file) files.set(path, null);
    else if (known?.stamp === stampOf(file)) files.set(path, { ...known, mode: file.mode });
    else if (file.isStaged && file.indexId) files.set(path, stateWith(file.indexId, file, at));
    else changed.push({ ...file, previous: known });
  }

  const crowd = previous || readsCrowds ? undefined : crowdAmong(changed);
  let budget = TEXT_LIMITS.maxTotalBytes;
  const wanted = changed.filter((file) => {
    const fits = !crowd?.has(file) && file.size <= Math.min(TEXT_LIMITS.maxFileBytes, budget);
    if (fits) budget -= file.size;
    else files.set(file.path, unreadState(file, whyUnread(file)));
    return fits;
  });
  const algorithm = wanted.length > 0 ? await algorithmOf(root, head, signal) : "";
  return new Map([...files, ...(await readStates(root, wanted, { texts, algorithm, at, signal }))]);
}

function whyUnread({ path, size }: DirtyFile): Unread {
  if (isSecretPath(path)) return "secret";
  return size > TEXT_LIMITS.maxTextBytes ? "large" : "gone";
}

/** The previous snapshot's files, but for those whose text the store has dropped. */
function reusable(previous: DirtyList | undefined, texts: TextStore): DirtyFiles | undefined {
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

/** The untracked files of the most crowded top folders, as many folders as must go for the rest to fit. */
function crowdAmong(files: readonly DirtyFile[]): Set<DirtyFile> {
  const folders = new Map<string, DirtyFile[]>();
  for (const file of files) {
    if (file.indexId || file.size > TEXT_LIMITS.maxFileBytes) continue;
    const folder = file.path.slice(0, file.path.indexOf("/") + 1);
    if (!folders.has(folder)) folders.set(folder, []);
    folders.get(folder)!.push(file);
  }
  const room = { ...CROWD };
  const crowded = [...folders.values()]
    .sort((a, b) => a.length - b.length)
    .filter((members) => {
      const bytes = members.reduce((sum, { size }) => sum + size, 0);
      if (members.length > room.files || bytes > room.bytes) return true;
      room.files -= members.length;
      room.bytes -= bytes;
      return false;
    });
  return new Set(crowded.flat());
}

async function algorithmOf(
  root: string,
  head: string | null,
  signal?: AbortSignal,
): Promise<string> {
  if (head) return head.length === 64 ? "sha256" : "sha1";
  return (await runGit(root, ["rev-parse", "--show-object-format"], { signal })).trim();
}
