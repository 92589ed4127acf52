import type { Change } from "./lines.ts";

export interface DiffHunk extends Change {
  path?: string;
}

const HUNK_HEADER = /^@@(?: -\d+(?:,\d+)? \+(\d+))?/;
const PREAMBLE =
  /^(?:diff |index |--- |\+\+\+ |\*\*\* |new file|deleted file|similarity |rename |\\ )/;

/**
 * The hunks of `text`, if it is a diff. Agents write diffs by hand, with wrong line counts or no
 * headers at all, so this goes by the first character of each line and trusts nothing else.
 */
export function parseDiff(text: string): DiffHunk[] | undefined {
  if (!/^[+-]/m.test(text)) return undefined;
  const lines = text.split(/\r?\n/);
  const headed = lines.some((line) => HUNK_HEADER.test(line) || line.startsWith("+++ "));
  if (!headed && !isBareDiff(lines)) return undefined;
  // A source file may quote a diff, but it does not open like one.
  if (headed && !/^\s*(?:[-+@]|diff |index |commit |From |\*\*\* |```)/i.test(text))
    return undefined;

  const hunks: DiffHunk[] = [];
  let path: string | undefined;
  let hunk: DiffHunk | undefined;
  let inPreamble = headed && !/^[ +-](?![+-])/.test(text);
  for (const [index, line] of lines.entries()) {
    const header = HUNK_HEADER.exec(line);
    const namesFiles = line.startsWith("--- ") && lines[index + 1]?.startsWith("+++ ");
    if (header) {
      hunk = { before: "", after: "", line: Math.max(1, Number(header[1] ?? 1)), path };
      hunks.push(hunk);
      inPreamble = false;
    } else if (namesFiles || line.startsWith("diff ")) {
      hunk = undefined;
      inPreamble = true;
    } else if (inPreamble && line.startsWith("+++ ")) {
      path = line
        .slice(4)
        .split("\t")[0]!
        .replace(/^"?(?:b\/)?|"$/g, "");
      inPreamble = false;
    } else if (!inPreamble && /^(?:[ +-]|$)/.test(line) && (hunk || !PREAMBLE.test(line))) {
      if (!hunk) {
        hunk = { before: "", after: "", line: 1, path };
        hunks.push(hunk);
      }
      if (line[0] !== "+") hunk.before += `${line.slice(1)}\n`;
      if (line[0] !== "-") hunk.after += `${line.slice(1)}\n`;
    }
  }
  return hunks.length > 0 ? hunks : undefined;
}

function isBareDiff(lines: string[]): boolean {
  // `-- note` is a SQL comment, and `++i` and `->next` are code.
  const marks = (line: string) => /^(?:\+(?!\+)|-(?![->]))/.test(line);
  return lines.some(marks) && lines.every((line) => marks(line) || /^(?: |$)/.test(line));
}
