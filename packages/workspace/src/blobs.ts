import { runGit, runGitForBytes } from "./git.ts";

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

/**
 * Reads many files from git's objects, in two processes. A name is an object id or
 * `revision:path`; one that names no file gives undefined.
 */
export async function readBlobs(
  folder: string,
  names: readonly string[],
  { maxFileBytes, maxTotalBytes }: BlobLimits,
): Promise<(Blob | undefined)[]> {
  if (names.length === 0) return [];
  const input = `${(await oneLineNames(folder, names)).join("\n")}\n`;
  const listing = await runGit(folder, ["cat-file", "--buffer", "--batch-check"], { input });
  const blobs = listing.split("\n", names.length).map((line): Blob | undefined => {
    const found = /^([0-9a-f]+) blob (\d+)$/.exec(line);
    return found ? { id: found[1]!, size: Number(found[2]) } : undefined;
  });

  let budget = maxTotalBytes;
  const wanted = blobs.filter((blob): blob is Blob => {
    if (!blob || blob.size > Math.min(maxFileBytes, budget)) return false;
    budget -= blob.size;
    return true;
  });
  if (wanted.length === 0) return blobs;
  const ids = wanted.map(({ id }) => `${id}\n`).join("");
  const contents = await runGitForBytes(folder, ["cat-file", "--buffer", "--batch"], {
    input: ids,
  });
  let offset = 0;
  for (const blob of wanted) {
    // Each is a header line, the bytes, and a line break.
    const start = contents.indexOf("\n", offset) + 1;
    blob.bytes = contents.subarray(start, start + blob.size);
    offset = start + blob.size + 1;
  }
  return blobs;
}

/** git reads one name a line, so the rare name with a line break is first turned into an id. */
async function oneLineNames(folder: string, names: readonly string[]): Promise<string[]> {
  const idOf = async (name: string): Promise<string> =>
    (await runGit(folder, ["rev-parse", "--quiet", "--verify", name], { okCodes: [1] })).trim();
  const lines: string[] = [];
  for (const name of names) lines.push(/[\r\n]/.test(name) ? (await idOf(name)) || "?" : name);
  return lines;
}
