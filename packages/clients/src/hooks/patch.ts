import type { FileEdit } from "@x/session";
import type { Found } from "../clients/descriptor.ts";
import { OTHER, resolvePath } from "./payload.ts";

/** A run of lines to replace. Hunks have no line numbers: each is sought after the one before. */
interface Hunk {
  /** The `@@ text` lines that lead to it. */
  anchors: string[];
  /** Each line with its mark: `" "`, `"-"` or `"+"`. */
  lines: string[];
  atEnd: boolean;
}

interface Section {
  action: string;
  path: string;
  movedTo?: string;
  hunks: Hunk[];
}

/** The edit in a patch in the format of Codex's `apply_patch`. */
export function readPatch(kind: "before-edit" | "edit", patch: string, folder: string): Found {
  const edits = parseSections(patch).map(
    ({ action, path, movedTo, hunks }): FileEdit => ({
      path: resolvePath(folder, movedTo ?? path),
      previousPath: movedTo && resolvePath(folder, path),
      deletes: action === "Delete",
      apply(before) {
        if (action === "Delete") return "";
        return applyHunks(action === "Add" ? "" : before, hunks, "-");
      },
      // `Add` also overwrites a file that exists.
      revert: (after) => (action === "Update" ? applyHunks(after, hunks, "+") : undefined),
    }),
  );
  return edits.length > 0 ? { kind, edits } : OTHER;
}

function parseSections(patch: string): Section[] {
  const sections: Section[] = [];
  let section: Section | undefined;
  for (const line of patch.trimEnd().split(/\r?\n/)) {
    const header = /^\*\*\* (Add|Update|Delete) File: /.exec(line);
    if (header) {
      section = { action: header[1]!, path: line.slice(header[0].length).trim(), hunks: [] };
      sections.push(section);
    } else if (line.startsWith("*** End Patch")) {
      section = undefined;
    } else if (section) {
      addLine(section, line);
    }
  }
  return sections.filter(({ path }) => path !== "");
}

function addLine(section: Section, line: string): void {
  if (line.startsWith("*** Move to: ")) {
    section.movedTo = line.slice("*** Move to: ".length).trim();
    return;
  }
  let hunk = section.hunks.at(-1);
  if (!hunk || (line.startsWith("@@") && hunk.lines.length > 0)) {
    hunk = { anchors: [], lines: [], atEnd: false };
    section.hunks.push(hunk);
  }
  if (line.startsWith("*** End of File")) hunk.atEnd = true;
  else if (line.startsWith("@@ ") && line.length > 3) hunk.anchors.push(line.slice(3));
  else if (/^[-+ ]/.test(line)) hunk.lines.push(line);
  else if (line === "" && section.action === "Update") hunk.lines.push(" ");
}

/** Codex forgives a patch its white space. Each level is tried on the whole patch. */
const LENIENCY: ((line: string) => string)[] = [
  (line) => line,
  (line) => line.trimEnd(),
  (line) => line.trim(),
];

/** Takes out the lines marked `removed`, and puts in those with the opposite mark. */
function applyHunks(source: string, hunks: Hunk[], removed: "-" | "+"): string | undefined {
  const mark = source.startsWith("\uFEFF") ? "\uFEFF" : "";
  const lineEnd = source.includes("\r\n") ? "\r\n" : "\n";
  const lines = source.slice(mark.length).split(/\r?\n/);
  if (lines.at(-1) === "") lines.pop();
  for (const reading of [hunks, hunks.map(withoutBlankEnd)]) {
    for (const normalize of LENIENCY) {
      const result = rewrite(lines, reading, removed, normalize);
      if (result) return mark + result.map((line) => line + lineEnd).join("");
    }
  }
  return undefined;
}

/** A blank line before the next header reads as context, but may be only a separator. */
function withoutBlankEnd(hunk: Hunk): Hunk {
  return hunk.lines.at(-1) === " " ? { ...hunk, lines: hunk.lines.slice(0, -1) } : hunk;
}

function rewrite(
  lines: string[],
  hunks: Hunk[],
  removed: "-" | "+",
  normalize: (line: string) => string,
): string[] | undefined {
  const keys = lines.map(normalize);
  const isPresent = (line: string) => line[0] === " " || line[0] === removed;
  const result: string[] = [];
  const appended: string[] = [];
  let position = 0;
  const copyUpTo = (end: number) => {
    while (position < end) result.push(lines[position++]!);
  };
  // Codex took the first place that had the old lines, but the new ones may be elsewhere too.
  let previous: { run: string[]; start: number } | undefined;
  const isInDoubt = (end: number) =>
    removed === "+" &&
    previous &&
    findRun(keys.slice(previous.start + 1, end), previous.run, 0) >= 0;
  for (const hunk of hunks) {
    for (const anchor of hunk.anchors) {
      const found = keys.indexOf(normalize(anchor), position);
      if (found < 0) return undefined;
      copyUpTo(found + 1);
    }
    const run = hunk.lines.filter(isPresent).map((line) => normalize(line.slice(1)));
    if (run.length === 0) {
      // With nothing to look for, Codex adds at the end. Backwards, the place is unknown.
      if (removed === "+" && hunk.lines.length > 0) return undefined;
      for (const line of hunk.lines) appended.push(line.slice(1));
      continue;
    }
    const from = hunk.atEnd ? Math.max(position, keys.length - run.length) : position;
    const start = findRun(keys, run, from);
    if (start < 0) return undefined;
    if (isInDoubt(start)) return undefined;
    previous = { run, start };
    copyUpTo(start);
    for (const line of hunk.lines) {
      if (line[0] === " ") copyUpTo(position + 1);
      else if (line[0] === removed) position++;
      else result.push(line.slice(1));
    }
  }
  if (isInDoubt(lines.length)) return undefined;
  copyUpTo(lines.length);
  return result.concat(appended);
}

/** Where `run` first occurs in `lines`, from `from` on; or -1. */
function findRun(lines: string[], run: string[], from: number): number {
  if (run.length > lines.length - from) return -1;
  // As text, since comparing line by line takes seconds in a large file of equal rows.
  const text = `\n${lines.slice(from).join("\n")}\n`;
  const at = text.indexOf(`\n${run.join("\n")}\n`);
  return at < 0 ? -1 : from + text.slice(0, at).split("\n").length - 1;
}
