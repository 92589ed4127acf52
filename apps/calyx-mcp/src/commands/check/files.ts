// Checks whole files. The list may be all that a commit holds, so no odd file stops the others.
import { createReadStream, type Stats, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { isCodePath, LIMITS, type ProjectMemory } from "@x/flylsh/node";
import { isSecretPath } from "@x/secrets/files";
import { readTextStream } from "@x/store";
import { errorCode, errorMessage } from "@x/store/errors";
import { plural } from "@x/text";
import { findProject, type Project, realPath } from "@x/workspace/project";
import type { Session } from "../session.ts";
import { prepare } from "./lessons.ts";
import type { CheckFlags, Result } from "./result.ts";

export const NOT_TEXT = "not UTF-8 text";
/** A name that is not here may be a language that we can read all the same. */
const DOCUMENT_OR_DATA =
  /\.(?:md|mdx|markdown|rst|adoc|org|tex|txt|log|json[cl5]?|ya?ml|toml|ini|xml|[ct]sv|lock|lockb|sum|map|snap|ipynb|svg|png|jpe?g|gif|webp|ico|pdf|zip|gz|woff2?|mp[34])$|(?:^|[\\/])(?:readme|changelog|changes|news|licen[cs]e)$/i;

interface Input {
  /** As the user would type it. */
  file: string;
  /** False for what a folder holds. */
  isNamed: boolean;
}

export async function checkFiles(
  session: Session,
  paths: string[],
  flags: CheckFlags,
  result: Result,
): Promise<void> {
  const memories = new Map<string, ProjectMemory>();
  const memoryOf = async (project: Project): Promise<ProjectMemory> => {
    const key = `${project.id} ${project.root}`;
    if (!memories.has(key)) {
      const memory = session.store.project(project, flags);
      await prepare({ project, memory }, () => settledCommit(project.root!), flags, result);
      memories.set(key, memory);
    }
    return memories.get(key)!;
  };
  const inputs: Input[] = [];
  for (const named of paths) {
    if (!statsOf(named)?.isDirectory()) inputs.push({ file: named, isNamed: true });
    else for (const file of await codeFilesIn(named)) inputs.push({ file, isNamed: false });
  }
  // Whoever names just one file wants an answer about it. A hook names whatever was staged.
  const isOnlyOne = inputs.length === 1 && inputs[0]!.isNamed && !flags.isHook;

  for (const input of inputs) {
    const code = await read(input, isOnlyOne, flags, result);
    if (code === undefined) continue;
    const { file } = input;
    // A pipe's name says nothing of its project or its language.
    const isFile = statsOf(file)?.isFile() && !resolve(file).startsWith("/dev/");
    const path = isFile ? join(realPath(dirname(file)), basename(file)) : undefined;
    // A file in another repository is checked against that repository's lessons.
    const own = path && !flags.project ? findProject(path) : undefined;
    const project = own?.root ? own : session.project;
    const memory = await memoryOf(project);
    result.files++;
    if (code.trim() === "") continue;
    const { alarms } = await memory.check(code, { path, language: flags.language });
    const lines = alarms.length > 0 ? code.split(/\r?\n/) : [];
    const name = file === "-" ? "stdin" : file;
    const fromRoot = path && project.root && relative(project.root, path);
    const shown = fromRoot && !/^\.\.[\\/]/.test(fromRoot) ? fromRoot : name;
    // Only the alarms of a diff name their own files.
    alarms.sort((a, b) => (a.file ?? "").localeCompare(b.file ?? "") || a.line - b.line);
    for (const alarm of alarms) {
      const spot = alarm.file ? { path: alarm.file } : { path: shown, text: lines[alarm.line - 1] };
      result.alarms.push({ alarm: { ...alarm, file: alarm.file ?? name }, spot });
    }
  }
}

/** Undefined, with the reason in `result`, for what is not checked. */
async function read(
  { file, isNamed }: Input,
  isOnlyOne: boolean,
  { language }: CheckFlags,
  { skipped, errors }: Result,
): Promise<string | undefined> {
  const skip = (reason: string) => void skipped.push({ file, reason });
  const isThere = statsOf(file) !== undefined;
  if (isThere && isSecretPath(file)) return skip("holds secrets, so is never read");
  if (isThere && !language && DOCUMENT_OR_DATA.test(file))
    return skip("not code, going by the name");
  try {
    // Node gives a child a socket for its stdin, which cannot be opened again by name.
    const stream = file === "-" || file === "/dev/stdin" ? process.stdin : createReadStream(file);
    const code = await readTextStream(stream, file === "-" ? "The input" : file, LIMITS.file);
    return code.includes("\0") ? skip(NOT_TEXT) : code;
  } catch (error) {
    const code = errorCode(error);
    if (code === "too_large" && !isOnlyOne) return skip(`over ${plural(LIMITS.file, "byte")}`);
    if (!isNamed) return skip("cannot be read");
    if (code === "ENOENT") errors.push(`There is no file ${file}.`);
    else if (code === "too_large") errors.push(errorMessage(error));
    else errors.push(`${file} cannot be read: ${errorMessage(error)}`);
    return undefined;
  }
}

function statsOf(path: string): Stats | undefined {
  try {
    return path === "-" ? undefined : statSync(path);
  } catch {
    // Reading it will say what is wrong.
    return undefined;
  }
}

/** Where `HEAD` left the default branch. What came after may be the very code in question. */
async function settledCommit(root: string): Promise<string | undefined> {
  const { headOf } = await import("@x/workspace/history");
  const { defaultBranchOf, mergeBase } = await import("@x/workspace/default-branch");
  const [head, branch] = await Promise.all([headOf(root), defaultBranchOf(root)]);
  return head && branch ? mergeBase(root, head, branch.tip) : head;
}

/** In a repository, git knows best which files are the project's own. */
async function codeFilesIn(folder: string): Promise<string[]> {
  const { runGit } = await import("@x/workspace");
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const names = findProject(folder).root
    ? (await runGit(folder, listing)).split("\0")
    : await readdir(folder, { recursive: true });
  const files = [...new Set(names)].filter(isCodePath).map((name) => join(folder, name));
  return files.filter((file) => statsOf(file)?.isFile()).sort();
}
