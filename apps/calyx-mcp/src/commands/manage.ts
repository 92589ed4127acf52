import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Imported, LIMITS, type ProjectMemory, SHARED_FILE } from "@x/flylsh/node";
import { note, print, typedName, withProgress } from "@x/server-kit/cli";
import { readTextFile, writeFileAtomic } from "@x/store";
import { errorCode, InputError } from "@x/store/errors";
import { plural, terminalSafe } from "@x/text";
import type { Flags } from "../settings.ts";
import { brief } from "./display.ts";
import { inProject, readInput } from "./session.ts";

const EXPORTED_LINE = /^\{"format":\d+,.*"type":"(?:lesson|failure)"/;

export function learn(repo: string | undefined, flags: Flags): Promise<void> {
  return inProject(
    { ...flags, project: repo ? resolve(repo) : flags.project },
    async ({ memory }) => {
      const report = await withProgress("Reading the history", (update) =>
        memory.learnHistory({
          mayFetch: true,
          onProgress: ({ stage, done, total }) =>
            update(
              `${stage === "commits" ? "Learning from fixes" : "Comparing with today's code"}: ${done} of ${total}`,
            ),
        }),
      );
      const { commits, fixes, lessons, undone, shallow, fetched } = report;
      print(flags, report, () =>
        [
          commits === 0
            ? "No new commits to learn from."
            : `Learned ${plural(lessons, "lesson")} from ${plural(fixes, "fix", "fixes")} in ${plural(commits, "commit")}.`,
          undone > 0 &&
            `${plural(undone, "lesson")} will not warn: the history later undid the fix.`,
          fetched &&
            `This is a partial clone, so ${plural(fetched, "version")} of its files had to be fetched, in one batch.`,
          shallow &&
            "This clone is shallow. For older fixes, run git fetch --unshallow and learn again.",
        ]
          .filter(Boolean)
          .join("\n"),
      );
    },
  );
}

export function dismiss(id: string, flags: Flags & { undo?: boolean }): Promise<void> {
  return inProject(flags, async ({ memory }) => {
    const entry = await memory.dismiss(id, flags).catch((error) => {
      if (errorCode(error) !== "unknown_lesson" || !/^[\da-f]{4,64}$/i.test(id)) throw error;
      return memory.dismissCaution(id, flags).catch((other) => {
        throw ["unknown_revision", "not_a_repository"].includes(errorCode(other) ?? "")
          ? error
          : other;
      });
    });
    if ("subject" in entry) {
      const effect = flags.undo ? "raises cautions again" : "no longer raises cautions";
      return print(
        flags,
        entry,
        () => `${entry.commit.slice(0, 8)} ${effect}. ${brief(entry.subject)}`,
      );
    }
    print(flags, entry, () =>
      `${entry.id} ${flags.undo ? "warns again" : "no longer warns"}${entry.isGlobal ? ", in every project: it is global" : ""}. ${brief(entry.error)}`.trim(),
    );
  });
}

export function forget(
  ids: string[],
  flags: Flags & { before?: Date; since?: Date },
): Promise<void> {
  const { before, since } = flags;
  if (ids.length > 0 === Boolean(before ?? since)) {
    throw new InputError("usage", "Give either ids, or --before or --since.");
  }
  return inProject(flags, async ({ project, memory }) => {
    const forgotten = await memory.forget(ids.length > 0 ? { ids } : { before, since });
    print(flags, { forgotten }, () => `Forgot ${plural(forgotten.length, "memory", "memories")}.`);
    if (!flags.json && project.root && existsSync(resolve(project.root, SHARED_FILE)))
      note(
        `If any is in ${SHARED_FILE}, ${typedName("calyx-mcp")} share takes it out for everyone.`,
      );
  });
}

export function exportLessons(file: string | undefined, flags: Flags): Promise<void> {
  return inProject(flags, async ({ memory }) => {
    const lines = await memory.export();
    await noteGlobals(memory, flags, "Left out", "export --global");
    // What it spells out becomes a JSON escape, so the data is the same.
    if (!file || file === "-") return void process.stdout.write(terminalSafe(lines));
    requireReplaceable(file);
    writeFileAtomic(resolve(file), lines, 0o644);
    const exported = lines.split("\n").length - 1;
    print(
      flags,
      { exported, file },
      () => `Wrote ${plural(exported, "lesson")} to ${brief(file, 1000)}.`,
    );
  });
}

/** `check FILE` reads its file, so naming a source file here is an easy slip. */
function requireReplaceable(file: string): void {
  if (!existsSync(file)) return;
  const lines = readTextFile(file, LIMITS.importBytes).split("\n");
  if (lines.every((line) => line.trim() === "" || EXPORTED_LINE.test(line))) return;
  throw new InputError(
    "not_an_export",
    `${file} exists and is not an export, so it was left as it is. Name another file.`,
  );
}

export function importLessons(file: string, flags: Flags): Promise<void> {
  return inProject(flags, async ({ memory }) => {
    const result = await memory.import(await readInput(file, LIMITS.importBytes));
    print(flags, result, () => describeImport(result));
  });
}

export function reset(flags: Flags & { yes?: boolean; backup: boolean }): Promise<void> {
  return inProject(flags, async ({ project, memory }) => {
    if (!flags.yes) {
      const what = flags.global
        ? "every global memory"
        : `all memories of ${project.root ?? project.name}`;
      throw new InputError("unconfirmed", `This deletes ${what}. Add --yes to go ahead.`);
    }
    const result = await memory.reset(flags);
    print(flags, result, () => `Deleted ${plural(result.removed, "memory", "memories")}.`);
    if (result.backupPath && !flags.json)
      note(
        `${typedName("calyx-mcp")} restore brings them back from ${brief(result.backupPath, 1000)}`,
      );
    await noteGlobals(memory, flags, "Kept", "reset --global --yes");
  });
}

export function restore(file: string | undefined, flags: Flags): Promise<void> {
  return inProject(flags, async ({ memory }) => {
    const result = await memory.restore(file);
    print(flags, result, () => describeImport(result));
  });
}

/** Global lessons show in every project, so people expect its commands to cover them. */
async function noteGlobals(
  memory: ProjectMemory,
  flags: Flags,
  verb: string,
  command: string,
): Promise<void> {
  const { global } = await memory.stats();
  if (global > 0 && !flags.global)
    note(
      `${verb} ${plural(global, "global lesson")}. To cover those: ${typedName("calyx-mcp")} ${command}`,
    );
}

function describeImport({ added, known }: Imported): string {
  return `Added ${plural(added, "memory", "memories")}${known > 0 ? `; ${known} already known` : ""}.`;
}
