// An entry of its own, with none of the formats: a hook asks this of every command.
import { joinPath } from "./paths.ts";
import {
  changesSetup,
  filesWrittenBy,
  onlyMovesHistory,
  onlyReads,
  runsNoCode,
} from "./shell/effects.ts";
import { stepsOf } from "./shell/steps.ts";

/** What a command line says before it has run. */
export interface Glance {
  /** If false, `readRuns` finds nothing in it, whatever it prints. */
  mayRun: boolean;
  /** What it plainly does to working files. `reads` means that it leaves them as they are. */
  effect: "reads" | "writes" | "unknown";
  /** The written files or folders that it names without a glob or variable. There may be more. */
  paths: string[];
  /** `paths` has every file that the command writes. */
  namesAll?: true;
  /** Besides reading, it only has git commit, stash, or go to another commit. */
  isOnlyGit?: true;
  /** It installs packages, restarts a service or migrates a database. */
  changesSetup?: true;
}

/** `folder` is where the line starts. Paths are joined to it. */
export function glanceAt(command: string, folder = "."): Glance {
  const steps = stepsOf(command, folder);
  const paths = new Set<string>();
  let writes = false;
  let namesAll = true;
  for (const step of steps) {
    const own = filesWrittenBy(step);
    const named = [...(own ?? []), step.stdout, step.stderr].filter(
      (path) => path !== undefined && !path.startsWith("/dev/"),
    );
    writes ||= named.length > 0 || own?.length === 0;
    namesAll &&= own ? own.length > 0 && runsNoCode(step) : onlyReads(step);
    for (const path of named) paths.add(joinPath(step.folder, path!));
  }
  const plain = [...paths].filter((path) => !/[*?$`{]/.test(path));
  const active = steps.filter((step) => !onlyReads(step));
  const isOnlyGit = paths.size === 0 && active.length > 0 && active.every(onlyMovesHistory);
  return {
    mayRun: !steps.every(runsNoCode),
    effect: writes ? "writes" : active.length === 0 ? "reads" : "unknown",
    paths: plain,
    ...(writes && namesAll && plain.length === paths.size && { namesAll }),
    ...(isOnlyGit && { isOnlyGit }),
    ...(steps.some(changesSetup) && { changesSetup: true }),
  };
}
