import { installSuite, type Suite, type SuiteFlags, uninstallSuite } from "@x/clients/commands";
import { note, withProgress, workingFolder } from "@x/server-kit/cli";
import { plural } from "@x/text";
import { findProject } from "@x/workspace/project";
import { openLessons } from "../storage/faculties.ts";
import { ownScript } from "./servers.ts";

export async function install(flags: SuiteFlags & { learn?: boolean }): Promise<void> {
  process.exitCode = await installSuite(suiteFor(flags), flags);
  if (flags.learn && !flags.dryRun) await learnHistory();
}

export async function uninstall(flags: SuiteFlags): Promise<void> {
  process.exitCode = await uninstallSuite(suiteFor(flags), flags);
}

/** Only a change to a project's settings needs the project to be remembered. */
function suiteFor({ scope, dryRun }: SuiteFlags): Suite {
  const remember = scope === "project" && !dryRun;
  return { script: ownScript(), project: findProject(workingFolder(), { remember }) };
}

async function learnHistory(): Promise<void> {
  const project = findProject(workingFolder());
  const store = await openLessons();
  try {
    const { lessons, commits } = await withProgress("Reading the history", (update) =>
      store.project(project).learnHistory({
        onProgress: ({ stage, done, total }) => update(`Reading ${stage}: ${done} of ${total}`),
      }),
    );
    note(`Learned ${plural(lessons, "lesson")} from ${plural(commits, "commit")}.`);
  } finally {
    await store.close();
  }
}
