import { runGit } from "./git.ts";
import { holdsHome } from "./project/work-tree.ts";

export interface Scope {
  /** Only this folder, given from the top of the working tree. */
  within?: string;
  /** Only paths for which this holds. The others are never read. */
  include?(path: string): boolean;
  /** Untracked files to leave out as if git ignored them. */
  ignoreUntracked?(path: string): boolean;
  signal?: AbortSignal;
}

export interface StatusEntry {
  /** The mode on disk, as git sees it. Zeros if the file is deleted, and absent if it is untracked. */
  mode?: string;
  indexId?: string;
  /** The index has it just as it is on disk. */
  isStaged?: boolean;
}

export interface Status {
  head: string | null;
  isDetached: boolean;
  entries: Map<string, StatusEntry>;
}

/** How many fields come before the path, for each kind of `status --porcelain=v2` record. */
const FIELDS_BEFORE_PATH: Record<string, number> = { "1": 8, u: 10, "?": 1 };

export async function readStatus(root: string, scope: Scope): Promise<Status> {
  const args = [
    "status",
    "--porcelain=v2",
    "-z",
    "--branch",
    "--no-ahead-behind",
    "--no-renames",
    `--untracked-files=${holdsHome(root) ? "no" : "all"}`,
    "--ignore-submodules=all",
    ...pathspecOf(scope),
  ];
  const output = await runGit(root, args, { signal: scope.signal });
  const entries = new Map<string, StatusEntry>();
  for (const record of output.split("\0")) {
    const kind = record.charAt(0);
    if (!(kind in FIELDS_BEFORE_PATH)) continue;
    const fields = record.split(" ", FIELDS_BEFORE_PATH[kind]);
    const path = record.slice(fields.join(" ").length + 1);
    if (path.endsWith("/") || scope.include?.(path) === false) continue;
    if (kind === "u") entries.set(path, { mode: fields[6] });
    else if (kind === "1") {
      const indexId = isAbsent(fields[7]!) ? undefined : fields[7];
      entries.set(path, { mode: fields[5], indexId, isStaged: fields[1]![1] === "." });
    } else if (!scope.ignoreUntracked?.(path)) entries.set(path, {});
  }
  const head = /^# branch\.oid ([0-9a-f]+)/.exec(output)?.[1] ?? null;
  return { head, isDetached: output.includes("\0# branch.head (detached)\0"), entries };
}

/** Git writes zeros for the id and the mode of a file that is not there. */
export function isAbsent(idOrMode: string): boolean {
  return /^0+$/.test(idOrMode);
}

export function pathspecOf({ within }: Scope): string[] {
  return within ? ["--", `:(literal)${within}`] : [];
}
