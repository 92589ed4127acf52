import { pathIfUsable } from "@x/store/files";

/** The project folder that the user or the client has named in the environment, if any. */
export function folderFromEnvironment(): string | undefined {
  return (
    pathIfUsable(process.env.HINDBRAIN_PROJECT_DIR) ?? pathIfUsable(process.env.CLAUDE_PROJECT_DIR)
  );
}

/** Where a command works when no argument says otherwise. */
export function workingFolder(): string {
  return folderFromEnvironment() ?? process.cwd();
}
