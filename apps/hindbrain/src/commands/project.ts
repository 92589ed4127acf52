import { colors, print, table, workingFolder } from "@x/server-kit/cli";
import { InputError } from "@x/store/errors";
import { plural, terminalSafe } from "@x/text";
import { findProject, findWorkTree, NO_PROJECT, realPath } from "@x/workspace/project";
import { findKnownProject, linkProject, listProjects, splitProject } from "@x/workspace/projects";
import { describeProject } from "../status/identity.ts";
import { openLessons, openMaps } from "../storage/faculties.ts";

type Flags = { json?: boolean };

export async function show(flags: Flags): Promise<void> {
  const { lines, ...found } = await describeProject(findProject(workingFolder()));
  print(flags, found, () => lines.map(terminalSafe).join("\n"));
}

export async function list(flags: Flags): Promise<void> {
  const { lessons, maps, ids } = await countStored();
  const projects = listProjects(ids)
    .map(({ formerIds, ...project }) => {
      const total = (counts: Map<string, number>): number =>
        [project.id, ...formerIds].reduce((sum, id) => sum + (counts.get(id) ?? 0), 0);
      return { ...project, lessons: total(lessons), maps: total(maps) };
    })
    .filter(({ isGone, lessons, maps }) => !isGone || lessons + maps > 0);
  const rows = projects.map(({ id, name, folders, isGone, lessons, maps }) =>
    [id, name, `${lessons}`, `${maps}`, folders.join(", ") + (isGone ? " (gone)" : "")].map(
      terminalSafe,
    ),
  );
  const heading = ["ID", "NAME", "LESSONS", "MAPS", "FOLDERS"].map(colors.dim);
  print(flags, projects, () => (rows.length > 0 ? table([heading, ...rows]) : "No projects yet."));
}

export async function link(other: string, flags: Flags): Promise<void> {
  const { ids } = await countStored();
  // A former id that is a path names the old data, even if a new repository is there now.
  const isFolder = !ids.includes(other) && findWorkTree(other)?.root === realPath(other);
  const id = isFolder ? findProject(other).id : findKnownProject(other, ids)?.id;
  if (id === undefined || id === NO_PROJECT.id) {
    throw new InputError(
      "unknown_project",
      `"${other}" is not the top folder or the id of a project. See: hindbrain project list`,
    );
  }
  linkProject(workingFolder(), id);
  const project = findProject(workingFolder());
  // Stores follow by themselves, but a large merge should not fall to a hook.
  const store = await openLessons();
  const { lessons } = await store
    .project(project)
    .stats()
    .finally(() => store.close());
  const said = `Linked. ${project.name} is project ${project.id}, with ${plural(lessons, "lesson")}.`;
  print(flags, { id: project.id, lessons }, () => terminalSafe(said));
}

export function split(flags: Flags): void {
  splitProject(workingFolder());
  const { id, name } = findProject(workingFolder());
  const said = `${name} is now project ${id}. It keeps its maps; the lessons stay with the others.`;
  print(flags, { id }, () => terminalSafe(said));
}

async function countStored() {
  const lessonStore = await openLessons();
  // Merged first, so that a lesson which two clones have learned counts once.
  for (const project of listProjects()) lessonStore.project(project);
  const lessons = await lessonStore.countByProject().finally(() => lessonStore.close());
  const mapStore = await openMaps();
  const maps = await mapStore.countByProject().finally(() => mapStore.close());
  return { lessons, maps, ids: [...lessons.keys(), ...maps.keys()] };
}
