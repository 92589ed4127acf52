import { statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import type { FileEdit } from "@x/flylsh/history";
import { type Alarm, isCodePath, LIMITS } from "@x/flylsh/node";
import { colors, note, print } from "@x/server-kit/cli";
import { errorCode, errorMessage, InputError } from "@x/store/errors";
import { plural } from "@x/store/text";
import { findProject, realPath } from "@x/workspace/project";
import type { Flags } from "../settings.ts";
import { cautionsOfChange, describeCaution } from "./cautions.ts";
import { brief, colouredFix, describeTest, headline } from "./display.ts";
import { sarifOf } from "./sarif.ts";
import { inProject, readInput, type Session } from "./session.ts";

interface CheckFlags extends Flags {
  staged?: boolean;
  diff?: string;
  language?: string;
  format?: "text" | "json" | "sarif";
}

export type FileAlarm = Alarm & { file: string };
/** The alarms of each file that was checked. */
type Results = AsyncGenerator<FileAlarm[]>;

export async function check(paths: string[], flags: CheckFlags): Promise<void> {
  const isChange = flags.staged || flags.diff !== undefined;
  if (!isChange && paths.length === 0 && process.stdin.isTTY) {
    throw new InputError("usage", "Name files or folders, or use -, --staged or --diff.");
  }
  await inProject(flags, async (session) => {
    const edits: FileEdit[] = [];
    const results = isChange
      ? checkChange(session, paths, flags, edits)
      : checkPaths(session, paths.length > 0 ? paths : ["-"], flags);
    const alarms: FileAlarm[] = [];
    let files = 0;
    for await (const found of results) {
      alarms.push(...found.sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line));
      files++;
    }
    const format = flags.format ?? (flags.json ? "json" : "text");
    const cautions = await cautionsOfChange(session, edits, flags.diff);
    const listed = cautions.map((caution) => ({ ...caution, test: caution.test ?? null }));
    const result =
      format === "sarif"
        ? sarifOf(alarms, cautions)
        : { files, alarms, ...(isChange && { cautions: listed }) };
    print({ json: format !== "text" }, result, () =>
      [...alarms.map(describe), ...cautions.map(describeCaution)].join("\n"),
    );
    if (format === "text") note(summary(alarms, files));
    if (format === "text" && cautions[0])
      note(
        `${plural(cautions.length, "caution")}. To hear no more of a commit: calyx-mcp dismiss ${cautions[0].commit.slice(0, 8)}`,
      );
    if (alarms.length > 0) process.exitCode = 1;
  });
}

/** Adds each file that it reads to `edits`. */
async function* checkChange(
  { project, memory }: Session,
  paths: string[],
  flags: CheckFlags,
  edits: FileEdit[],
): Results {
  const { root } = project;
  if (!root) throw new InputError("not_a_repository", "--staged and --diff need a git repository.");
  const { filesChangedSince, stagedFiles } = await import("@x/workspace/pending");
  const within = paths.map((path) => relative(root, realPath(path)).replaceAll("\\", "/"));
  const isChosen = (path: string) =>
    within.length === 0 || within.some((top) => top === "" || `${path}/`.startsWith(`${top}/`));
  const options = {
    include: (path: string) => isCodePath(path) && isChosen(path),
    maxBytes: LIMITS.file,
  };
  const changes = flags.staged
    ? stagedFiles(root, options)
    : filesChangedSince(root, flags.diff!, options);
  for await (const { path, previousPath, before, after } of changes) {
    if (after === undefined) {
      note(`skipped: ${brief(path)} is over ${plural(LIMITS.file, "byte")}.`);
      continue;
    }
    edits.push({ path, previousPath, before, after });
    const alarms = await memory.checkChange({ path, before, after });
    yield alarms.map((alarm) => ({ ...alarm, file: path }));
  }
}

async function* checkPaths(session: Session, paths: string[], flags: CheckFlags): Results {
  for (const named of paths) {
    const isFolder = named !== "-" && statSync(named, { throwIfNoEntry: false })?.isDirectory();
    for (const file of isFolder ? await codeFilesIn(named) : [named]) {
      try {
        yield await checkFile(session, file, flags);
      } catch (error) {
        // One odd file must not stop the check of a whole folder.
        if (
          !isFolder ||
          !["too_large", "not_utf8", "file_missing"].includes(errorCode(error) ?? "")
        )
          throw error;
        note(`skipped: ${brief(errorMessage(error), 400)}`);
      }
    }
  }
}

async function checkFile(
  { store, memory }: Session,
  file: string,
  flags: CheckFlags,
): Promise<FileAlarm[]> {
  const code = await readInput(file, LIMITS.file);
  if (code.trim() === "") return [];
  const path = file === "-" ? undefined : resolve(file);
  // A file in another repository is checked against that repository's lessons.
  const own = path && !flags.project ? findProject(path) : undefined;
  const { alarms } = await (own?.root ? store.project(own, flags) : memory).check(code, {
    path,
    language: flags.language,
  });
  return alarms.map((alarm) => ({ ...alarm, file: alarm.file ?? (path ? file : "stdin") }));
}

/** In a repository, git knows best which files are the project's own. */
async function codeFilesIn(folder: string): Promise<string[]> {
  const { runGit } = await import("@x/workspace");
  const names = findProject(folder).root
    ? (
        await runGit(folder, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"])
      ).split("\0")
    : await readdir(folder, { recursive: true });
  const files = [...new Set(names)].filter(isCodePath).map((name) => join(folder, name));
  return files.filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile()).sort();
}

function describe(alarm: FileAlarm): string {
  const { file, line, error, fix, isGuess, lessonId, commit, path, test } = alarm;
  const origin = [`lesson ${lessonId}`, commit && `commit ${commit.slice(0, 7)}`, path].filter(
    Boolean,
  );
  return [
    `${colors.bold(`${brief(file, 1000)}:${line}`)}: ${colors.yellow(headline(alarm))}`,
    error && `  ${brief(error, 400)}`,
    fix && `  ${isGuess ? "A guess at the fix" : "The fix was"}:\n${colouredFix(fix)}`,
    test && `  Its test: ${brief(describeTest(test), 400)}`,
    `  ${colors.dim(brief(origin.join(", "), 400))}\n`,
  ]
    .filter(Boolean)
    .join("\n");
}

function summary(alarms: FileAlarm[], files: number): string {
  if (alarms.length === 0) return `No known bug in ${plural(files, "file")}.`;
  return `${plural(alarms.length, "alarm")} in ${plural(files, "file")} checked. If one is wrong: calyx-mcp dismiss ${alarms[0]!.lessonId}`;
}
