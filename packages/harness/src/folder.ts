import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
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

const CAUSES = new Map<string | undefined, string>([
  ["ENOENT", "it does not exist"],
  ["ENOTDIR", "it is no folder, and no Markdown file"],
]);

/** Reads every `<mode>/<name>.md` of a library folder, one mode's folder, or one file. */
export function scanOperations(folder: string): FolderContents {
  const contents: FolderContents = { operations: [], problems: [] };
  for (const path of markdownFiles(resolve(folder))) {
    const mode = basename(dirname(path));
    const id = `${mode}/${basename(path).slice(0, -".md".length).normalize()}`;
    let text = "";
    try {
      text = readTextFile(path, MAX_FILE_BYTES);
      contents.operations.push(parseOperation(id, text));
    } catch (error) {
      // Other folders may hold any notes, but an operation there was put in the wrong place.
      const isMeantAsOperation = isMode(mode) || /^## \[COGNITIVE PAYLOAD\]/m.test(text);
      if (isMeantAsOperation) contents.problems.push({ id, path, message: errorMessage(error) });
    }
  }
  if (contents.operations.length + contents.problems.length > 0) return contents;
  throw new InputError(
    "empty_library",
    `${folder} holds no operations. Each is a file <mode>/<name>.md, where the mode is one of ${MODES.join(", ")}.`,
  );
}

/** Like `scanOperations`, but refuses a folder with a broken file, rather than serve part of it. */
export function readOperations(folder: string): Operation[] {
  const { operations, problems } = scanOperations(folder);
  const [first] = problems;
  if (!first) return operations;
  const place = first.message.includes(first.path) ? "" : `${first.path}: `;
  const more = problems.length > 1 ? ` (${problems.length - 1} more cannot be read either.)` : "";
  throw new InputError("invalid_operation", `${place}${first.message}${more}`);
}

/** Those in the folder itself and one level down, but no README. */
function markdownFiles(folder: string): string[] {
  const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const isFile = /\.md$/i.test(folder) && isFolder(folder) === false;
  return (isFile ? [folder] : listFolder(folder))
    .flatMap((path) => (isFolder(path) ? listFolder(path) : path))
    .filter((path) => /\.md$/i.test(path) && basename(path).toLowerCase() !== "readme.md");
}

function listFolder(folder: string): string[] {
  try {
    const names = readdirSync(folder).filter((name) => !name.startsWith("."));
    return names.sort().map((name) => join(folder, name));
  } catch (error) {
    const cause = CAUSES.get(errorCode(error)) ?? errorMessage(error);
    throw new InputError("unreadable_library", `Cannot read the folder ${folder}: ${cause}.`);
  }
}
