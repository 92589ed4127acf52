// From files on disk to their states, with their texts put into the caller's store.
import { lstatSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { isSecretPath } from "@x/secrets/files";
import { type Attributes, attributesOf } from "./attributes.ts";
import { blobId } from "./blobs.ts";
import { type FileBytes, filtered, withGitsLineEnds } from "./cleaning.ts";
import type { StatusEntry } from "./status.ts";
import { contentOf, type TextStore, textIdOf, type Unread } from "./texts.ts";

/** One file at one moment. With neither `textId` nor `unread`, its text is in git's objects. */
export interface FileState {
  /** The id that git gives its content. For a file that was not read: its size and time. */
  id: string;
  /** As git writes it: 100644, 100755, or 120000 for a link. */
  mode: string;
  /** When it was last written. Only an uncommitted file has this. */
  mtimeMs?: number;
  /** While the file has this stamp, it need not be read again. */
  stamp?: string;
  textId?: string;
  unread?: Unread;
}

export const LINK_MODE = "120000";

/** An uncommitted file that is on disk. */
export interface DirtyFile extends StatusEntry, Pick<Stats, "size" | "mtimeMs" | "ctimeMs"> {
  path: string;
  mode: string;
  isLink: boolean;
  /** Its state in the previous snapshot, if the store still has that text. */
  previous?: FileState;
}

interface ReadOptions {
  texts: TextStore;
  /** The hash that names the repository's objects. */
  algorithm: string;
  /** When the snapshot began. */
  at: number;
  signal?: AbortSignal;
}

const BATCH_BYTES = 2 * 2 ** 20;

/** Undefined if no file is there. A link is not followed. */
export function statsOf(path: string): Stats | undefined {
  try {
    const stats = lstatSync(path);
    return stats.isFile() || stats.isSymbolicLink() ? stats : undefined;
  } catch {
    return undefined;
  }
}

export function stampOf({ size, ctimeMs }: Pick<Stats, "size" | "ctimeMs">): string {
  return `${size} ${ctimeMs}`;
}

export function stateWith(id: string, file: DirtyFile, at: number): FileState {
  // A file written within the same tick of its clock could change again and keep its stamp.
  const tickMs = file.ctimeMs % 1000 === 0 ? 2000 : 20;
  const state = { id, mode: file.mode, mtimeMs: file.mtimeMs };
  return file.ctimeMs < at - tickMs ? { ...state, stamp: stampOf(file) } : state;
}

export function unreadState(file: DirtyFile, unread: Unread): FileState {
  const { size, mtimeMs } = file;
  return { id: `${size}@${mtimeMs}`, mode: file.mode, mtimeMs, stamp: stampOf(file), unread };
}

/** The state of a file that is known only by a text of it. */
export function stateOfText(path: string, text: string, mode: string, texts: TextStore): FileState {
  const bytes = Buffer.from(text);
  const { kept, unread } = contentOf(path, bytes);
  const state = { id: blobId(bytes, "sha1"), mode, unread };
  if (kept === undefined) return state;
  texts.put(new Map([[textIdOf(kept), kept]]));
  return { ...state, textId: textIdOf(kept) };
}

/** By path. A batch at a time, so that memory does not follow the number of files. */
export async function readStates(
  root: string,
  files: readonly DirtyFile[],
  options: ReadOptions,
): Promise<Map<string, FileState>> {
  const paths = files.map(({ path }) => path);
  const attributes = await attributesOf(root, paths, options.signal);
  const states = new Map<string, FileState>();
  for (const batch of batchesOf(files)) {
    const cleaned = await cleanBytes(root, batch, attributes, options);
    const texts = new Map<string, string>();
    for (const file of batch) {
      const state = stateOf(
        file,
        cleaned.get(file.path),
        attributes.get(file.path),
        texts,
        options,
      );
      states.set(file.path, state);
      if (states.size % 64 === 0) await breathe(options.signal);
    }
    if (texts.size > 0) options.texts.put(texts);
  }
  return states;
}

/** Lets other work run, and a deadline strike, in the middle of a long job. */
export async function breathe(signal?: AbortSignal): Promise<void> {
  await nextTurn();
  signal?.throwIfAborted();
}

function stateOf(
  file: DirtyFile,
  bytes: Buffer | undefined,
  { isEncrypted, isText }: Attributes = {},
  texts: Map<string, string>,
  { algorithm, at }: ReadOptions,
): FileState {
  const isSecret = isEncrypted || isSecretPath(file.path);
  if (!bytes) return unreadState(file, isSecret ? "secret" : "gone");
  const state = stateWith(blobId(bytes, algorithm), file, at);
  if (isSecret) return { ...state, unread: "secret" };
  if (file.previous?.id === state.id) {
    return { ...state, textId: file.previous.textId, unread: file.previous.unread };
  }
  const { kept, unread } = contentOf(file.path, bytes, file.isLink || isText);
  if (kept === undefined) return { ...state, unread };
  const textId = textIdOf(kept);
  texts.set(textId, kept);
  return { ...state, textId, unread };
}

/** By path, each file as git would commit it. Left out if it cannot be read, or its filter fails. */
async function cleanBytes(
  root: string,
  files: readonly DirtyFile[],
  attributes: Map<string, Attributes>,
  { algorithm, signal }: ReadOptions,
): Promise<Map<string, Buffer | undefined>> {
  const plain = new Map<string, Buffer>();
  const toFilter: string[] = [];
  const withReturns: FileBytes[] = [];
  for (const { path, isLink, indexId } of files) {
    const { isConverted, isEncrypted } = attributes.get(path) ?? {};
    // A secret is never copied, not even into a scratch folder.
    if (!isLink && isConverted && !isEncrypted && !isSecretPath(path)) {
      toFilter.push(path);
      continue;
    }
    const bytes = bytesOnDisk(join(root, path), isLink);
    if (!bytes) continue;
    if (!isLink && !isConverted && bytes.includes("\r\n")) {
      withReturns.push({ path, bytes, indexId });
    } else plain.set(path, bytes);
  }
  const orNone = (): [] => {
    signal?.throwIfAborted();
    return [];
  };
  const converted = await Promise.all([
    filtered(root, toFilter, signal).catch(orNone),
    withGitsLineEnds(root, withReturns, algorithm, signal).catch(orNone),
  ]);
  return new Map([...plain, ...converted[0], ...converted[1]]);
}

function bytesOnDisk(path: string, isLink: boolean): Buffer | undefined {
  try {
    return isLink ? readlinkSync(path, "buffer") : readFileSync(path);
  } catch {
    return undefined;
  }
}

function batchesOf(files: readonly DirtyFile[]): DirtyFile[][] {
  const batches: DirtyFile[][] = [];
  let size = Number.POSITIVE_INFINITY;
  for (const file of files) {
    if (size >= BATCH_BYTES) {
      batches.push([]);
      size = 0;
    }
    batches.at(-1)!.push(file);
    size += file.size;
  }
  return batches;
}
