// A map belongs to a working tree, and follows it when it is moved or cloned again.
import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import {
  findProject,
  findWorkTree,
  type Project,
  rootOfTree,
  settlePathIds,
} from "@x/workspace/project";
import { inside } from "./place.ts";
import type { Tables } from "./tables.ts";

interface Placed {
  id: string;
  project: string;
  tree: string;
  root: string;
  folder: string;
}

const SELECT_PLACED = "SELECT id, project, tree, root, folder FROM maps";
/** Stands for the working tree of an old map in a linked worktree, which is found by its path. */
const SOME_WORKTREE = "/";

/** Gives a tree to the maps of the first release, whose project is a git directory's path. */
export function placeOldMaps({ database }: Tables): void {
  const select = database.sql<Placed>(`${SELECT_PLACED} WHERE project NOTNULL AND tree ISNULL`);
  const old = database.read(() => select.all());
  if (old.length === 0) return;
  settlePathIds([...new Set(old.map(({ project }) => project))]);
  const update = database.sql(
    "UPDATE maps SET project = :project, tree = :tree, root = :root WHERE id = :id AND tree ISNULL",
  );
  database.write(() => {
    for (const map of old) update.run({ id: map.id, ...oldPlace(map) });
  });
}

function oldPlace({ project, folder }: Placed): Record<"project" | "tree" | "root", string | null> {
  const found = findWorkTree(folder);
  if (found?.commonDir === project) {
    return { project, tree: found.gitDir === project ? project : SOME_WORKTREE, root: found.root };
  }
  if (inside(dirname(project), folder) === undefined) {
    return { project, tree: SOME_WORKTREE, root: folder };
  }
  // A folder that a repository of dotfiles does not track.
  if (!found && existsSync(project)) return { project: null, tree: null, root: null };
  return { project, tree: project, root: dirname(project) };
}

/** Brings the project's maps to its id, and this tree's to its path. Returns the ids of those moved. */
export function gatherMaps(tables: Tables, project: Project): string[] {
  const { id, root, formerIds, treeIds } = project;
  if (!root) return [];
  const select = tables.database.sql<Placed>(
    `${SELECT_PLACED} WHERE project IN (SELECT value FROM json_each(:formerIds))
       OR (tree IN (SELECT value FROM json_each(:treeIds)) AND (project != :id OR root != :root))`,
  );
  const values = {
    id,
    root,
    formerIds: JSON.stringify(formerIds),
    treeIds: JSON.stringify(treeIds),
  };
  if (!tables.database.read(() => select.get(values))) return [];
  return tables.database.write(() =>
    select.all(values).flatMap((map) => {
      tables.database.sql("UPDATE maps SET project = ? WHERE id = ?").run(id, map.id);
      if (!treeIds.includes(map.tree) || map.root === root) return [];
      moveMap(tables, map, project, root);
      return map.id;
    }),
  );
}

function moveMap(tables: Tables, placed: Placed, project: Project, root: string): void {
  const folder = join(root, inside(placed.root, placed.folder) ?? "");
  const map = tables.open(placed.id);
  const { workspacePath } = map.state.header();
  const values = { number: map.state.number, root, folder };
  const { database } = tables;
  database.sql("UPDATE maps SET root = :root, folder = :folder WHERE number = :number").run(values);
  // Another clone's uncommitted work is not in this one, and must not look undone.
  const isSameTree = placed.tree === project.treeIds[0] || isAbsolute(placed.tree);
  database
    .sql(
      `UPDATE baselines SET turn = turn + 1, body = iif(:isSameTree, json_replace(body, '$.folder', :folder), 'null')
       WHERE map = :number`,
    )
    .run({ ...values, isSameTree: Number(isSameTree) });
  if (!workspacePath) return;
  const draft = tables.draft(map, "git");
  draft.patch({ kind: "header", set: { workspacePath: folder, repoPath: project.mainRoot } });
  // A move is no work on the map, so it keeps its place among the newest.
  tables.append(map, draft.finish({ keepUpdatedAt: true }));
}

/**
 * The project of a map's working tree, wherever that was last seen. Undefined for a map that has
 * none; `"replaced"` if it is lost, and an unrelated repository is at its path.
 */
export function projectOfMap(tables: Tables, id: string): Project | "replaced" | undefined {
  const select = tables.database.sql<Placed>(`${SELECT_PLACED} WHERE id = ? AND tree NOTNULL`);
  const map = tables.database.read(() => select.get(id));
  if (!map) return undefined;
  const there = findProject(map.root);
  if (there.treeIds.includes(map.tree)) return there;
  const root = rootOfTree(map.tree);
  const project = root === undefined ? undefined : findProject(root);
  if (project?.root === map.root && !project.treeIds.includes(map.tree)) {
    // Work on this map goes on in a folder whose repository was made anew, as from a starter.
    const update = tables.database.sql("UPDATE maps SET tree = ? WHERE id = ?");
    tables.database.write(() => update.run(project.treeIds[0], id));
  }
  if (project) return project;
  if (!there.root) return undefined;
  return [there.id, ...there.formerIds].includes(map.project) ? there : "replaced";
}
