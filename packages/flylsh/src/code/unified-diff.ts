import type { Change } from "./lines.ts";

export interface DiffHunk extends Change {
  path?: string;
}

const HUNK_HEADER = /^@@(?: -\d+(?:,\d+)? \+(\d+))?/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour starts with an escape
const COLOUR = /\x1b\[[\d;]{0,40}m/g;
const ESCAPES: Record<string, string> = {
  a: "\x07",
  b: "\b",
  t: "\t",
  n: "\n",
  v: "\v",
  f: "\f",
  r: "\r",
};
const PREAMBLE =
  /^(?:diff |index |--- |\+\+\+ |\*\*\* |new file|deleted file|similarity |rename |\\ )/;

/**
 * The hunks of `diff`, if it is a diff. Agents write diffs by hand, with wrong line counts or no
 * headers at all, so this goes by the first character of each line and trusts nothing else.
 */
export function parseDiff(diff: string): DiffHunk[] | undefined {
  const text = diff.replace(COLOUR, "");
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
      path = unquote(line.slice(4).split("\t")[0]!).replace(/^b\//, "");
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

/** git quotes an unusual path as C would, with the bytes of its UTF-8 in octal. */
function unquote(path: string): string {
  if (!/^".*"$/.test(path)) return path;
  return path.slice(1, -1).replace(/(?:\\[0-7]{3})+|\\(.)/g, (run, char?: string) => {
    if (char) return ESCAPES[char] ?? char;
    const bytes = run.split("\\").slice(1);
    return new TextDecoder().decode(Uint8Array.from(bytes, (octal) => Number.parseInt(octal, 8)));
  });
}

function isBareDiff(lines: string[]): boolean {
  // `-- note` is a SQL comment, and `++i` and `->next` are code.
  const marks = (line: string) => /^(?:\+(?!\+)|-(?![->]))/.test(line);
  return lines.some(marks) && lines.every((line) => marks(line) || /^(?: |$)/.test(line));
}
