import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { type PlatformPath, posix, win32 } from "node:path";
import { readSettings } from "@x/store/settings";

/** Everything that decides where clients keep their files, so that any system's paths can be tested. */
export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  /** The project of `--scope project`. */
  cwd: string;
  env: Record<string, string | undefined>;
  /** The Node that runs us. */
  node: string;
  exists(path: string): boolean;
  /** The names in a folder that exists. */
  list(folder: string): string[];
}

export function thisMachine(): Machine {
  return {
    platform: process.platform,
    home: homedir(),
    cwd: process.cwd(),
    env: process.env,
    node: process.execPath,
    exists: existsSync,
    list: (folder) => readdirSync(folder),
  };
}

export function pathsOf(machine: Machine): PlatformPath {
  return machine.platform === "win32" ? win32 : posix;
}

/** The folder that an environment variable names, if it is set. */
export function folderFromEnv(machine: Machine, name: string): string | undefined {
  const value = machine.env[name]?.replace(/^~(?=$|[\\/])/, () => machine.home);
  return value ? pathsOf(machine).resolve(machine.cwd, value) : undefined;
}

/** Holds backups, receipts and the copies that keep registered commands working. */
export function dataFolder(machine: Machine): string {
  const { value, from } = readSettings(machine.env).find("hooksFolder");
  return from === "default" ? pathsOf(machine).join(machine.home, ".hindbrain") : value;
}
