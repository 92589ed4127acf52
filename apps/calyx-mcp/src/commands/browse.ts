import { type Entry, LIMITS, SHARED_FILE } from "@x/flylsh/node";
import { colors, note, print, table, typedName } from "@x/server-kit/cli";
import { plural } from "@x/text";
import type { Flags } from "../settings.ts";
import { brief, colouredFix, describeTest, indented } from "./display.ts";
import { inProject, noteSharedProblem, readInput } from "./session.ts";

export function lessons(
  words: string[],
  flags: Flags & { all?: boolean; limit: number },
): Promise<void> {
  return inProject(flags, async ({ memory }) => {
    await noteSharedProblem(memory);
    const { entries, total } = await memory.list({ ...flags, search: words.join(" ") });
    print(flags, { total, lessons: entries }, () => table(entries.map(rowOf)));
    if (flags.json) return;
    if (total > entries.length)
      note(`${entries.length} of ${plural(total, "lesson")}. --limit shows more.`);
    if (total === 0)
      note(
        words.length > 0
          ? "No lesson has those words."
          : `No lessons yet. Try: ${typedName("calyx-mcp")} learn`,
      );
  });
}

export function query(file: string, flags: Flags & { limit: number }): Promise<void> {
  return inProject(flags, async ({ memory }) => {
    const code = await readInput(file, LIMITS.code * 4);
    const matches = await memory.query(code, { language: file, limit: flags.limit });
    const percent = (share: number) => `${Math.round(share * 100)}%`.padStart(4);
    print(flags, { matches }, () =>
      table(matches.map((match) => [percent(match.similarity), ...rowOf(match)])),
    );
  });
}

function rowOf({ id, at, kind, state, path, error, code, isGlobal, isShared }: Entry): string[] {
  const label = [isGlobal && "global", isShared && "shared", state !== "active" && state, kind]
    .filter(Boolean)
    .join(" ");
  return [
    colors.yellow(id),
    at.slice(0, 10),
    label,
    colors.dim(brief(path ?? "", 50)),
    brief(error || code, 90),
  ];
}

export function show(id: string, flags: Flags): Promise<void> {
  return inProject(flags, async ({ memory }) => {
    const entry = await memory.get(id);
    const facts = {
      State: `${entry.state}${entry.isGlobal ? ", in every project" : ""}`,
      Learned: `${entry.at} from ${entry.source}, ${plural(entry.times, "time")}`,
      "Read from": entry.isShared ? SHARED_FILE : undefined,
      File: entry.path && (entry.line ? `${entry.path}:${entry.line}` : entry.path),
      Commit: entry.commit,
      Test: entry.test && describeTest(entry.test),
      Tags: entry.tags.join(", "),
    };
    const section = (title: string, body: string) => `\n${colors.bold(title)}\n${body}`;
    print(flags, entry, () =>
      [
        colors.yellow(`${entry.kind} ${entry.id}`),
        table(
          Object.entries(facts).flatMap(([name, value]) =>
            value ? [[name, brief(value, 1000)]] : [],
          ),
        ),
        entry.error && section("Error", indented(entry.error)),
        section(entry.kind === "success" ? "Code" : "Failing code", indented(entry.code)),
        entry.fix && section(entry.isGuess ? "A guess at the fix" : "Fix", colouredFix(entry.fix)),
      ]
        .filter(Boolean)
        .join("\n"),
    );
  });
}

export function stats(flags: Flags): Promise<void> {
  return inProject(flags, async ({ store, project, memory }) => {
    await noteSharedProblem(memory);
    const counts = await memory.stats();
    const where = { project: project.root ?? project.name, store: store.folder };
    const rows = {
      Project: where.project,
      Store: where.store,
      Lessons: counts.lessons,
      "Failures with no fix yet": counts.openFailures,
      "Of those two, global": counts.global,
      "Of those two, from the repository": counts.shared,
      Successes: counts.successes,
      Dismissed: counts.dismissed,
      "Undone on purpose": counts.undone,
    };
    print(flags, { ...where, ...counts }, () =>
      table(
        Object.entries(rows).map(([name, value]) => [
          name,
          brief(value.toLocaleString("en-US"), 1000),
        ]),
      ),
    );
  });
}
