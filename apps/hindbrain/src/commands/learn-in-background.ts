import { existsSync } from "node:fs";
import { constants, setPriority } from "node:os";
import { errorMessage } from "@x/store/errors";
import { readSettings } from "@x/store/settings";
import { findProject } from "@x/workspace/project";
import { alone } from "../storage/alone.ts";
import { logError } from "../storage/error-log.ts";
import { openLessons } from "../storage/faculties.ts";
import { dataPath } from "../storage/folder.ts";

/** Far longer than the largest history that is read this way takes on a busy machine. */
const GIVE_UP_MS = 60 * 60_000;

/** Rebuilds an outdated index, and learns the repository at `root`. Then the process ends. */
export async function learnInBackground(root: string | undefined): Promise<void> {
  setPriority(constants.priority.PRIORITY_LOW);
  setTimeout(() => {
    logError(`Learning the history of ${root} was given up after an hour.`);
    process.exit(1);
  }, GIVE_UP_MS).unref();
  try {
    const store = await openLessons();
    const project = root === undefined ? undefined : findProject(root);
    if (project?.root && readSettings(process.env).get("learn", { project })) {
      const memory = store.project(project);
      const lock = dataPath("learning", `${encodeURIComponent(project.id)}.lock`);
      await alone(lock, async () => {
        // A learner that started meanwhile has left its work to this one.
        while ((await memory.learnHistory({ unattended: true })).commits > 0);
      });
    }
    await store.close();
  } catch (error) {
    if (root === undefined || existsSync(root))
      logError(`While learning the history: ${errorMessage(error)}`);
  }
}
