import { join } from "node:path";
import { InputError } from "@x/store/errors";
import { memoryTexts } from "@x/workspace";
import { findWorkTree } from "@x/workspace/project";
import type { Mindmap } from "../document.ts";
import { Workspace } from "../git/workspace.ts";
import { readDiffs, type StoredDiff } from "../store/diffs.ts";
import { inside, mapIdsOfTree } from "../store/place.ts";
import type { Tables } from "../store/tables.ts";
import { compose, type Part } from "./compose.ts";
import { stepsHeldBy, type Version } from "./holding.ts";
import { netOfBranch } from "./net.ts";
import type { PullRequest, PullRequestOptions } from "./types.ts";

interface TaskStep extends Version {
  mapId: string;
  nodeId: string;
}

export interface Sources {
  tables: Tables;
  dataFolder: string;
  read(id: string): Mindmap;
}

export async function gatherPullRequest(
  { tables, dataFolder, read }: Sources,
  folder: string,
  { since, mapId }: PullRequestOptions,
): Promise<PullRequest> {
  const root = findWorkTree(folder)?.root;
  const workspace = root && Workspace.at(root, dataFolder, memoryTexts());
  if (!workspace) throw new InputError("not_a_repository", `${folder} is not in a git repository.`);
  const { base, branch, files } = await netOfBranch(workspace, since);

  return tables.database.read(() => {
    const ids = mapId === undefined ? mapIdsOfTree(tables.database, root).reverse() : [mapId];
    const names = new Set(files.flatMap(({ file }) => [file.path, file.previousPath]));
    const gitPathIn = (id: string): ((path: string) => string) => {
      const from = tables.open(id).folder ?? root;
      return (path) => inside(root, path.startsWith("/") ? path : join(from, path)) ?? path;
    };
    const steps = ids.flatMap((id) => stepsOf(tables, id, gitPathIn(id), names));
    const byPath = new Map(steps.map(({ path }): [string, TaskStep[]] => [path, []]));
    for (const step of steps) byPath.get(step.path)!.push(step);
    const moves = steps.filter(({ previousPath }) => previousPath);
    const tasks = new Map<string, Set<string>>(mapId === undefined ? [] : [[mapId, new Set()]]);
    for (const { file, version } of files) {
      const isMoved = file.previousPath || moves.some(({ path }) => path === file.path);
      const { held, isWhole } = stepsHeldBy(
        version,
        isMoved ? steps : (byPath.get(file.path) ?? []),
      );
      if (!isWhole) file.unowned = held.length > 0 ? "part" : "all";
      for (const step of held)
        tasks.set(step.mapId, (tasks.get(step.mapId) ?? new Set()).add(step.nodeId));
    }
    const parts = ids
      .filter((id) => tasks.has(id))
      .map(
        (id): Part => ({
          map: read(id),
          diffs: readDiffs(tables, tables.open(id), {}),
          taskIds: mapId === undefined ? tasks.get(id) : undefined,
          gitPath: gitPathIn(id),
        }),
      );
    const changed = files.map(({ file }) => file);
    return { base, files: changed, ...compose(parts, changed, { root, branch }) };
  });
}

/** A map's changes under its tasks, oldest first. None if it never touched one of `names`. */
function stepsOf(
  tables: Tables,
  mapId: string,
  gitPath: (path: string) => string,
  names: Set<string | undefined>,
): TaskStep[] {
  const { state } = tables.open(mapId);
  const paths = tables.database
    .sql<string>("SELECT path FROM diffs WHERE map = ?")
    .pluck()
    .all(state.number);
  if (!paths.some((path) => names.has(gitPath(path)))) return [];
  return tables.database
    .sql<{ node: string; body: string; patch: string }>(
      "SELECT node, body, patch FROM diffs WHERE map = ? ORDER BY stretch",
    )
    .all(state.number)
    .filter(({ node }) => state.node(node)?.status)
    .map(({ node, body, patch }) => {
      const { path, previousPath, states }: StoredDiff = JSON.parse(body);
      const [before, after] = states?.map((side) => side?.id ?? null) ?? [];
      return {
        mapId,
        nodeId: node,
        path: gitPath(path),
        previousPath: previousPath && gitPath(previousPath),
        patch,
        before,
        after,
      };
    });
}
