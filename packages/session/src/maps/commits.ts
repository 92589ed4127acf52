// Which tasks a new commit holds, whoever made it. Exports name a prompt's task by its commit.
import { commitsSince, rawDiff } from "@x/workspace/history";
import type { Tree } from "../changes/tree.ts";
import type { Session } from "../session.ts";
import type { SessionMap } from "./session-map.ts";

/** More new commits than this came from a pull or a switch, and the session's would be the last. */
const MOST_COMMITS = 20;

export async function noteCommits(
  { root }: Tree,
  from: string | null,
  to: string,
  { log, signal }: Session,
  map: SessionMap,
): Promise<void> {
  const work = log.find("work");
  /** By path: the tasks that changed it since it was last committed, each with what it left. */
  const open = new Map<string, { task: string; id: string | undefined }[]>();
  for (const { data } of work) {
    for (const [path, id] of data.files ?? [])
      open.set(path, [...(open.get(path) ?? []), { task: data.task, id }]);
    for (const path of data.committed ?? []) open.delete(path);
  }
  if (open.size === 0) return;
  const commits = (await commitsSince(root, to, from ? [from] : [])).slice(-MOST_COMMITS);
  const input = commits.map(({ id }) => `${id}\n`).join("");
  const files = await rawDiff(root, ["diff-tree", "--stdin", "-r", "--root"], { input, signal });
  const committed: string[] = [];
  for (const { id: hash, subject } of commits) {
    const tasks = new Set<string>();
    for (const { path, after } of files.get(hash) ?? []) {
      const changes = open.get(path) ?? [];
      const held = changes.splice(0, changes.findLastIndex(({ id }) => id === after) + 1);
      for (const { task } of held) tasks.add(task);
      if (held.length > 0 && changes.length === 0) committed.push(path);
    }
    for (const task of tasks) {
      const { id: nodeId, commits: known = [] } = map.node(task) ?? {};
      if (!nodeId || known.some((commit) => commit.hash === hash)) continue;
      await map.edit({ op: "setEvidence", nodeId, commits: [...known, { hash, subject }] });
    }
  }
  if (committed.length > 0) log.append("work", { task: work.at(-1)!.data.task, committed });
}
