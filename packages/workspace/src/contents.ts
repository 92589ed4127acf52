import { isSecretPath } from "@x/secrets/files";
import { attributesOf } from "./attributes.ts";
import { readBlobs } from "./blobs.ts";
import { breathe, type FileState, LINK_MODE } from "./file-state.ts";
import type { Options } from "./snapshot.ts";
import { type Content, contentOf, TEXT_LIMITS } from "./texts.ts";

/** One version of one file. */
export interface Version {
  path: string;
  state: FileState;
}

/** Each version's text: from the store, or else from git's objects. */
export async function contentsOf(
  root: string,
  versions: readonly Version[],
  { texts, signal }: Options,
): Promise<Content[]> {
  const stored = versions.map(({ path, state: { textId, unread } }): Content | undefined => {
    if (isSecretPath(path)) return { unread: "secret" };
    const kept = textId && texts.get(textId);
    return kept !== undefined || unread ? { kept, unread } : undefined;
  });
  const inGit = versions.filter((_, at) => !stored[at]);
  const [blobs, attributes] = await Promise.all([
    readBlobs(
      root,
      inGit.map(({ state }) => state.id),
      TEXT_LIMITS,
      { signal },
    ),
    attributesOf(root, [...new Set(inGit.map(({ path }) => path))], signal),
  ]);
  const fromGit = ({ path, state }: Version): Content => {
    const { isEncrypted, isText } = attributes.get(path) ?? {};
    const blob = blobs.get(state.id);
    if (isEncrypted) return { unread: "secret" };
    return blob?.bytes
      ? contentOf(path, blob.bytes, state.mode === LINK_MODE || isText)
      : { unread: blob ? "large" : "gone" };
  };
  const contents: Content[] = [];
  for (const [at, version] of versions.entries()) {
    contents.push(stored[at] ?? fromGit(version));
    if (at % 64 === 63) await breathe(signal);
  }
  return contents;
}
