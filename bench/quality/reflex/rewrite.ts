// Mechanical rewrites of a piece of code, by regular expressions and not by the product's lexer.

const WORD_OR_LITERAL = new RegExp(
  [
    /\/\/.*|#[ :].*|\/\*[\s\S]*?\*\//, // comments
    /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?'''|`[^`]*`|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/, // strings
    /(?<=[(=,!]\s*)\/(?:\\.|\[.*?\]|[^/\n])+\/\w*|<[\w/]+\.h>/, // regular expressions and headers
    /[\w$]+/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
const RESERVED = new Set(
  (
    "abstract and any as assert async await bool boolean break byte case catch chan char class const " +
    "continue def default defer define del delete do double dyn elif else endif enum error except " +
    "export extends extern false final finally float fn for from func function go goto if ifdef " +
    "ifndef impl implements import in include instanceof int interface is lambda let long loop map " +
    "match mod mut new nil not null number of or package pass private protected pub public raise range readonly ref " +
    "return self short sizeof static string struct super switch this throw throws trait true try " +
    "declare get global infer keyof synchronized unsafe module never override set unknown " +
    "type typedef typeof undefined unsigned use var void volatile where while with yield"
  ).split(" "),
);

/** Renames every lower-case name that is never called, a member, a key or a type in the text. */
export function renameLocals(code: string): string {
  const fixed = new Set<string>();
  for (const { 0: word, index } of code.matchAll(WORD_OR_LITERAL)) {
    const isMember = /(?:\.|->|::|[#@])$/.test(code.slice(Math.max(0, index - 2), index));
    const after = code.slice(index + word.length, index + word.length + 3);
    if (isMember || /^(?: ?\(|<|!|\??:|=[^=]|["'])/.test(after) || word.endsWith("_t"))
      fixed.add(word);
  }
  const isLocal = (word: string) =>
    /^[a-z_]\w*$/.test(word) && !RESERVED.has(word) && !fixed.has(word);
  const locals = [...new Set(code.match(WORD_OR_LITERAL)?.filter(isLocal))];
  const rename = (word: string) =>
    locals.includes(word) ? `renamed${locals.indexOf(word)}` : word;
  const renameInside = (interpolation: string) => interpolation.replace(/(?<![.\w])\w+/g, rename);
  return code.replace(WORD_OR_LITERAL, (word, at: number) => {
    if (word.startsWith("`")) return word.replace(/\$\{.*?\}/g, renameInside);
    return code[at - 1] === "f" ? word.replace(/\{.*?\}/g, renameInside) : rename(word);
  });
}

/** Other indentation, spacing and line ends. */
export function reformat(code: string): string {
  return code
    .replace(/^[ \t]+/gm, (indent) => indent + indent)
    .replace(/,$/gm, ", ")
    .replaceAll("\n", "\r\n\r\n");
}

/** Adds a statement after the first line that plainly ends one. */
export function addStatement(code: string): string {
  return code.replace(/^([ \t]*)\w.*(?:;|\))$/m, "$&\n$1trace(1);");
}

export function linesOf(text: string, from: number, to: number): string {
  return `${text.split("\n").slice(Math.max(0, from), to).join("\n")}\n`;
}

/** A diff, with `context` lines on each side, that turns the one range into the other. */
export function diffOf(
  old: string,
  [from, to]: number[],
  next: string,
  [newFrom, newTo]: number[],
  context: number,
): string {
  const marked = (text: string, mark: string, start: number, end: number) =>
    text
      .split("\n")
      .slice(Math.max(0, start), end)
      .map((line) => mark + line);
  return [
    `@@ -${from} +${Math.max(1, newFrom! - context + 1)} @@`,
    ...marked(next, " ", newFrom! - context, newFrom!),
    ...marked(old, "-", from!, to!),
    ...marked(next, "+", newFrom!, newTo!),
    ...marked(next, " ", newTo!, newTo! + context),
  ].join("\n");
}

/** Whether there is more to it than comments and blank lines. */
export function hasCode(text: string): boolean {
  return text.split("\n").some((line) => /^\s*(?!\/\/|\/\*|\*[ /]|\*$|#[ :]|#$)\S/.test(line));
}

const FUNCTION_HEAD =
  /\b(?:def|function|func|fn)\b.*\(|^\s*(?!if|for|while|switch|catch|else)\w[^=;(]*\(.*\{\s*$/;

/** The lines of the innermost function of up to 60 lines that holds `from` to `to`, by indentation. */
export function functionAround(
  text: string,
  from: number,
  to: number,
): [number, number] | undefined {
  const lines = text.split("\n");
  const indent = (at: number) => lines[at]?.search(/\S/) ?? 0;
  for (let head = from; head >= Math.max(0, from - 60); head--) {
    if (!FUNCTION_HEAD.test(lines[head] ?? "")) continue;
    let end = head + 1;
    while (indent(end) < 0 || indent(end) > indent(head)) end++;
    if (/^\s*\}/.test(lines[end] ?? "")) end++;
    if (end >= to && end > from) return end - head <= 60 ? [head, end] : undefined;
  }
  return undefined;
}
