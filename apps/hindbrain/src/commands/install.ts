import {
  installSuite,
  processContext,
  type Suite,
  type SuiteFlags,
  uninstallSuite,
} from "@x/clients/commands";
import { note, withProgress, workingFolder } from "@x/server-kit/cli";
import { plural, terminalSafe } from "@x/text";
import { findProject } from "@x/workspace/project";
import { openLessons } from "../storage/faculties.ts";
import { ownScript } from "./servers.ts";

export async function install(flags: SuiteFlags & { learn?: boolean }): Promise<void> {
  const { exitCode, applied } = await installSuite(suiteFor(flags), flags);
  process.exitCode = exitCode;
  if (!flags.dryRun && (applied || flags.learn)) await offerToLearn(flags);
}

export async function uninstall(flags: SuiteFlags): Promise<void> {
  process.exitCode = (await uninstallSuite(suiteFor(flags), flags)).exitCode;
}

/** Only a change to a project's settings needs the project to be remembered. */
function suiteFor({ scope, dryRun }: SuiteFlags): Suite {
  const remember = scope === "project" && !dryRun;
  return { script: ownScript(), project: findProject(workingFolder(), { remember }) };
}

async function offerToLearn({ learn, yes }: { learn?: boolean; yes?: boolean }): Promise<void> {
  const project = findProject(workingFolder());
  if (!project.root && !learn) return;
  const name = terminalSafe(project.name);
  const question = `Learn the bugs that ${name}'s history has already fixed?`;
  const isWanted = learn || (!yes && (await processContext().confirm?.(question, true)));
  if (!isWanted)
    return note(`To learn the bugs that ${name} has already fixed: hindbrain calyx learn`);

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
