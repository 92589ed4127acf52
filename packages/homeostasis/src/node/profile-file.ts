import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { expandHome, readTextFile } from "@x/store";
import { parseJson, within } from "../input.ts";
import { LIMITS } from "../limits.ts";
import { usableModel } from "../model/dynamics.ts";
import { bundledProfile, profiles } from "../profile/bundled.ts";
import type { Profile } from "../profile/types.ts";

/** A bundled profile or a JSON file, unchecked, as `check` takes it. Paths are relative to `folder`. */
export function readProfileSource(nameOrPath: string, folder?: string): unknown {
  const path = fileOf(nameOrPath, folder);
  return path ? readJsonFile(path, LIMITS.profileBytes) : bundledProfile(nameOrPath);
}

/** When a profile's file was last saved, for an engine's `profileSince`. A bundled one has none. */
export function profileSavedAt(nameOrPath: string): number | undefined {
  const path = fileOf(nameOrPath);
  return path ? statSync(path, { throwIfNoEntry: false })?.mtimeMs : undefined;
}

function fileOf(nameOrPath: string, folder = "."): string | undefined {
  const path = nameOrPath.startsWith("~") ? expandHome(nameOrPath) : resolve(folder, nameOrPath);
  const isFile =
    /\.json$|[\\/]/i.test(nameOrPath) || (!Object.hasOwn(profiles, nameOrPath) && existsSync(path));
  return isFile ? path : undefined;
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
