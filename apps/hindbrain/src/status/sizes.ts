import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { readSettings } from "@x/store/settings";

const STORES = ["lessons", "maps", "state", "hooks"] as const;

export type Sizes = Record<(typeof STORES)[number], number>;

/** The bytes that each store's folder takes, for all projects. */
export function storeSizes(): Sizes {
  const settings = readSettings(process.env);
  return Object.fromEntries(
    STORES.map((name) => [name, bytesIn(settings.get(`${name}Folder`))]),
  ) as Sizes;
}

/** No store goes deeper than one folder down, and a setting may name a folder that holds much else. */
function bytesIn(path: string, depth = 2): number {
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) return stats.size;
    const names = depth > 0 ? readdirSync(path) : [];
    return names.reduce((sum, name) => sum + bytesIn(join(path, name), depth - 1), 0);
  } catch {
    // It is not there yet, or cannot be read, which the store's own check reports.
    return 0;
  }
}

/** "48 kB" or "1.2 GB". */
export function sizeText(bytes: number): string {
  const [unit, size] =
    bytes < 999_500 ? ["kB", 1e3] : bytes < 999_500_000 ? ["MB", 1e6] : ["GB", 1e9];
  return `${(bytes / size).toFixed(bytes >= 10 * size || bytes === 0 ? 0 : 1)} ${unit}`;
}

export function describeSizes(sizes: Sizes): string {
  const each = STORES.map((name) => `${name} ${sizeText(sizes[name])}`).join(", ");
  return `On disk: ${each}.${sizes.maps > 0 ? " To remove old maps: hindbrain prune" : ""}`;
}
