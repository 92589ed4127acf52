// Files that are nobody's work, even where no .gitignore says so. Tracked files always count.

/** Folders of tools, at any depth. */
export const TOOL_FOLDERS = [
  ".git",
  "node_modules",
  ".next",
  ".turbo",
  ".cache",
  ".gradle",
  ".idea",
  ".kotlin",
  ".venv",
  "__pycache__",
  "Pods",
];

/** Folders of build output, unless they are under `src`, where these are names like any other. */
const BUILD_FOLDERS = ["dist", "build", "coverage", "target", "out"];

const SCRATCH_FILE = /^\.DS_Store$|~$|\.(?:swp|swx|tmp)$|\.tmp\.\d+\.[0-9a-f]+$|^\.!\d+!|^\.#/;

/** `path` is relative to the workspace. */
export function isNoise(path: string): boolean {
  const folders = path.split("/");
  if (SCRATCH_FILE.test(folders.pop()!)) return true;
  const source = folders.indexOf("src");
  return folders.some(
    (name, depth) =>
      TOOL_FOLDERS.includes(name) ||
      (BUILD_FOLDERS.includes(name) && (source < 0 || depth < source)),
  );
}
