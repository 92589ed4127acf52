// A snapshot's list of uncommitted files. A long one is cut into pages that live in the text store,
// so that the next snapshot builds, stores and compares only the pages that differ.
import { HindbrainError } from "@x/store/errors";
import type { FileState } from "./file-state.ts";
import { type TextStore, textIdOf } from "./texts.ts";

/** By path from the top of the working tree, with `/`. Null is a deleted file. */
export type DirtyFiles = Map<string, FileState | null>;

type Entry = [path: string, state: FileState | null];

/** While its files on disk have this print, the page still holds. */
export type Page = [id: string, print?: string];

/** Read it with `dirtyFiles`. It has either entries or pages. */
export interface DirtyList {
  dirty: Entry[];
  pages?: Page[];
}

export const MOST_INLINE = 32;
const PAGES = 32;

export function dirtyFiles({ dirty, pages = [] }: DirtyList, texts: TextStore): DirtyFiles {
  return new Map([...dirty, ...pages.flatMap((page) => readPage(page, texts))]);
}

/** Finds single files, and reads only the pages that it must. Undefined is a file that is clean. */
export function finderIn(
  list: DirtyList,
  texts: TextStore,
): (path: string) => FileState | null | undefined {
  const read: DirtyFiles[] = [];
  return (path) => {
    const at = list.pages ? pageOf(path) : 0;
    read[at] ??= new Map(list.pages ? readPage(list.pages[at]!, texts) : list.dirty);
    return read[at].get(path);
  };
}

/** The paths in either list, but for those on pages that the two share. */
export function unsharedPaths(a: DirtyList, b: DirtyList, texts: TextStore): string[] {
  const own = ({ dirty, pages }: DirtyList, other: DirtyList): string[] => {
    const unshared = pages?.filter(([id], at) => id !== other.pages?.[at]?.[0]);
    return [...dirtyFiles({ dirty, pages: unshared }, texts).keys()];
  };
  return [...own(a, b), ...own(b, a)];
}

export function listOf(files: DirtyFiles, texts: TextStore): DirtyList {
  if (files.size <= MOST_INLINE) return { dirty: [...files], pages: undefined };
  return { dirty: [], pages: writePages(byPage(files.keys()), files, texts).map((id) => [id]) };
}

/** The paths of each page, in order. */
export function byPage(paths: Iterable<string>): string[][] {
  const groups = Array.from({ length: PAGES }, (): string[] => []);
  for (const path of paths) groups[pageOf(path)]!.push(path);
  return groups;
}

/** Gives the id of each. */
export function writePages(groups: string[][], files: DirtyFiles, texts: TextStore): string[] {
  const pages = groups.map((paths) => JSON.stringify(paths.map((path) => [path, files.get(path)])));
  const ids = pages.map(textIdOf);
  const fresh = texts.lacks(ids);
  if (fresh.length > 0) texts.put(new Map(fresh.map((id) => [id, pages[ids.indexOf(id)]!])));
  return ids;
}

export function textIdsIn(files: DirtyFiles): string[] {
  return [...files.values()].flatMap((state) => state?.textId ?? []);
}

/** Every text that these snapshots need, for a store that drops the others. */
export function textIdsOf(lists: readonly DirtyList[], texts: TextStore): string[] {
  const pages = new Set(lists.flatMap(({ pages = [] }) => pages.map(([id]) => id)));
  const entries = [
    ...lists.map(({ dirty }) => dirty),
    ...[...pages].map((id) => readPage([id], texts)),
  ];
  return [...pages, ...entries.flatMap((some) => textIdsIn(new Map(some)))];
}

function readPage([id]: Page, texts: TextStore): Entry[] {
  const page = texts.get(id);
  if (page !== undefined) return JSON.parse(page);
  throw new HindbrainError("snapshot_expired", "The snapshot's list of files is no longer kept.");
}

function pageOf(path: string): number {
  let sum = 0;
  for (let at = 0; at < path.length; at++) sum = (Math.imul(sum, 31) + path.charCodeAt(at)) | 0;
  // The top bits of the product depend on every character.
  return Math.floor(((Math.imul(sum, 0x9e3779b1) >>> 0) / 2 ** 32) * PAGES);
}
