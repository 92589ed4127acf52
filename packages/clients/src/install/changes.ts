import { mkdirSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { atPath, ensurePrivateFolder, writeFileAtomic } from "@x/store";
import { errorMessage } from "@x/store/errors";
import type { ClientId } from "../clients/index.ts";
import { dataFolder, type Machine } from "../machine.ts";
import { type Draft, draftChange } from "./draft.ts";
import type { ConfigFile } from "./locations.ts";
import { backUp, type Receipt, writeReceipt } from "./records.ts";
import type { Request } from "./request.ts";
import type { Step } from "./steps.ts";

/** What a request does, or did, to one file. */
export interface FileChange {
  client: ClientId;
  file: string;
  steps: Step[];
  changed: boolean;
  /** What else keeps the entries from working. */
  warnings: string[];
  backup?: string;
  /** Why the file is left untouched. */
  problem?: string;
}

/** Reads, and writes nothing. */
export function planChanges(files: ConfigFile[], request: Request, machine: Machine): FileChange[] {
  return changeFiles(files, request, machine);
}

/** Reads each file afresh: its client may have written it while the user studied the plan. */
export async function applyChanges(
  files: ConfigFile[],
  request: Request,
  machine: Machine,
): Promise<FileChange[]> {
  const folder = dataFolder(machine);
  ensurePrivateFolder(folder);
  // Two installs at once would each drop the other's entry.
  const { default: lockfile } = await import("proper-lockfile");
  const retries = { retries: 300, factor: 1, minTimeout: 50, randomize: true };
  const unlock = await lockfile.lock(folder, {
    lockfilePath: join(folder, "install.lock"),
    retries,
  });
  try {
    const commit: Commit = (file, draft) => save(file, draft, request, machine);
    // Undone in reverse, the file that made a folder is the last in it.
    return request.action === "install"
      ? changeFiles(files, request, machine, commit)
      : changeFiles(files.toReversed(), request, machine, commit).reverse();
  } finally {
    await unlock();
  }
}

type Commit = (file: ConfigFile, draft: Draft) => string | undefined;

function changeFiles(
  files: ConfigFile[],
  request: Request,
  machine: Machine,
  commit?: Commit,
): FileChange[] {
  // Hooks are sent to the server only once its entry is there.
  const served = new Set<string>();
  return files.map((file) => {
    const where = { client: file.client, file: file.path };
    try {
      const draft = draftChange(file, request, served.has(file.edition.servers), machine);
      const { steps, warnings } = draft;
      const changed = draft.after !== draft.before;
      const backup = changed ? commit?.(file, draft) : undefined;
      if (draft.serves) served.add(file.path);
      return { ...where, steps, warnings, changed, backup };
    } catch (error) {
      // One client's trouble does not stop the others.
      return { ...where, steps: [], warnings: [], changed: false, problem: errorMessage(error) };
    }
  });
}

/** Returns the backup's path. Whatever a crash interrupts, the receipt covers what is in the file. */
function save(
  { path, scope }: ConfigFile,
  { before, after, receipt }: Draft,
  { action }: Request,
  machine: Machine,
): string | undefined {
  const backup = before === undefined ? undefined : backUp(path, before, machine);
  const shared = scope === "project";
  atPath(path, () => {
    if (before === undefined) {
      receipt.createdFile = true;
      receipt.createdFolder = mkdirSync(dirname(path), {
        recursive: true,
        mode: shared ? 0o777 : 0o700,
      });
    }
    if (action === "install") writeReceipt(path, receipt, machine);
    if (after === undefined) removeCreated(path, receipt);
    else writeFileAtomic(path, after, shared ? 0o666 : 0o600);
    if (action === "uninstall") writeReceipt(path, receipt, machine);
  });
  return backup;
}

function removeCreated(path: string, receipt: Receipt): void {
  rmSync(path);
  const top = receipt.createdFolder;
  for (let folder = dirname(path); top && folder.startsWith(top); folder = dirname(folder)) {
    if (readdirSync(folder).length > 0) break;
    rmdirSync(folder);
  }
  delete receipt.createdFile;
  delete receipt.createdFolder;
}
