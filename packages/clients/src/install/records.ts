// What we keep about each config file that we change: its backups, and a receipt for undoing.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { ensurePrivateFolder, readTextFile, writeFileAtomic } from "@x/store";
import { HindbrainError } from "@x/store/errors";
import { isObject, type Originals } from "../config/config.ts";
import { dataFolder, type Machine } from "../machine.ts";

const RECEIPT_VERSION = 1;
/** The first backup of a file is kept too, as the only one from before any change of ours. */
const RECENT_BACKUPS = 10;

export interface Receipt {
  version: typeof RECEIPT_VERSION;
  file: string;
  createdFile?: boolean;
  /** The topmost folder that we made for the file. */
  createdFolder?: string;
  originals: Originals;
}

export function readReceipt(file: string, machine: Machine): Receipt {
  const path = join(recordsFolder(file, machine), "receipt.json");
  if (!existsSync(path)) return { version: RECEIPT_VERSION, file, originals: {} };
  const text = readTextFile(path);
  try {
    const receipt = JSON.parse(text);
    if (receipt.version === RECEIPT_VERSION && isObject(receipt.originals)) return receipt;
  } catch {}
  throw new HindbrainError(
    "receipt_unreadable",
    `${path} is damaged or from a newer version. Upgrade, or move it away and retry.`,
  );
}

export function writeReceipt(file: string, receipt: Receipt, machine: Machine): void {
  const folder = recordsFolder(file, machine);
  ensurePrivateFolder(folder);
  writeFileAtomic(join(folder, "receipt.json"), `${JSON.stringify(receipt, null, 2)}\n`);
}

/** Returns the backup's path. Not beside the file, which may be in a repository and hold keys. */
export function backUp(file: string, content: string, machine: Machine): string {
  const folder = recordsFolder(file, machine);
  ensurePrivateFolder(folder);
  const earlier = readdirSync(folder)
    .filter((name) => /^\d+-.*\.bak$/.test(name))
    .sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10));
  const number = Number.parseInt(earlier.at(-1) ?? "0", 10) + 1;
  const path = join(folder, `${number}-${basename(file)}.bak`);
  writeFileAtomic(path, content);
  for (const name of earlier.slice(1, 1 - RECENT_BACKUPS)) rmSync(join(folder, name));
  return path;
}

/** By real path, as several clients' files may be links to one. */
function recordsFolder(file: string, machine: Machine): string {
  const real = realPath(file);
  const hash = createHash("sha256").update(real).digest("hex").slice(0, 10);
  return join(dataFolder(machine), "backups", `${basename(real).replace(/^\./, "")}-${hash}`);
}

function realPath(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}
