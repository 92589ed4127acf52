import { mkdirSync, readdirSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { atPath, ensurePrivateFolder, writeFileAtomic } from "@x/store";
import { errorMessage } from "@x/store/errors";
import { type Config, unusable } from "../config/config.ts";
import { JsonConfig } from "../config/json-config.ts";
import { isHookClient } from "../hooks/events.ts";
import { CLIENTS, type ClientId } from "./clients.ts";
import { addHooks, removeHooks } from "./hook-entries.ts";
import type { ConfigFile } from "./locations.ts";
import { dataFolder, type Machine } from "./machine.ts";
import { openConfig } from "./open-config.ts";
import { findShadows } from "./private-entries.ts";
import { backUp, type Receipt, readReceipt, writeReceipt } from "./records.ts";
import { addServer, removeServer, type Server } from "./server-entries.ts";
import { joinCommand } from "./shell-command.ts";
import type { Step } from "./steps.ts";

export interface Request {
  action: "install" | "uninstall";
  node: string;
  servers: Server[];
  hooks: { script: string; block: boolean } | undefined;
  /** Replace other programs' entries that have our names. */
  force: boolean;
}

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

interface Draft {
  steps: Step[];
  warnings: string[];
  receipt: Receipt;
  /** `undefined` stands for no file. */
  before: string | undefined;
  after: string | undefined;
}

/** Reads, and writes nothing. */
export function planChanges(files: ConfigFile[], request: Request, machine: Machine): FileChange[] {
  return files.map((file) => changeFile(file, request, machine));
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
    const apply = (file: ConfigFile) =>
      changeFile(file, request, machine, (draft) => save(file, draft, request, machine));
    // Undone in reverse, the file that made a folder is the last in it.
    return request.action === "install"
      ? files.map(apply)
      : files.toReversed().map(apply).reverse();
  } finally {
    await unlock();
  }
}

/** Edits `config` as the request says. */
export function edit(config: Config, file: ConfigFile, request: Request, machine: Machine): Step[] {
  const { action, node, hooks, force } = request;
  const client = CLIENTS[file.client];
  const steps = (file.holdsServers ? request.servers : []).map((server) =>
    action === "install"
      ? addServer(config, client, server, node, force)
      : removeServer(config, client, server),
  );
  if (hooks && file.holdsHooks && isHookClient(file.client) && config instanceof JsonConfig) {
    const words = [
      node,
      hooks.script,
      "hook",
      "--client",
      file.client,
      ...(hooks.block ? ["--block"] : []),
    ];
    steps.push(
      action === "install"
        ? addHooks(config, file.client, hooks.script, joinCommand(words, machine.platform))
        : removeHooks(config, hooks.script),
    );
  }
  return steps.filter((step) => step !== undefined);
}

function changeFile(
  file: ConfigFile,
  request: Request,
  machine: Machine,
  commit?: (draft: Draft) => string | undefined,
): FileChange {
  const where = { client: file.client, file: file.path };
  try {
    const draft = draftChange(file, request, machine);
    const { steps, warnings } = draft;
    const changed = draft.after !== draft.before;
    return { ...where, steps, warnings, changed, backup: changed ? commit?.(draft) : undefined };
  } catch (error) {
    // One client's trouble does not stop the others.
    return { ...where, steps: [], warnings: [], changed: false, problem: errorMessage(error) };
  }
}

function draftChange(file: ConfigFile, request: Request, machine: Machine): Draft {
  const receipt = readReceipt(file.path, machine);
  const { original: before, mark, config } = openConfig(file, receipt.originals);
  const steps = edit(config, file, request, machine);
  const warnings = findShadows(file, config, request.servers, machine);
  const text = mark + config.text;
  if (text === (before ?? "")) return { steps, warnings, receipt, before, after: before };
  // Replacing a file needs no permission on it, but a read-only config is meant to stay.
  if (before !== undefined && (statSync(file.path).mode & 0o200) === 0)
    throw unusable("It is read-only.");
  return {
    steps,
    warnings,
    receipt,
    before,
    after: text === "" && receipt.createdFile ? undefined : text,
  };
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
