import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, relative, resolve } from "node:path";
import type { TestRun } from "@x/test-runs";
import { findProject, type Project, realPath } from "@x/workspace/project";

export interface PlacedRun {
  run: TestRun;
  project: Project;
  folder: string;
  /** The folder from the top of the working tree, with `/`; in full if there is no such tree. */
  within: string;
}

/**
 * Works out where a run took place, and puts that in its key. So `cd api && npm test` and
 * `npm test` from inside `api` are one command, and `npm test` in `web` is another.
 */
export function placeRun(run: TestRun, workingFolder: string): PlacedRun {
  const steps = run.commandKey.split(" && ");
  const isMove = (step: string): boolean => step.startsWith("cd ");
  const target = destination(workingFolder, steps.filter(isMove).map(folderIn));
  const folder = realPath(target ?? workingFolder);
  const project = findProject(folder);
  const within = (project.root ? relative(project.root, folder) : folder).replaceAll("\\", "/");
  // A move that we cannot follow stays in the key, so that the run is not taken for a local one.
  const command = steps.filter((step) => !(target && isMove(step))).join(" && ");
  const commandKey = within ? `cd ${within} && ${command}` : command;
  return { run: { ...run, commandKey }, project, folder, within };
}

function folderIn(move: string): string {
  return move
    .slice("cd ".length)
    .replace(/^(["'])(.*)\1$/, "$2")
    .replaceAll("\\ ", " ")
    .replace(/^(?:~|\$HOME)(?=\/|$)/, homedir);
}

function destination(start: string, moves: string[]): string | undefined {
  if (moves.some((move) => /[$`*]|^-$/.test(move))) return undefined;
  const target = resolve(start, ...moves);
  // Some clients report the folder that the shell has moved to, where the move no longer fits.
  if (!existsSync(target)) return moves.some(isAbsolute) ? undefined : start;
  const onlyClimbs = moves.every((move) => /^[./\\]+$/.test(move));
  return onlyClimbs && !findProject(target).root ? start : target;
}
