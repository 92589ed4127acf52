// Git compares a file as it would commit it: after clean filters, and with its line ends converted.
import { join } from "node:path";
import { blobId, lines, readBlobs } from "./blobs.ts";
import { runGit, withScratchFolder } from "./git.ts";
import { TEXT_LIMITS } from "./texts.ts";

export interface FileBytes {
  path: string;
  bytes: Buffer;
  /** Its blob in the index, if it is tracked. */
  indexId?: string;
}

/** By path, what each file's filters make of it. The objects go to a folder of our own. */
export async function filtered(
  root: string,
  paths: readonly string[],
  signal?: AbortSignal,
): Promise<Map<string, Buffer | undefined>> {
  if (paths.length === 0) return new Map();
  return withScratchFolder(async (scratch) => {
    const options = {
      env: { GIT_OBJECT_DIRECTORY: scratch },
      config: ["core.safecrlf=false", "core.compression=0", `lfs.storage=${join(scratch, "lfs")}`],
      signal,
    };
    // Git reads a quoted line as C would, so a name may hold a line break.
    const input = lines(paths.map((path) => `"${path.replace(/["\\\n]/g, escaped)}"`));
    const output = await runGit(root, ["hash-object", "-w", "--stdin-paths"], {
      ...options,
      input,
    });
    const ids = output.trim().split("\n");
    const blobs = await readBlobs(root, ids, TEXT_LIMITS, options);
    return new Map(paths.map((path, at) => [path, blobs.get(ids[at]!)?.bytes]));
  });
}

function escaped(character: string): string {
  return character === "\n" ? "\\n" : `\\${character}`;
}

/**
 * By path, each file with the line ends that git would commit. That also depends on what the index
 * has for it, so git is asked through a small index of our own.
 */
export async function withGitsLineEnds(
  root: string,
  files: readonly FileBytes[],
  algorithm: string,
  signal?: AbortSignal,
): Promise<Map<string, Buffer>> {
  if (files.length === 0) return new Map();
  const listing = await withScratchFolder(async (scratch) => {
    const git = (args: string[], records: string[] = []): Promise<string> =>
      runGit(root, args, {
        env: { GIT_INDEX_FILE: join(scratch, "index") },
        config: [
          `core.hooksPath=${scratch}`,
          ...["safecrlf", "splitIndex", "fsmonitor"].map((name) => `core.${name}=false`),
        ],
        input: records.map((record) => `${record}\0`).join(""),
        signal,
      });
    await git(
      ["update-index", "-z", "--index-info"],
      files.flatMap(({ path, indexId }) => (indexId ? `100644 ${indexId}\t${path}` : [])),
    );
    await git(
      ["update-index", "--add", "--remove", "--replace", "--info-only", "-z", "--stdin"],
      files.map(({ path }) => path),
    );
    return git(["ls-files", "--stage", "-z"]);
  });
  const entries = listing.matchAll(/\d+ (\w+) \d\t([^\0]+)\0/g);
  const ids = new Map(Array.from(entries, ([, id, path]) => [path, id]));
  return new Map(
    files.map(({ path, bytes }) => {
      const converted = Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
      return [path, blobId(converted, algorithm) === ids.get(path) ? converted : bytes];
    }),
  );
}
