import { existsSync } from "node:fs";
import { relative, resolve } from "node:path";
import type { TestRun } from "@x/test-runs";
import { findProject, type Project, realPath } from "@x/workspace/project";

export interface PlacedRun {
  run: TestRun;
  project: Project;
  folder: string;
}

/**
 * Works out where a run took place, and puts that in its key. So `cd api && npm test` and
 * `npm test` from inside `api` are one command, and `npm test` in `web` is another.
 */
export function placeRun(run: TestRun, workingFolder: string): PlacedRun {
  const steps = run.commandKey.split(" && ");
  const moves = steps
    .filter((step) => step.startsWith("cd "))
    .map((step) => step.slice(3).replace(/^(["'])(.*)\1$/, "$2"));
  const target = resolve(workingFolder, ...moves);
  // Some clients report the folder that the shell has moved to, where the move no longer fits.
  const folder = realPath(existsSync(target) && findProject(target).root ? target : workingFolder);
  const project = findProject(folder);
  const within = relative(project.root ?? folder, folder).replaceAll("\\", "/");
  const command = steps.filter((step) => !step.startsWith("cd ")).join(" && ");
  return {
    run: { ...run, commandKey: within ? `cd ${within} && ${command}` : command },
    project,
    folder,
  };
}
