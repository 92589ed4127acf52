// What commits and trees hold. Only trees are read, so a blobless clone can answer too.
import type { FileState } from "./file-state.ts";
import { runGit } from "./git.ts";
import { isAbsent, pathspecOf, type Scope } from "./status.ts";

/** One path at two moments. Null where no file exists. */
export interface Difference {
  path: string;
  before: FileState | null;
  after: FileState | null;
}

/** More names than this could make too long a command, and the whole tree is as quick to list. */
const MOST_NAME_CHARACTERS = 8000;
const SUBMODULE_MODE = "160000";

export function isSame(a: FileState | null, b: FileState | null): boolean {
  return a?.id === b?.id && a?.mode === b?.mode;
}

/** By path. Null stands for a tree with no files. */
export async function treeDifferences(
  root: string,
  from: string | null,
  to: string | null,
  scope: Scope,
): Promise<Map<string, Difference>> {
  if (from === to) return new Map();
  const { signal } = scope;
  const empty = async (): Promise<string> =>
    (await runGit(root, ["hash-object", "-t", "tree", "--stdin"], { signal })).trim();
  const trees = [from ?? (await empty()), to ?? (await empty())];
  const args = ["diff-tree", "-r", "-z", "--no-renames", ...trees, ...pathspecOf(scope)];
  const output = await runGit(root, args, { signal });
  const differences = new Map<string, Difference>();
  for (const [, ...fields] of output.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]+)\0/g)) {
    const [before, after] = [stateOf(fields[0]!, fields[2]!), stateOf(fields[1]!, fields[3]!)];
    const path = fields[4]!;
    if ((before || after) && scope.include?.(path) !== false) {
      differences.set(path, { path, before, after });
    }
  }
  return differences;
}

/** Those of `paths` that are files in `tree`. It may give others too. */
export async function filesIn(
  root: string,
  tree: string | null,
  paths: readonly string[],
  scope: Scope,
): Promise<Map<string, FileState | null>> {
  if (!tree || paths.length === 0) return new Map();
  const named = paths.map((path) => `:(literal)${path}`);
  const fits = named.join(" ").length <= MOST_NAME_CHARACTERS;
  const args = ["ls-tree", "-r", "-z", tree, ...(fits ? ["--", ...named] : pathspecOf(scope))];
  const output = await runGit(root, args, { signal: scope.signal });
  const entries = output.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g);
  return new Map(Array.from(entries, ([, mode, id, path]) => [path!, stateOf(mode!, id!)]));
}

function stateOf(mode: string, id: string): FileState | null {
  return isAbsent(mode) || mode === SUBMODULE_MODE ? null : { id, mode };
}
