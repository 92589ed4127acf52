// A snapshot's list of uncommitted files. A long one is cut into pages that live in the text store,
// so that the next snapshot stores only the pages that differ.
import { HindbrainError } from "@x/store/errors";
import type { FileState } from "./file-state.ts";
import { type TextStore, textIdOf } from "./texts.ts";

/** By path from the top of the working tree, with `/`. Null is a deleted file. */
export type DirtyFiles = Map<string, FileState | null>;

type Entry = [path: string, state: FileState | null];

/** Read it with `dirtyFiles`. */
export interface DirtyList {
  dirty: Entry[];
  pages?: string[];
}

const MOST_INLINE = 32;
const PAGES = 32;

export function dirtyFiles({ dirty, pages = [] }: DirtyList, texts: TextStore): DirtyFiles {
  const paged = pages.flatMap((id): Entry[] => {
    const page = texts.get(id);
    if (page !== undefined) return JSON.parse(page);
    throw new HindbrainError("snapshot_expired", "The snapshot's list of files is no longer kept.");
  });
  return new Map([...paged, ...dirty]);
}

export function listOf(files: DirtyFiles, texts: TextStore): DirtyList {
  if (files.size <= MOST_INLINE) return { dirty: [...files] };
  const groups = Array.from({ length: PAGES }, (): Entry[] => []);
  for (const path of [...files.keys()].sort()) groups[pageOf(path)]!.push([path, files.get(path)!]);
  const written = groups.map((group) => JSON.stringify(group));
  const pages = new Map(written.map((page) => [textIdOf(page), page]));
  const fresh = texts.lacks([...pages.keys()]);
  if (fresh.length > 0) texts.put(new Map(fresh.map((id) => [id, pages.get(id)!])));
  return { dirty: [], pages: [...pages.keys()] };
}

export function textIdsIn(files: DirtyFiles): string[] {
  return [...files.values()].flatMap((state) => state?.textId ?? []);
}

/** Every text that a snapshot needs, for a store that drops the others. */
export function textIdsOf(list: DirtyList, texts: TextStore): string[] {
  return [...(list.pages ?? []), ...textIdsIn(dirtyFiles(list, texts))];
}

function pageOf(path: string): number {
  let sum = 0;
  for (let at = 0; at < path.length; at++) sum = (sum * 31 + path.charCodeAt(at)) % 65_521;
  return sum % PAGES;
}
