/** The project folder that the user or the client has named in the environment, if any. */
export function folderFromEnvironment(): string | undefined {
  return process.env.HINDBRAIN_PROJECT_DIR || process.env.CLAUDE_PROJECT_DIR || undefined;
}

/** Where a command works when no argument says otherwise. */
export function workingFolder(): string {
  return folderFromEnvironment() ?? process.cwd();
}
