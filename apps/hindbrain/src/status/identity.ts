import { NO_PROJECT, type Project } from "@x/workspace/project";
import { findRelatives, type KnownProject, listProjects } from "@x/workspace/projects";

const RELATIVES_SHOWN = 5;

export interface ProjectReport {
  id: string;
  name: string;
  remote: string | undefined;
  /** The other clones that share its lessons. */
  clones: string[];
  /** Projects that might be this one. That is no failure: they may as well be unrelated. */
  keptApart: KnownProject[];
  /** The same, for people. */
  lines: string[];
}

export async function describeProject(project: Project): Promise<ProjectReport> {
  const { id, name, remote, mainRoot } = project;
  const known = listProjects().find((other) => other.id === id && !other.isGone);
  const clones = known?.folders.filter((folder) => folder !== mainRoot) ?? [];
  const keptApart = await findRelatives(project);
  const lines = [
    project === NO_PROJECT
      ? "This folder is in no repository."
      : `${name} is project ${id}${remote ? `, from ${remote}` : ""}.`,
    ...(clones.length > 0 ? [`It shares its lessons with ${clones.join(", ")}.`] : []),
    ...keptApart
      .slice(-RELATIVES_SHOWN)
      .map(
        ({ id, folders, isGone }) =>
          `It is kept apart from ${folders[0]}${isGone ? " (gone)" : ""}, which has commits or a remote in common with it. If they are one project: hindbrain project link ${id}`,
      ),
  ];
  return { id, name, remote, clones, keptApart, lines };
}
