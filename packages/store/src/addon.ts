import { createRequire } from "node:module";
import { errorCode, HindbrainError } from "./errors.ts";

const load = createRequire(import.meta.url);

/** Loads a native addon, which is an optional peer of our libraries and is never bundled. */
export function requireAddon<Addon>(name: "better-sqlite3" | "@parcel/watcher", file = ""): Addon {
  try {
    return load(name + file) as Addon;
  } catch (error) {
    if (errorCode(error) !== "MODULE_NOT_FOUND") throw brokenAddon(name, error);
    throw new HindbrainError(
      "addon_missing",
      `This needs the package ${name}. Install it with: npm install ${name}`,
      { cause: error },
    );
  }
}

export function brokenAddon(name: string, cause: unknown): HindbrainError {
  return new HindbrainError(
    "addon_broken",
    `${name} is not built for this Node (${process.version}). In the folder where it is installed, run: npm rebuild ${name}`,
    { cause },
  );
}
