import { readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { isMode, MODES } from "@x/harness-client";
import { readTextFile } from "@x/store";
import { errorCode, errorMessage, InputError } from "@x/store/errors";
import type { Operation } from "./operation.ts";
import { MAX_OPERATION_LENGTH, parseOperation } from "./operation-file.ts";

export interface FolderContents {
  operations: Operation[];
  /** Files that could not be read as operations. */
  problems: { id: string; path: string; message: string }[];
}

/** UTF-8 takes at most three bytes for each unit of a string's length. */
const MAX_FILE_BYTES = 3 * MAX_OPERATION_LENGTH;

/** Reads every `<mode>/<name>.md` of a library folder, or every file of one mode's folder. */
export function scanOperations(folder: string): FolderContents {
  const contents: FolderContents = { operations: [], problems: [] };
  for (const { id, path } of operationFiles(resolve(folder))) {
    try {
      contents.operations.push(parseOperation(id, readTextFile(path, MAX_FILE_BYTES)));
    } catch (error) {
      contents.problems.push({ id, path, message: errorMessage(error) });
    }
  }
  return contents;
}

/** Like `scanOperations`, but refuses a folder with a broken file, rather than serve part of it. */
export function readOperations(folder: string): Operation[] {
  const { operations, problems } = scanOperations(folder);
  const [first] = problems;
  if (!first) return operations;
  const more = problems.length > 1 ? ` (${problems.length - 1} more cannot be read either.)` : "";
  throw new InputError("invalid_operation", `${first.path}: ${first.message}${more}`);
}

function operationFiles(folder: string): { id: string; path: string }[] {
  const modes = listFolder(folder).filter(isMode);
  const isOneMode = modes.length === 0 && isMode(basename(folder));
  const files = (isOneMode ? [folder] : modes.map((mode) => join(folder, mode))).flatMap((parent) =>
    listFolder(parent)
      .filter((name) => /^[^.].*\.md$/i.test(name) && name.toLowerCase() !== "readme.md")
      .map((name) => ({
        id: `${basename(parent)}/${name.slice(0, -".md".length).normalize()}`,
        path: join(parent, name),
      })),
  );
  if (files.length > 0) return files;
  throw new InputError(
    "empty_library",
    `${folder} holds no operations. Each is a file <mode>/<name>.md, where the mode is one of ${MODES.join(", ")}.`,
  );
}

function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    const cause = errorCode(error) === "ENOENT" ? "it does not exist" : errorMessage(error);
    throw new InputError("unreadable_library", `Cannot read the folder ${folder}: ${cause}.`);
  }
}
