import type { FileEdit } from "@x/session";
import type { Found } from "../clients/descriptor.ts";
import { type Fields, fields, OTHER, resolvePath, text } from "./payload.ts";

/** Characters that one edit may copy in all. Chained replacements can double a text each time. */
const MAX_WORK = 16 * 1024 * 1024;

interface Replacement {
  from: string;
  to: string;
  everywhere: boolean;
}

interface EditOptions {
  /** The text before the edit, where the client reports it. */
  original?: unknown;
  /** The client forgives an old string its white space. */
  isLoose?: boolean;
}

/** The edit in a `{file_path}` with `content`, `old_string` and `new_string`, or `edits`. */
export function readFileEdit(
  kind: "before-edit" | "edit",
  input: Fields,
  folder: string,
  { original, isLoose = false }: EditOptions = {},
): Found {
  if (text(input.file_path) === "") return OTHER;
  const path = resolvePath(folder, text(input.file_path));
  const { apply, revert } = readChange(input, isLoose);
  const edit = { path, apply, revert: typeof original === "string" ? () => original : revert };
  return { kind, edits: [edit] };
}

function readChange(input: Fields, isLoose: boolean): Pick<FileEdit, "apply" | "revert"> {
  const { content } = input;
  const steps = (Array.isArray(input.edits) ? input.edits : [input]).map(readReplacement);
  if (steps.length === 0 || !steps.every((step) => step !== undefined)) {
    return typeof content === "string" ? { apply: () => content } : {};
  }
  // Backwards, each new string must occur once: of several, some may have been there before.
  const backwards = steps.map(({ from, to }) => ({ from: to, to: from, everywhere: false }));
  return {
    apply: (before) =>
      replaceInTurn(before, steps) ?? (isLoose ? replaceLoosely(before, steps[0]!) : undefined),
    revert: (after) => replaceInTurn(after, backwards.toReversed()),
  };
}

function readReplacement(value: unknown): Replacement | undefined {
  const step = fields(value);
  const { old_string: from, new_string: to, expected_replacements: count } = step;
  if (typeof from !== "string" || typeof to !== "string") return undefined;
  const many = typeof count === "number" && count > 1;
  return {
    from,
    to,
    everywhere: many || step.replace_all === true || step.allow_multiple === true,
  };
}

function replaceInTurn(start: string, steps: Replacement[]): string | undefined {
  let current = start;
  let work = 0;
  for (const step of steps) {
    // Agents see and write LF even where the file has CRLF.
    const crlf = current.includes("\r\n") && current.includes(toCrlf(step.from));
    const [from, to] = crlf ? [toCrlf(step.from), toCrlf(step.to)] : [step.from, step.to];
    // An empty old string stands for a new file.
    if (from === "" && current !== "") return undefined;
    const parts = from === "" ? ["", ""] : current.split(from);
    if (parts.length < 2 || (parts.length > 2 && !step.everywhere)) return undefined;
    work += current.length + (parts.length - 1) * to.length;
    if (work > MAX_WORK) return undefined;
    current = parts.join(to);
  }
  return current;
}

/** Replaces the one place that differs from `from` in white space alone, at its own indentation. */
function replaceLoosely(source: string, { from, to }: Replacement): string | undefined {
  const [squeezed, sought] = [source.replace(/\s/g, ""), from.replace(/\s/g, "")];
  const found = sought === "" ? -1 : squeezed.indexOf(sought);
  if (found < 0 || squeezed.includes(sought, found + 1)) return undefined;
  const offsetOf = (nth: number): number => {
    const visible = /\S/g;
    for (let count = 0; count <= nth; count++) visible.test(source);
    return visible.lastIndex - 1;
  };
  const [start, end] = [offsetOf(found), offsetOf(found + sought.length - 1) + 1];
  const indentOf = (line: string): string => /^[ \t]*/.exec(line)![0];
  const indent = indentOf(source.slice(source.lastIndexOf("\n", start) + 1));
  const indented = to.trim().replaceAll(`\n${indentOf(to)}`, `\n${indent}`);
  return source.slice(0, start) + indented + source.slice(end);
}

function toCrlf(lines: string): string {
  return lines.replace(/\r?\n/g, "\r\n");
}
