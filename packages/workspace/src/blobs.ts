import { createHash } from "node:crypto";
import { errorCode } from "@x/store/errors";
import { type GitOptions, runGit, runGitForBytes } from "./git.ts";

export interface Blob {
  id: string;
  size: number;
  /** Absent when a limit was passed. */
  bytes?: Buffer;
}

export interface BlobLimits {
  maxFileBytes: number;
  maxTotalBytes: number;
}

/** The id that git gives these bytes, in a repository whose objects are named by `algorithm`. */
export function blobId(bytes: Buffer, algorithm: string): string {
  return createHash(algorithm).update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}

/** Reads many of git's blobs in two processes, by id. Those that it does not have are left out. */
export async function readBlobs(
  folder: string,
  ids: readonly string[],
  { maxFileBytes, maxTotalBytes }: BlobLimits,
  options: GitOptions = {},
): Promise<Map<string, Blob>> {
  const catFile = async (mode: string, wanted: readonly string[]): Promise<Buffer> =>
    wanted.length === 0
      ? Buffer.alloc(0)
      : runGitForBytes(folder, ["cat-file", "--buffer", mode], {
          ...options,
          input: lines(wanted),
        });
  const listing = await catFile("--batch-check", [...new Set(ids)]).catch(async (error) => {
    if (errorCode(error) !== "not_fetched") throw error;
    return catFile("--batch-check", [...(await blobsAtHand(folder, ids, options))]);
  });
  const blobs = Array.from(
    listing.toString().matchAll(/^(\w+) blob (\d+)$/gm),
    ([, id, size]): Blob => ({ id: id!, size: Number(size) }),
  );

  let budget = maxTotalBytes;
  const wanted = blobs.filter(({ size }) => {
    if (size > Math.min(maxFileBytes, budget)) return false;
    budget -= size;
    return true;
  });
  const contents = await catFile(
    "--batch",
    wanted.map(({ id }) => id),
  );
  let offset = 0;
  for (const blob of wanted) {
    // Each is a header line, the bytes, and a line break.
    const start = contents.indexOf("\n", offset) + 1;
    blob.bytes = contents.subarray(start, start + blob.size);
    offset = start + blob.size + 1;
  }
  return new Map(blobs.map((blob) => [blob.id, blob]));
}

/** Those of `ids` that a partial clone has. Any other way of asking makes git fetch, or fail. */
export async function blobsAtHand(
  folder: string,
  ids: readonly string[],
  options: GitOptions = {},
): Promise<Set<string>> {
  const args = ["rev-list", "--objects", "--ignore-missing", "--missing=allow-any", "--stdin"];
  return new Set((await runGit(folder, args, { ...options, input: lines(ids) })).match(/^\w+/gm));
}

export function lines(items: readonly string[]): string {
  return items.map((item) => `${item}\n`).join("");
}
