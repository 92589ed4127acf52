/** A function's text, and the line that it starts on, counted from 0. */
export interface FunctionText {
  text: string;
  line: number;
}

const HEADER =
  /\b(?:def|function|func|fn)\b.*\(|=> ?\{\s*$|^\s*(?!(?:if|for|while|switch|catch|else|return)\b)\w[^=;(]*\(.*\{\s*$/;
const MAX_LINES = 40;
const MAX_HEADER_CHARS = 200;

/** The short functions that overlap the lines `from` to `to`, going by indentation alone. */
export function functionsAround(source: string, from: number, to: number): FunctionText[] {
  const lines = source.split("\n");
  const indentOf = (line: number) => lines[line]!.search(/\S/);
  const found: FunctionText[] = [];
  for (let line = Math.max(0, from - MAX_LINES); line <= Math.min(to, lines.length - 1); line++) {
    if (lines[line]!.length > MAX_HEADER_CHARS || !HEADER.test(lines[line]!)) continue;
    const indent = indentOf(line);
    let end = line + 1;
    const isInside = (at: number) => indentOf(at) < 0 || indentOf(at) > indent;
    while (end < lines.length && end - line <= MAX_LINES && isInside(end)) end++;
    if (end - line > MAX_LINES) continue;
    if (/^\s*(?:\}|end\b)/.test(lines[end] ?? "")) end++;
    if (end >= from) found.push({ text: lines.slice(line, end).join("\n"), line });
  }
  return found;
}

const NAMED_HEADERS = [
  /\b(?:def|function\*?|func|fn|fun) +(?:\([^()]*\) *|self\.)?([\w$]+)/,
  /\b(?:const|let|var) +([\w$]+) *= *(?:async *)?(?:function\b|\(.*=>|[\w$]+ *=>)/,
  /^\s*(?:[\w<>[\],:*&]+ +)*?\**([\w$]+)\([^()]*\)[^()=;]*\{\s*$/,
];
const NOT_A_NAME = /^(?:if|for|foreach|while|switch|catch|function|func|using|lock|synchronized)$/;

/** The names of the functions that the code defines, in order, going by their first lines. */
export function functionNames(source: string): string[] {
  return source.split("\n").flatMap((line) => {
    if (line.length > MAX_HEADER_CHARS || /^\s*(?:\/\/|\/?\*|#)/.test(line)) return [];
    const name = NAMED_HEADERS.map((header) => header.exec(line)?.[1]).find(Boolean);
    return name && !NOT_A_NAME.test(name) ? [name] : [];
  });
}
