import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { expandHome, readTextFile } from "@x/store";
import { LIMITS } from "../limits.ts";
import { usableModel } from "../model/dynamics.ts";
import { bundledProfile, profiles } from "../profile/bundled.ts";
import type { Profile } from "../profile/types.ts";
import { parseJson, within } from "../shape.ts";

/** A bundled profile or a JSON file, unchecked, as `check` takes it. Paths are relative to `folder`. */
export function readProfileSource(nameOrPath: string, folder = "."): unknown {
  const path = nameOrPath.startsWith("~") ? expandHome(nameOrPath) : resolve(folder, nameOrPath);
  const isPath =
    /\.json$|[\\/]/i.test(nameOrPath) || (!Object.hasOwn(profiles, nameOrPath) && existsSync(path));
  return isPath ? readJsonFile(path, LIMITS.profileBytes) : bundledProfile(nameOrPath);
}

/** A bundled profile or a JSON file, ready to run. */
export function loadProfile(nameOrPath: string, folder?: string): Profile {
  const source = readProfileSource(nameOrPath, folder);
  return within(nameOrPath, () => usableModel(source as Profile).profile);
}

export function readJsonFile(path: string, maxBytes: number): unknown {
  const source = readTextFile(path, maxBytes);
  return within(path, () => parseJson(source));
}
