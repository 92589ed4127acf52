const DEBUG_LINE =
  /^(?:console\.(?:log|debug|dir|trace|error)\(|debugger\b|p?print\(|breakpoint\(|dbg!\(|e?println!\(|fmt\.Print|System\.(?:out|err)\.print|puts |var_dump\()/;
const COMMENT_OR_BLANK = /^(?:$|\/\/|\/\*|\*(?: |\/|$)|#(?!\[|define|include))/;
const IMPORT =
  /^(?:import\b|from \S+ import |(?:pub )?use |using [\w.]+;|#include|.*\brequire\(|(?:\w+ )?"[\w./-]+"$)/;

export const isDebugLine = (line: string): boolean => DEBUG_LINE.test(line);
export const isImport = (line: string): boolean => IMPORT.test(line);

/** A text's lines, trimmed, without blanks and comments. */
export function codeLines(text: string): string[] {
  return text
    .replace(/^[ \t]*r?"""[\s\S]*?"""/gm, "")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => !COMMENT_OR_BLANK.test(line));
}

/** The code lines that `text` has more often than `other`. A line that only moved is not one. */
export function linesOnlyIn(text: string, other: string): string[] {
  const unmatched = new Map<string, number>();
  for (const line of codeLines(other)) unmatched.set(line, (unmatched.get(line) ?? 0) + 1);
  return codeLines(text).filter((line) => {
    const count = unmatched.get(line) ?? 0;
    unmatched.set(line, count - 1);
    return count <= 0;
  });
}
