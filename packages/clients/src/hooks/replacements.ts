import type { FileEdit, Happening } from "./events.ts";
import { findRun } from "./find-run.ts";
import { type Fields, fields, OTHER, resolvePath, text } from "./payload.ts";

/** Characters that one edit may copy in all. Chained replacements can double a text each time. */
const MAX_WORK = 16 * 1024 * 1024;

interface Replacement {
  from: string;
  to: string;
  everywhere: boolean;
}

/**
 * The edit in a `{file_path}` with `content`, `old_string` and `new_string`, or `edits`.
 * `original` is the text before it, where the client reports that; `null` for a new file.
 */
export function readFileEdit(
  kind: "before-edit" | "after-edit",
  input: Fields,
  folder: string,
  original?: unknown,
): Happening {
  if (text(input.file_path) === "") return OTHER;
  const path = resolvePath(folder, text(input.file_path));
  const { apply, revert } = readChange(input);
  const known = original === null || typeof original === "string";
  const edit = { path, previousPath: path, deletes: false, apply };
  return { kind, edits: [{ ...edit, revert: known ? () => text(original) : revert }] };
}

function readChange(input: Fields): Pick<FileEdit, "apply" | "revert"> {
  const unknown = () => undefined;
  const { content } = input;
  const steps = (Array.isArray(input.edits) ? input.edits : [input]).map(readReplacement);
  if (steps.length === 0 || !steps.every((step) => step !== undefined)) {
    return { apply: typeof content === "string" ? () => content : unknown, revert: unknown };
  }
  // Backwards, each new string must occur once: of several, some may have been there before.
  const backwards = steps.map(({ from, to }) => ({ from: to, to: from, everywhere: false }));
  return {
    apply: (before) => replaceInTurn(before, steps),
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
    const crlf = current.includes("\r\n") && findRun(current, toCrlf(step.from), 0) >= 0;
    const [from, to] = crlf ? [toCrlf(step.from), toCrlf(step.to)] : [step.from, step.to];
    // An empty old string stands for a new file.
    if (from === "" && current !== "") return undefined;
    const parts = from === "" ? ["", ""] : splitAt(current, from);
    if (parts.length < 2 || (parts.length > 2 && !step.everywhere)) return undefined;
    work += current.length + (parts.length - 1) * to.length;
    if (work > MAX_WORK) return undefined;
    current = parts.join(to);
  }
  return current;
}

function splitAt(source: string, separator: string): string[] {
  const parts: string[] = [];
  let start = 0;
  for (let at = findRun(source, separator, 0); at >= 0; at = findRun(source, separator, start)) {
    parts.push(source.slice(start, at));
    start = at + separator.length;
  }
  parts.push(source.slice(start));
  return parts;
}

function toCrlf(lines: string): string {
  return lines.replace(/\r?\n/g, "\r\n");
}
