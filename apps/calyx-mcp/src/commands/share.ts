import { createInterface } from "node:readline/promises";
import { SHARED_FILE, type SharedItem, type ShareReport } from "@x/flylsh/node";
import { colors, note, print, typedName } from "@x/server-kit/cli";
import { plural } from "@x/text";
import type { Flags } from "../settings.ts";
import { brief, colouredFix, indented } from "./display.ts";
import { inProject } from "./session.ts";

interface ShareFlags extends Flags {
  yes?: boolean;
  dryRun?: boolean;
}

export function share(ids: string[], flags: ShareFlags): Promise<void> {
  return inProject(flags, async ({ memory }) => {
    const canAsk = process.stdin.isTTY && process.stderr.isTTY && !flags.dryRun;
    const report = await memory.share({
      ids,
      dryRun: flags.dryRun,
      confirm: (lessons) => flags.yes === true || (canAsk && ask(lessons)),
    });
    print(flags, report, () => describe(report, flags));
    if (report.isIgnored)
      note(`warning: git ignores ${SHARED_FILE}, so it will reach nobody. See your .gitignore.`);
  });
}

async function ask(lessons: SharedItem[]): Promise<boolean> {
  for (const lesson of lessons) note(withUncommitted(lesson));
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    const question = `The code above was never committed. Write ${plural(lessons.length, "lesson")} with it? [y/N] `;
    // Ctrl-D is no answer, and so is a no.
    return /^y(es)?$/i.test((await terminal.question(question).catch(() => "")).trim());
  } finally {
    terminal.close();
  }
}

function describe(report: ShareReport, { dryRun }: ShareFlags): string {
  const { added, removed, heldBack, withdrawn, total, mendedConflict } = report;
  const isChanged = added.length + removed.length > 0 || mendedConflict;
  const changes = [
    added.length > 0 && `${count(added)} added`,
    removed.length > 0 && `${count(removed)} taken out`,
    mendedConflict && "both sides of a merge conflict kept",
  ];
  const next = dryRun ? "" : " Read it, delete any line that should not go, and commit it.";
  return [
    ...added.map((item) => `${colors.green("+")} ${withFix(item)}`),
    ...removed.map((item) => `${colors.red("-")} ${heading(item)}`),
    isChanged
      ? `${dryRun ? "Would write" : "Wrote"} ${SHARED_FILE}: ${changes.filter(Boolean).join(", ")}; ${plural(total, "line")} in all.${next}`
      : heldBack.length + withdrawn.length === 0 &&
        "Nothing new to share. Every clone learns the lessons of the history by itself.",
    removed.some(({ type }) => type === "lesson") &&
      "A forgotten lesson's text stays in the commits that had it.",
    heldBack.length > 0 &&
      `Held back ${count(heldBack)} with code that was never committed. --yes writes that too:`,
    ...heldBack.map(withUncommitted),
    withdrawn.length > 0 &&
      `Left out ${count(withdrawn)}, shared before and not in the file now. To write one again: ${typedName("calyx-mcp")} share ID`,
    ...withdrawn.map((item) => `  ${heading(item)}`),
  ]
    .filter(Boolean)
    .join("\n");
}

function count(items: SharedItem[]): string {
  return (["lesson", "dismissal"] as const)
    .map((type) => ({ type, total: items.filter((item) => item.type === type).length }))
    .flatMap(({ type, total }) => (total > 0 ? [plural(total, type)] : []))
    .join(" and ");
}

function heading({ type, id, path, error }: SharedItem): string {
  const about = [path && colors.dim(brief(path)), brief(error, 500)];
  return [`${type} ${colors.yellow(brief(id))}`, ...about].filter(Boolean).join("  ");
}

function withFix(item: SharedItem): string {
  return item.fix ? `${heading(item)}\n${colouredFix(item.fix)}` : heading(item);
}

function withUncommitted(item: SharedItem): string {
  return `  ${heading(item)}\n${indented(item.uncommitted?.join("\n") ?? "")}`;
}
