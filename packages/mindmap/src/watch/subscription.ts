import { join } from "node:path";
import type * as Parcel from "@parcel/watcher";
import { requireAddon } from "@x/store";
import { runGit } from "@x/workspace";
import { TOOL_FOLDERS } from "@x/workspace/noise";
import { DATABASE_FILE } from "../store/data-folder.ts";
import { inside } from "../store/place.ts";

export type Subscription = Parcel.AsyncSubscription;

/** Named, because otherwise the watcher first starts a shell to look for Watchman. */
const BACKENDS: Partial<Record<NodeJS.Platform, Parcel.BackendType>> = {
  linux: "inotify",
  darwin: "fs-events",
  win32: "windows",
};

/** Watches the folders under `folder` that git does not ignore. */
export async function subscribe(
  folder: string,
  { isRepository, dataFolder }: { isRepository: boolean; dataFolder: string },
  onEvents: Parcel.SubscribeCallback,
): Promise<Subscription> {
  const listing = isRepository ? ignoredByGit(folder) : [];
  const [ignored, parcel] = await Promise.all([
    listing,
    // In a turn of its own, so that loading the addon overlaps with git.
    new Promise((resolve) => setImmediate(resolve)).then(() =>
      requireAddon<typeof Parcel>("@parcel/watcher"),
    ),
  ]);
  const store = inside(folder, join(dataFolder, DATABASE_FILE));
  const ours = store ? [store, `${store}-wal`, `${store}-shm`] : [];
  return parcel.subscribe(folder, onEvents, {
    backend: BACKENDS[process.platform],
    // The watcher would take a path with these characters for a pattern. Such a path stays watched.
    ignore: [...ignored, ...TOOL_FOLDERS, ...ours].filter((path) => !/[*?[\]{}()!|\\]/.test(path)),
  });
}

/** Git does not look inside a folder that it ignores, so this is quick however much is there. */
async function ignoredByGit(folder: string): Promise<string[]> {
  const args = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  return (await runGit(folder, args)).split("\0").filter(Boolean);
}
